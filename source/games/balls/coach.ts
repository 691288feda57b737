import type { Hint, Review, ReviewedMove, Step } from '../../core/game.ts';
import { summarize } from '../../core/review.ts';
import { sentences } from '../../core/words.ts';
import { winningTake } from './opponents.ts';
import { type BallsMove, type BallsState, winnerOf } from './state.ts';

function safePile({ maxTake, lastLoses }: BallsState): string {
  return `${lastLoses ? 'one more than ' : ''}a multiple of ${maxTake + 1}`;
}

function reasonFor(take: number, state: BallsState): string {
  const left = state.remaining - take;
  if (left === 0) return 'It takes the last ball.';
  if (left === 1) return 'It leaves the last ball to the other side.';
  return `It leaves ${left}, ${safePile(state)}, and you can make up any reply to ${state.maxTake + 1} and do it again.`;
}

export function hintFor(state: BallsState): Hint {
  const take = winningTake(state);
  if (take) return { move: String(take), reason: reasonFor(take, state) };
  return {
    move: '1',
    reason:
      state.remaining === 1
        ? 'It is the only take left.'
        : `${state.remaining} is ${safePile(state)}, so no take wins by force; play for time and hope for a slip.`,
  };
}

function judge({ before, move, after }: Step<BallsState, BallsMove>): ReviewedMove {
  const right = winningTake(before);
  const label = `${before.opponent ? 'Took' : `Player ${before.turn} took`} ${move.take} of ${before.remaining}`;
  if (right === move.take) return { move: label, grade: 'best', note: reasonFor(right, before) };
  const reprieved = move.reply !== undefined && (winnerOf(after) === 1 || (!winnerOf(after) && winningTake(after)));
  return {
    move: label,
    grade: right ? 'mistake' : 'forced',
    luck: reprieved ? 'lucky' : undefined,
    note: sentences(
      right
        ? `Taking ${right} would have won by force, leaving ${before.remaining - right}.`
        : `No take wins by force from ${before.remaining}, ${safePile(before)}.`,
      Boolean(reprieved) && `The computer slipped by taking ${move.reply}.`,
    ),
  };
}

export function review(steps: readonly Step<BallsState, BallsMove>[]): Review {
  const moves = steps.map(judge);
  const winner = steps.map(({ after }) => winnerOf(after)).at(-1);
  const losers = steps.filter(({ before }) => before.turn !== winner);
  const losing = losers.findLast(({ before }) => winningTake(before));
  const turn = losing && steps.indexOf(losing);
  const verdict =
    turn === undefined
      ? 'The losing side never had a winning take; try changing who starts.'
      : `Move ${turn + 1} lost it. ${moves[turn]?.note}`;
  return summarize(moves, losers.length > 0 ? verdict : undefined);
}
