import { type ReactNode, useMemo, useState } from 'react';
import { clamp, itemAt } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { LONGEST_NUMBER, readInRange } from '../../core/whole-number.ts';
import { grouped } from '../../core/words.ts';
import { anyDirection, type Bindings, DIGITS, stepping } from '../../ui/bindings.ts';
import { useRoom, useTheme } from '../../ui/context.ts';
import { useDraft } from '../../ui/draft.ts';
import type { BoardProps } from '../../ui/entry.ts';
import { Field } from '../../ui/field.tsx';
import { Column, Line, Lines, Row } from '../../ui/layout.tsx';
import { apart, clipped } from '../../ui/measure.ts';
import { Screen } from '../../ui/screen.tsx';
import { type Bet, checkBets, labelOf, merged, readBets, writeBets } from './bets.ts';
import { drawFelt, feltFor, moved, spotAt } from './felt.ts';
import { bankrollGraph, bankrollLine, oddsLines, recentLine, spotLine } from './ledger.ts';
import type { RouletteMove, RouletteState } from './rules.ts';
import { wheelPicture, wheelStrip } from './wheel-art.ts';
import { WHEELS } from './wheels.ts';

const SPIN_MS = 1500;
const LAPS = 2;
const CHIPS = [1, 5, 10, 25, 100, 500, 1000, 10_000];
const TABLE_WIDTH = 53;
const WHEEL_SIZE = 22;
const NO_BETS: readonly Bet[] = [];

/** Text being typed under the table: an amount for the selected spot, or whole bets. */
interface Typing {
  kind: 'amount' | 'bets';
  text: string;
}

export function suspense({ cashed }: RouletteState): number {
  return cashed ? 0 : SPIN_MS;
}

export function Board({
  state,
  turn,
  over,
  progress,
  play,
  check,
}: BoardProps<RouletteState, RouletteMove>): ReactNode {
  const theme = useTheme();
  const { compact } = useRoom();
  const { wheel, bankroll, last } = state;
  const felt = useMemo(() => feltFor(wheel), [wheel]);
  const [cursor, setCursor] = useState({ row: 4, column: wheel === 'classic' ? 0 : 3 });
  const [chipIndex, setChipIndex] = useState(CHIPS.indexOf(10));
  const [bets, setBets] = useDraft(turn, NO_BETS);
  const [typing, setTyping] = useDraft<Typing | undefined>(turn, undefined);
  const on = spotAt(felt, cursor);
  const chip = Math.min(itemAt(CHIPS, chipIndex), bankroll);
  const others = bets.filter((bet) => bet.on !== on);

  const place = (wanted: () => readonly Bet[]): boolean =>
    check(() => {
      const next = merged(wanted());
      checkBets(next, wheel, bankroll);
      setBets(next);
      setTyping(undefined);
    });
  const placeTyped = ({ kind, text }: Typing): boolean =>
    place(() =>
      kind === 'bets'
        ? [...bets, ...readBets(text, wheel, bankroll)]
        : [...others, { on, amount: readInRange(text, 'An amount', 1, bankroll) }],
    );
  const lastBets = (): readonly Bet[] => {
    if (!last) throw new Refusal('There is no bet to repeat yet.');
    return last.bets;
  };

  const keys: Bindings = typing
    ? [{ keys: ['enter'], label: 'place', run: () => placeTyped(typing) }]
    : [
        anyDirection('move', (across, down) => setCursor(moved(felt, cursor, across, down))),
        { keys: ['enter'], label: 'chip', run: () => place(() => [...bets, { on, amount: chip }]) },
        { keys: [' ', 's'], label: 'spin', run: () => play(writeBets(bets)) },
        { keys: ['r'], label: 'repeat', quiet: !last || bets.length > 0, run: () => place(lastBets) },
        { keys: ['c'], label: 'cash out', run: () => play('cash') },
        {
          keys: DIGITS,
          shown: '0-9',
          label: 'type an amount',
          quiet: true,
          run: (text) => setTyping({ kind: 'amount', text }),
        },
        {
          ...stepping(['-', '_'], ['+', '='], 'chip size', (step) =>
            setChipIndex(clamp(chipIndex + step, 0, CHIPS.length - 1)),
          ),
          shown: '- +',
          quiet: true,
        },
        {
          keys: ['backspace', 'delete'],
          shown: 'backspace',
          label: 'take chips back',
          quiet: true,
          run: () => place(() => others),
        },
        { keys: ['x'], label: 'clear the table', quiet: true, run: () => place(() => []) },
        {
          keys: ['/'],
          label: 'type whole bets',
          quiet: true,
          run: () => setTyping({ kind: 'bets', text: '' }),
        },
      ];
  const cancel = { keys: ['esc'], label: 'cancel', run: () => setTyping(undefined) };

  // Until the ball rests, everything but the wheel shows the position before the spin.
  const spinning = progress < 1 && !state.cashed;
  const settled = spinning ? (turn.from?.turn ?? turn) : turn;
  const onTable = spinning ? (last?.bets ?? []) : bets;
  const pockets = WHEELS[wheel];
  const ball = last && pockets.indexOf(last.pocket) - (spinning ? LAPS * pockets.length * (1 - progress) ** 2 : 0);
  const hub = spinning || theme.ascii ? '' : (last?.pocket ?? '');
  const picture = useMemo(() => wheelPicture(theme, pockets, WHEEL_SIZE, ball, hub), [theme, pockets, ball, hub]);
  const chipLabel = `${theme.muted('- +')} ${theme.badge('gold')(` ${grouped(chip)} `)}`;
  const odds = over && !spinning ? ['', ''] : oddsLines(onTable, wheel, theme);

  return (
    <Screen
      back={typing && cancel}
      keys={keys}
      typing={Boolean(typing)}
      onPaste={(text) => placeTyped({ kind: 'bets', text })}
    >
      <Row gap={1}>
        <Column width={TABLE_WIDTH}>
          <Lines
            alignItems="center"
            lines={[
              apart(bankrollLine(settled.state, theme), chipLabel, TABLE_WIDTH),
              !compact && '',

              ...drawFelt(theme, felt, { wheel, bets: onTable, selected: over ? undefined : on, compact }),
            ]}
          />
          {typing ? (
            <Row>
              <Line text={theme.strong(`${typing.kind === 'bets' ? 'Bets' : `On ${labelOf(on)}`} `)} />
              <Field
                value={typing.text}
                onChange={(text) => setTyping({ ...typing, text })}
                width={34}
                limit={LONGEST_NUMBER}
              />
            </Row>
          ) : (
            <Line text={over ? '' : spotLine(on, wheel, theme)} />
          )}
          <Lines
            lines={[
              ...odds.map((line) => clipped(line, TABLE_WIDTH)),
              compact ? wheelStrip(theme, pockets, ball, 6) : '',
              recentLine(settled, 11, theme),
              ...(compact ? bankrollGraph(settled, TABLE_WIDTH, 1, theme) : []),
            ]}
          />
        </Column>
        {!compact && (
          <Lines
            width={WHEEL_SIZE}
            alignItems="center"
            lines={[
              ...picture,
              wheelStrip(theme, pockets, ball, 2),
              '',
              ...bankrollGraph(settled, WHEEL_SIZE, 4, theme),
              theme.muted('bankroll by spin'),
            ]}
          />
        )}
      </Row>
    </Screen>
  );
}
