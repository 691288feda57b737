import type { ReactNode } from 'react';
import { clamp, cycle, itemAt, sum } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { anyDirection, DIGITS } from '../../ui/bindings.ts';
import type { BoardProps } from '../../ui/board.ts';
import { useRoom, useTheme } from '../../ui/context.ts';
import { Picture } from '../../ui/picture.tsx';
import { onClick } from '../../ui/pointer.ts';
import { Table } from '../../ui/table.tsx';
import { checkPile, letterOf, readTake, writeTake } from './notation.ts';
import { PLACES } from './rack.ts';
import {
  type BallsFocus,
  type BallsMove,
  type BallsState,
  hasPiles,
  lastRound,
  mostToTake,
  pilesLeft,
  type Take,
} from './state.ts';
import { view } from './view.ts';

export { arrangeWide as arrange } from '../../ui/panes.ts';
export { view };

interface Choice extends Take {
  /** When the count's last digit was typed. */
  typedAt?: number;
}

const LONGEST_COUNT = 6;
/** A digit that comes later than this after the last is a change of mind, not more of the same number. */
const ONE_NUMBER_MS = 600;

export function Board(props: BoardProps<BallsState, BallsMove, BallsFocus, Choice>): ReactNode {
  const { scene, progress, draft, setDraft, play, check } = props;
  const { state, over, focus, stage } = scene;
  const theme = useTheme();
  const room = useRoom();
  const chosen: Choice = draft ??
    (stage === 'reason' ? focus?.take : undefined) ?? { pile: pilesLeft(state)[0] ?? 0, count: 1 };
  const { pile, count, typedAt = -Infinity } = chosen;
  const most = mostToTake(state, pile);
  const letters = state.piles.map((_, each) => letterOf(each).toLowerCase());

  const choose = (from: number, wanted: number): boolean =>
    check(() => setDraft({ pile: checkPile(from, state), count: clamp(wanted, 1, mostToTake(state, from)) }));
  const move = (across: number, down: number): boolean =>
    hasPiles(state) ? choose(cycle(pilesLeft(state), pile, down), count + across) : choose(pile, count + across - down);
  // Quick digits add up, so that a typed 12 is refused rather than played as 2. After a refusal they start afresh.
  const type = (digits: string): void =>
    setDraft({
      pile,
      count: Number(digits.slice(0, LONGEST_COUNT) || 1),
      typedAt: digits ? performance.now() : undefined,
    });
  const take = (wanted: Take): void => {
    if (!play(writeTake(wanted, state))) setDraft({ pile, count });
  };
  const takeUpTo = (index: number): void => {
    const from = Math.floor(index / PLACES);
    const gone = itemAt(state.full, from) - itemAt(state.piles, from);
    const [wanted, reach] = [(index % PLACES) - gone + 1, mostToTake(state, from)];
    if (wanted > reach) throw new Refusal(`That ball is out of reach. Click one of the first ${reach}.`);
    if (wanted > 0) take({ pile: from, count: wanted });
  };
  const leaving = Math.ceil(sum(lastRound(state).map((each) => each.count)) * (1 - progress));

  return (
    <Table
      onPaste={(text) => check(() => setDraft(readTake(text, state)))}
      pointers={{
        ball: onClick(({ index }) => check(() => takeUpTo(index))),
        count: onClick(({ index }) => take({ pile, count: index })),
      }}
      keys={[
        hasPiles(state) && {
          keys: letters,
          shown: `a-${letters.at(-1)}`,
          label: 'pile',
          run: (letter) => choose(letters.indexOf(letter), count),
        },
        {
          keys: DIGITS,
          shown: most > 1 ? `1-${most}` : '1',
          label: 'how many',
          run: (digit) => type(performance.now() - typedAt < ONE_NUMBER_MS ? count + digit : digit),
        },
        { keys: ['enter'], label: 'take', run: () => take(chosen) },
        { ...anyDirection(hasPiles(state) ? 'how many, pile' : 'fewer, more', move), quiet: true },
        { keys: ['backspace'], label: 'erase', quiet: true, run: () => type(String(count).slice(0, -1)) },
      ]}
    >
      <Picture lines={view({ ...scene, chosen: over ? undefined : chosen, leaving }, room, theme)} />
    </Table>
  );
}
