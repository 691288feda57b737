import { type ReactNode, useState } from 'react';
import { stepsTo } from '../../core/history.ts';
import { clamp, itemAt } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { LONGEST_NUMBER, readInRange } from '../../core/whole-number.ts';
import { grouped } from '../../core/words.ts';
import { anyDirection, type Bindings, DIGITS, stepping } from '../../ui/bindings.ts';
import type { BoardProps } from '../../ui/board.ts';
import { useRoom, useTheme } from '../../ui/context.ts';
import { Field } from '../../ui/field.tsx';
import { Line, Row } from '../../ui/layout.tsx';
import { clipped } from '../../ui/measure.ts';
import { Picture } from '../../ui/picture.tsx';
import { onClick, type SpotEvent } from '../../ui/pointer.ts';
import { Table } from '../../ui/table.tsx';
import { type Bet, merged } from './bets.ts';
import { chipIn, chipsFor, chipTray, draftOf } from './chips.ts';
import { cursorOn, feltFor, moved, spotAt } from './felt.ts';
import { namesOn } from './felt-art.ts';
import { spotLine, spotName } from './ledger.ts';
import { checkBets, readBets, writeBets } from './notation.ts';
import { lastBets, type RouletteMove, type RouletteState } from './rules.ts';
import { spotsOn } from './spots.ts';
import { drawTable, type Sight, stripOf } from './view.ts';
import { WHEELS } from './wheels.ts';

export { arrangeWide as arrange } from '../../ui/panes.ts';
export { keptDraft } from './chips.ts';
export { betsSchema as draftSchema } from './rules.ts';
export { view } from './view.ts';

const SPIN_MS = 1500;
const LAPS = 2;
const LEAPS: Readonly<Record<string, [across: number, down: number]>> = {
  'shift+left': [-1, 0],
  'shift+right': [1, 0],
  'shift+up': [0, -1],
  'shift+down': [0, 1],
};

/** Text being typed under the table: an amount for the spot at the cursor, or whole bets. */
interface Typing {
  kind: 'amount' | 'bets';
  text: string;
}

export function suspense({ cashed }: RouletteState): number {
  return cashed ? 0 : SPIN_MS;
}

function cashQuestion({ bankroll, start, spins }: RouletteState): string {
  if (spins === 0) return 'Leave before the first spin? It will not count.';
  const outcome = bankroll > start ? 'That wins.' : `That loses: a win takes more than ${grouped(start)}.`;
  return `Cash out with ${grouped(bankroll)}? ${outcome}`;
}

export function Board(props: BoardProps<RouletteState, RouletteMove, Bet, Bet[]>): ReactNode {
  const { scene, turn, progress, draft = [], setDraft, play, check, confirm } = props;
  const { state, over, focus } = scene;
  const { wheel, bankroll, last } = state;
  const theme = useTheme();
  const room = useRoom();
  const felt = feltFor(wheel);
  const bets = draft.filter((bet) => spotsOn(wheel).has(bet.on));
  const [cursor, setCursor] = useState(() =>
    cursorOn(felt, bets.findLast((bet) => namesOn(felt).includes(bet.on))?.on ?? 'even'),
  );
  const wantedChip = chipIn(draft);
  const [typing, setTyping] = useState<Typing>();
  const on = spotAt(felt, cursor);
  const chips = chipsFor(bankroll);
  const chip = chips.findLast((each) => each <= wantedChip) ?? 1;
  const besides = (name: string): Bet[] => bets.filter((bet) => bet.on !== name);

  const place = (wanted: () => readonly Bet[]): boolean =>
    check(() => {
      const next = merged(wanted());
      checkBets(next, wheel, bankroll);
      setDraft(draftOf(next, wantedChip));
      setTyping(undefined);
    });
  const addChip = (name: string): boolean => place(() => [...bets, { on: name, amount: chip }]);
  const placeTyped = ({ kind, text }: Typing): boolean =>
    place(() =>
      kind === 'bets'
        ? [...bets, ...readBets(text, wheel, bankroll)]
        : [...besides(on), { on, amount: readInRange(text, 'An amount', 1, bankroll) }],
    );
  const requireBets = (): void => {
    if (bets.length === 0) throw new Refusal('There is no bet to spin for. Enter or a click places a chip.');
  };
  const point = ({ action, button, index }: SpotEvent): void => {
    if (action !== 'click') return;
    const name = itemAt(namesOn(felt), index);
    setCursor(cursorOn(felt, name));
    if (button === 'left') addChip(name);
    else place(() => besides(name));
  };
  const takeChip = (index: number): void => setDraft(draftOf(bets, itemAt(chips, index)));
  const changeChip = (step: number): void => takeChip(clamp(chips.indexOf(chip) + step, 0, chips.length - 1));

  const keys: Bindings = typing
    ? [{ keys: ['enter'], label: 'place', run: () => placeTyped(typing) }]
    : [
        { keys: ['enter'], label: 'chip', run: () => addChip(on) },
        { keys: [' ', 's'], label: 'spin', run: () => check(requireBets) && play(writeBets(bets)) },
        { keys: ['r'], label: 'repeat', quiet: !last || bets.length > 0, run: () => place(() => lastBets(state)) },
        { keys: ['c'], label: 'cash out', run: () => confirm(cashQuestion(state), () => play('cash')) },
        anyDirection('move', (across, down) => setCursor(moved(felt, cursor, across, down))),
        wheel !== 'classic' && {
          keys: Object.keys(LEAPS),
          shown: 'shift+←→↑↓',
          label: 'move past the lines',
          quiet: true,
          run: (key) => setCursor(moved(felt, cursor, ...(LEAPS[key] ?? [0, 1]), true)),
        },
        { ...stepping(['-', '_'], ['+', '='], 'chip size', changeChip), shown: '- +', quiet: true },
        {
          keys: DIGITS,
          shown: '0-9',
          label: 'type an amount',
          quiet: true,
          run: (text) => setTyping({ kind: 'amount', text }),
        },
        {
          keys: ['backspace', 'delete'],
          shown: 'backspace',
          label: 'take chips back',
          quiet: true,
          run: () => place(() => besides(on)),
        },
        { keys: ['x'], label: 'clear the table', quiet: true, run: () => place(() => []) },
        { keys: ['/'], label: 'type whole bets', quiet: true, run: () => setTyping({ kind: 'bets', text: '' }) },
      ];

  // Until the ball rests, everything but the wheel shows the position before the spin.
  const spinning = progress < 1 && !state.cashed;
  const settled = (spinning && turn.from?.turn) || turn;
  const pockets = WHEELS[wheel];
  const isPlacing = !over && !spinning;
  const sight: Sight = {
    state: settled.state,
    history: [...stepsTo(settled, room.columns).map(({ before }) => before), settled.state],
    bets: spinning ? (last?.bets ?? []) : bets,
    cursor: isPlacing ? on : undefined,
    hinted: focus?.on,
    pocket: spinning ? undefined : last?.pocket,
    ball: last && pockets.indexOf(last.pocket) - (spinning ? LAPS * pockets.length * (1 - progress) ** 2 : 0),
    corner: (columns) => (isPlacing ? chipTray(chips, chip, columns, theme) : ''),
  };
  const { table, ledger, columns, hasWheel } = drawTable(sight, { ...room, rows: room.rows - 1 }, theme);
  const idleLine = hasWheel ? '' : stripOf(sight, columns, theme);

  return (
    <Table
      back={typing && { keys: ['esc'], label: 'cancel', run: () => setTyping(undefined) }}
      keys={keys}
      pointers={{ felt: point, chip: onClick(({ index }) => takeChip(index)) }}
      typing={Boolean(typing)}
      onPaste={(text) => placeTyped({ kind: 'bets', text })}
    >
      <Picture lines={table} />
      <Row width={columns}>
        {typing ? (
          <>
            <Line text={`${typing.kind === 'bets' ? theme.bold('Bets') : spotName(on, theme)} `} />
            <Field
              value={typing.text}
              onChange={(text) => setTyping({ ...typing, text })}
              width={typing.kind === 'bets' ? columns - 5 : 24}
              limit={LONGEST_NUMBER}
            />
          </>
        ) : (
          <Line text={isPlacing ? clipped(spotLine(on, bets, wheel, theme), columns) : idleLine} />
        )}
      </Row>
      <Picture lines={ledger} />
    </Table>
  );
}

export function beforeGivingUp({ bankroll, start }: RouletteState): string | undefined {
  return bankroll > start ? 'That loses it, but cashing out now would win.' : undefined;
}
