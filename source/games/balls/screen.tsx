import type { ReactNode } from 'react';
import { clamp, range } from '../../core/lists.ts';
import { readInRange } from '../../core/whole-number.ts';
import { large } from '../../ui/art/lettering.ts';
import { anyDirection, DIGITS } from '../../ui/bindings.ts';
import { useRoom, useTheme } from '../../ui/context.ts';
import { useDraft } from '../../ui/draft.ts';
import type { BoardProps } from '../../ui/entry.ts';
import { Lines, Row } from '../../ui/layout.tsx';
import { Screen } from '../../ui/screen.tsx';
import type { Hue, Theme } from '../../ui/theme.ts';
import { type Ball, rack } from './art.ts';
import { type BallsMove, type BallsState, mostToTake, type Player, winnerOf } from './state.ts';

const HUES: Readonly<Record<Player, Hue>> = { 1: 'teal', 2: 'orange' };
const LARGE_ROWS = 3;
const LARGE_WIDTH = 6;
const TAKES_SHOWN = 7;
const LONGEST_DRAFT = 6;

function playerCard(state: BallsState, player: Player, theme: Theme): string[] {
  const name = state.opponent ? (player === 1 ? 'You' : 'Computer') : `Player ${player}`;
  const winner = winnerOf(state);
  const active = (winner ?? state.turn) === player;
  const takes = state.takes.filter((take) => take.player === player).slice(-TAKES_SHOWN);
  return [
    active ? theme.badge(HUES[player])(theme.bold(` ${winner ? '★' : '▸'} ${name} `)) : theme.text(HUES[player])(name),
    theme.muted(takes.length > 0 ? `took ${takes.map(({ count }) => count).join(' ')}` : ''),
  ];
}

/** Balls leave from the end. The last `leaving` of those taken are still on their way. */
function ballsOf(state: BallsState, chosen: number, leaving: number): Ball[] {
  const takers = state.takes.flatMap(({ player, count }) => range(count).map(() => player)).reverse();
  return range(state.balls).map((index) => {
    const gone = index - state.remaining;
    const taker = takers[gone];
    if (taker) return { look: gone < leaving ? 'chosen' : 'gone', hue: HUES[taker] };
    if (gone >= -chosen) return { look: 'chosen', hue: HUES[state.turn] };
    return { look: 'here', hue: index > 0 ? 'pink' : state.lastLoses ? 'red' : 'gold' };
  });
}

export function Board({ state, turn, over, progress, play, check }: BoardProps<BallsState, BallsMove>): ReactNode {
  const theme = useTheme();
  const { columns, compact } = useRoom();
  const [{ text: draft, typing }, setDraft] = useDraft(turn, { text: '', typing: false });
  const most = mostToTake(state);
  const take = draft === '' ? 1 : Number(draft);
  const isLegal = take >= 1 && take <= most;

  // Digits add up, so that a typed 12 is refused rather than played as 2. After a refusal they start afresh.
  const type = (digit: string): void =>
    setDraft({ text: String(Number((typing ? draft : '') + digit)).slice(0, LONGEST_DRAFT), typing: true });
  const choose = (count: number): void => setDraft({ text: String(count), typing: false });

  const isLarge = state.balls <= LARGE_ROWS * Math.floor(columns / LARGE_WIDTH);
  const perRow = isLarge ? Math.max(7, Math.ceil(state.balls / LARGE_ROWS)) : 20;
  const lastRound = (turn.from?.turn.state.remaining ?? state.remaining) - state.remaining;
  const balls = ballsOf(state, over || !isLegal ? 0 : take, Math.ceil(lastRound * (1 - progress)));
  const choices = range(most, 1).map((count) =>
    count === take ? theme.badge(HUES[state.turn])(`[${count}]`) : ` ${count} `,
  );

  return (
    <Screen
      onPaste={(text) => check(() => choose(readInRange(text, 'A take', 1, most)))}
      keys={[
        { keys: DIGITS, shown: most > 1 ? `1-${most}` : '1', label: 'how many', run: type },
        { keys: ['enter'], label: 'take', run: () => play(String(take)) || choose(take) },
        { ...anyDirection('fewer, more', (across, down) => choose(clamp(take + across - down, 1, most))), quiet: true },
        {
          keys: ['backspace'],
          label: 'erase',
          quiet: true,
          run: () => setDraft({ text: draft.slice(0, -1), typing: true }),
        },
      ]}
    >
      <Row alignItems="center">
        <Lines width={20} alignItems="center" lines={playerCard(state, 1, theme)} />
        <Lines width={14} alignItems="center" lines={large(theme, String(state.remaining))} />
        <Lines width={20} alignItems="center" lines={playerCard(state, 2, theme)} />
      </Row>
      <Lines lines={rack(theme, balls, perRow, isLarge ? 'large' : 'small')} marginY={compact && isLarge ? 0 : 1} />
      <Lines
        alignItems="center"
        lines={[
          over ? '' : `${theme.bold('Take')} ${choices.join(' ')}${isLegal ? '' : theme.bad(`  ${draft}?`)}`,
          !compact && '',
          !compact && theme.muted(`The last ball ${state.lastLoses ? 'loses' : 'wins'}.`),
        ]}
      />
    </Screen>
  );
}
