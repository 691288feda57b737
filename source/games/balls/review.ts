import type { Review, ReviewedMove, Step } from '../../core/game.ts';
import { luckOf, summarize } from '../../core/review.ts';
import { counted, sentences } from '../../core/words.ts';
import { sayTake } from './notation.ts';
import { takesOf } from './opponents.ts';
import {
  type BallsFocus,
  type BallsMove,
  type BallsState,
  hasPiles,
  legalTakes,
  type Player,
  type Position,
  remainingIn,
  type Take,
  winnerOf,
  without,
} from './state.ts';
import { bestTake, isLost, winningTakes } from './theory.ts';

type BallsStep = Step<BallsState, BallsMove>;

/** The player's luck is in the computer's reply: whether it left them a forced win, against the odds that it would. */
function luckIn(left: Position, { before: { opponent }, after }: BallsStep): ReviewedMove['luck'] {
  if (!opponent || remainingIn(left) === 0) return undefined;
  const worth = (position: Position): number => Number(!isLost(position));
  const outcomes = takesOf(opponent, left).map((reply) => ({ ways: 1, worth: worth(without(left, reply)) }));
  return luckOf(outcomes, worth(after));
}

function noteOn(take: Take, position: Position): string {
  const left = without(position, take);
  const leaving = (each: Take): string => without(position, each).piles.filter(Boolean).join(', ');
  const best = bestTake(position);
  if (isLost(position)) return 'No take wins by force here.';
  if (!isLost(left)) return `Taking ${sayTake(best, position)} would have won by force, leaving ${leaving(best) || 0}.`;
  if (remainingIn(left) === 0) return 'It takes the last ball.';
  return `It leaves ${leaving(take)}, and no reply escapes.`;
}

function judge(step: BallsStep): ReviewedMove<BallsFocus> {
  const { before, move, after, turn } = step;
  const take = { pile: move.pile ?? 0, count: move.take };
  const left = without(before, take);
  const winning = winningTakes(before).length;
  const wins = isLost(left);
  const mattered = winning > 0 && winning < legalTakes(before).length;
  const slipped = move.reply !== undefined && !wins && !isLost(after);
  return {
    turn,
    move: sentences('Took', sayTake(take, before), !hasPiles(before) && `of ${remainingIn(before)}`),
    grade: mattered ? (wins ? 'best' : 'mistake') : 'forced',
    luck: luckIn(left, step),
    note: sentences(noteOn(take, before), slipped && 'The computer then slipped.'),
    cost: Number(mattered && !wins),
    player: before.opponent ? undefined : before.turn,
    focus: { piles: before.piles, take: wins || winning === 0 ? take : bestTake(before), wins: winning > 0 },
  };
}

function verdictOn(steps: readonly BallsStep[], moves: readonly ReviewedMove[]): string | undefined {
  const winner = steps.map(({ after }) => winnerOf(after)).at(-1);
  const losing = moves.filter(({ player = 1 }) => player !== winner);
  if (!winner || losing.length === 0) return undefined;
  const slip = losing.findLast(({ grade }) => grade === 'mistake');
  const player = losing[0]?.player;
  if (!slip) return `${player ? `Player ${player}` : 'You'} never had a winning take.`;
  return `Move ${slip.turn} lost it${player ? ` for Player ${player}` : ''}.`;
}

function skillOf(player: Player, moves: readonly ReviewedMove[]): string {
  const choices = moves.filter((move) => move.player === player && move.grade !== 'forced');
  const sound = choices.filter(({ grade }) => grade === 'best').length;
  return `Player ${player}: ${choices.length > 0 ? `${sound} of ${counted(choices.length, 'choice')} sound` : 'no choice mattered'}.`;
}

export function review(steps: readonly BallsStep[]): Review<BallsFocus> {
  const moves = steps.map(judge);
  const verdict = verdictOn(steps, moves);
  const states = [...steps.slice(0, 1).map(({ before }) => before), ...steps.map(({ after }) => after)];
  const isDuel = states.every(({ opponent }) => !opponent);
  return {
    moves,
    summary: isDuel ? sentences(skillOf(1, moves), skillOf(2, moves), verdict) : summarize(moves, verdict).summary,
    graph: {
      title: isDuel ? 'Player 1 is winning' : 'You are winning',
      values: states.map((state) => Number(isLost(state) !== (state.turn === 1))),
      names: ['no', 'yes'],
    },
  };
}
