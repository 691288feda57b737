import * as v from 'valibot';
import type { Game } from '../../core/game.ts';
import type { Random } from '../../core/random.ts';
import { Refusal } from '../../core/refusal.ts';
import { checkRange, readWholeNumber, wholeSchema } from '../../core/whole-number.ts';
import { counted, sentences } from '../../core/words.ts';
import { hintFor, review } from './coach.ts';
import { STRATEGIES } from './opponents.ts';
import { type BallsMove, type BallsState, mostToTake, nameOf, OPPONENTS, otherThan, winnerOf } from './state.ts';

const BALLS = { min: 1, max: 99, usual: 21 };
const MAX_TAKE = { min: 2, max: 9, usual: 4 };

const puzzleSchema = v.object({
  opponent: v.optional(v.picklist(OPPONENTS)),
  balls: wholeSchema(BALLS),
  maxTake: wholeSchema(MAX_TAKE),
  lastLoses: v.boolean(),
  second: v.boolean(),
  /** The computer's first take, when it starts. */
  opening: v.optional(wholeSchema()),
});
type Puzzle = v.InferOutput<typeof puzzleSchema>;

function fullPile({ opponent, balls, maxTake, lastLoses, second }: Puzzle): BallsState {
  return { opponent, balls, maxTake, lastLoses, remaining: balls, turn: second ? 2 : 1, takes: [] };
}

function checkTake(count: number | bigint, state: BallsState): number {
  const subject = state.remaining < state.maxTake ? `With ${state.remaining} left, a take` : 'A take';
  return checkRange(count, subject, 1, mostToTake(state));
}

function take(state: BallsState, count: number): BallsState {
  const remaining = state.remaining - checkTake(count, state);
  return { ...state, remaining, turn: otherThan(state.turn), takes: [...state.takes, { player: state.turn, count }] };
}

function opponentToMove({ opponent, turn, remaining }: BallsState): BallsState['opponent'] {
  return turn === 2 && remaining > 0 ? opponent : undefined;
}

function chooseReply(state: BallsState, random: Random): number | undefined {
  const opponent = opponentToMove(state);
  return opponent && STRATEGIES[opponent](state, random);
}

function afterReply(state: BallsState, reply: number | undefined): BallsState {
  if (!opponentToMove(state)) return state;
  if (reply === undefined) throw new Refusal("The computer's reply is missing.");
  return take(state, reply);
}

function describe(state: BallsState): string {
  const { takes, opponent, remaining, lastLoses, turn } = state;
  const winner = winnerOf(state);
  const round = takes.slice(opponent && takes.at(-1)?.player === 2 ? -2 : -1);
  const opening = takes.every(({ player }) => opponent && player === 2);
  return sentences(
    opening && `Whoever takes the last ball ${lastLoses ? 'loses' : 'wins'}.`,
    ...round.map(({ player, count }) => `${nameOf(player, state)} took ${count}.`),
    winner
      ? `That was the last ball. ${nameOf(winner, state)} ${opponent && winner === 1 ? 'win' : 'wins'}!`
      : `${counted(remaining, 'ball')} left. ${opponent ? 'Take' : `Player ${turn}, take`} ${remaining === 1 ? '1' : `1 to ${mostToTake(state)}`}.`,
  );
}

export const balls: Game<Puzzle, BallsState, BallsMove> = {
  name: 'balls',
  levels: [
    { name: 'easy', summary: 'the computer takes at random' },
    { name: 'normal', summary: 'the computer sees the last two rounds' },
    { name: 'perfect', summary: 'the computer never slips' },
    { name: 'two-player', summary: 'two people, one keyboard' },
  ],
  usualLevel: 'normal',
  options: [
    { name: 'balls', label: 'Balls', help: 'balls in the pile', range: BALLS },
    { name: 'max-take', label: 'Take limit', help: 'the most balls in one take', range: MAX_TAKE },
    { name: 'second', label: 'Move second', help: 'let the other side start' },
    { name: 'last-loses', label: 'Last ball loses', help: 'whoever takes the last ball loses' },
  ],
  moveHelp: 'Type how many balls to take, such as 2.',
  scoring: { unit: 'turns', better: 'lower' },
  puzzleSchema,
  moveSchema: v.object({ take: wholeSchema(), reply: v.optional(wholeSchema()) }),

  deal({ level, options }, random) {
    const puzzle = v.parse(puzzleSchema, {
      opponent: OPPONENTS.find((name) => name === level),
      balls: options.balls,
      maxTake: options['max-take'],
      lastLoses: options['last-loses'],
      second: options.second,
    });
    return { ...puzzle, opening: chooseReply(fullPile(puzzle), random) };
  },

  start: (puzzle) => afterReply(fullPile(puzzle), puzzle.opening),

  read(text, state, random) {
    const count = checkTake(readWholeNumber(text), state);
    return { take: count, reply: chooseReply(take(state, count), random) };
  },

  reduce: (state, move) => afterReply(take(state, move.take), move.reply),

  status(state) {
    if (state.remaining > 0) return 'playing';
    return winnerOf(state) === 1 ? 'won' : 'lost';
  },

  describe,
  headline: (state) => (state.opponent ? undefined : `Player ${winnerOf(state)} wins`),
  facts: (state) => ({ remaining: state.remaining, turn: state.turn, winner: winnerOf(state) }),
  score: ({ takes }) => takes.filter(({ player }) => player === 1).length,
  hint: hintFor,
  canUndo: () => true,
  review,
};
