import * as v from 'valibot';
import type { Rules } from '../../core/game.ts';
import { pick, type Random } from '../../core/random.ts';
import { Refusal } from '../../core/refusal.ts';
import { wholeSchema } from '../../core/whole-number.ts';
import { counted, listed, sentences } from '../../core/words.ts';
import { checkTake, letterOf, PILE_COUNT, PILE_SIZE, readPiles, readTake, sayTake, writeTake } from './notation.ts';
import { takesOf } from './opponents.ts';
import {
  type BallsMove,
  type BallsState,
  hasPiles,
  lastRound,
  limitBinds,
  mostToTake,
  nameOf,
  OPPONENTS,
  otherThan,
  pilesLeft,
  remainingIn,
  type Take,
  winnerOf,
  without,
} from './state.ts';
import { isTrivial } from './theory.ts';

const BALLS = { min: 1, max: 99, usual: 21 };
const MAX_TAKE = { min: 2, max: PILE_SIZE.max };
const USUAL_MAX_TAKE = 4;

const countSchema = v.optional(wholeSchema());
const pileSchema = v.optional(wholeSchema({ min: 0, max: PILE_COUNT.max - 1 }));
const puzzleSchema = v.object({
  opponent: v.optional(v.picklist(OPPONENTS)),
  /** One pile's size, or several. */
  balls: v.union([
    wholeSchema(BALLS),
    v.pipe(v.array(wholeSchema(PILE_SIZE)), v.minLength(PILE_COUNT.min), v.maxLength(PILE_COUNT.max)),
  ]),
  maxTake: wholeSchema(MAX_TAKE),
  lastLoses: v.boolean(),
  second: v.boolean(),
  /** The computer's first take, when it starts. */
  opening: countSchema,
  openingPile: pileSchema,
});
export type BallsPuzzle = v.InferOutput<typeof puzzleSchema>;

export function untouched({ opponent, balls, maxTake, lastLoses, second }: BallsPuzzle): BallsState {
  const piles = [balls].flat();
  return { opponent, full: piles, piles, maxTake, lastLoses, turn: second ? 2 : 1, takes: [] };
}

function taking(state: BallsState, count: number, pile = 0): BallsState {
  const take = checkTake(pile, count, state);
  const takes = [...state.takes, { ...take, player: state.turn }];
  return { ...without(state, take), turn: otherThan(state.turn), takes };
}

function opponentToMove(state: BallsState): BallsState['opponent'] {
  return state.turn === 2 && remainingIn(state) > 0 ? state.opponent : undefined;
}

export function chooseReply(state: BallsState, random: Random): Take | undefined {
  const opponent = opponentToMove(state);
  return opponent && pick(random, takesOf(opponent, state));
}

function afterReply(state: BallsState, count: number | undefined, pile: number | undefined): BallsState {
  if (!opponentToMove(state)) return state;
  if (count === undefined) throw new Refusal("The computer's reply is missing.");
  return taking(state, count, pile);
}

function prompt(state: BallsState): string {
  const take = state.opponent ? 'Take' : `Player ${state.turn}, take`;
  if (!hasPiles(state)) {
    const most = mostToTake(state, 0);
    return `${counted(remainingIn(state), 'ball')} left. ${take} ${most === 1 ? '1' : `1 to ${most}`}.`;
  }
  const sizes = pilesLeft(state).map((pile) => `${letterOf(pile)} has ${state.piles[pile]}`);
  return `${listed(sizes, 'and')}. ${take} ${limitBinds(state) ? `1 to ${state.maxTake}` : 'any number'} from one pile.`;
}

function describe(state: BallsState): string {
  const { takes, opponent, lastLoses } = state;
  const winner = winnerOf(state);
  const isOpening = takes.every(({ player }) => opponent && player === 2);
  return sentences(
    isOpening && `Whoever takes the last ball ${lastLoses ? 'loses' : 'wins'}.`,
    ...lastRound(state).map((take) => `${nameOf(take.player, state)} took ${sayTake(take, state)}.`),
    winner
      ? `That was the last ball. ${nameOf(winner, state)} ${opponent && winner === 1 ? 'win' : 'wins'}!`
      : prompt(state),
  );
}

function about(state: BallsState): string[] {
  const start = { ...state, piles: state.full };
  const amount = limitBinds(start) || !hasPiles(state) ? `1 to ${state.maxTake}` : 'any number of';
  return [
    sentences(
      `Two sides take turns removing ${amount} balls${hasPiles(state) ? ', all from one pile' : ''}.`,
      `Whoever takes the last ball ${state.lastLoses ? 'loses' : 'wins'}.`,
    ),
    'One side can always force a win. A hint first nudges, and only then shows how.',
  ];
}

function moveHelp(state: BallsState): string {
  const pile = pilesLeft(state).at(-1) ?? 0;
  const take = { pile, count: Math.min(2, mostToTake(state, pile)) };
  return hasPiles(state)
    ? `Type a pile and how many balls to take: ${writeTake(take, state)} takes ${sayTake(take, state)}.`
    : `Type how many balls to take, such as ${take.count}.`;
}

function isContest(state: BallsState): boolean {
  const start = { ...state, piles: state.full };
  const [first] = state.takes;
  const faced = first?.player === 2 ? without(start, first) : start;
  return state.opponent !== undefined && !isTrivial(start) && !isTrivial(faced);
}

export const rules: Rules<BallsPuzzle, BallsState, BallsMove> = {
  name: 'balls',
  levels: [
    { name: 'easy', summary: 'the computer takes at random' },
    { name: 'normal', summary: 'the computer sees the end coming' },
    { name: 'perfect', summary: 'the computer never slips' },
    { name: 'two-player', summary: 'two people, one keyboard' },
  ],
  usualLevel: 'normal',
  options: [
    { name: 'balls', label: 'Balls', help: 'balls in the pile', range: BALLS },
    {
      name: 'piles',
      label: 'Piles',
      help: 'play Nim: two to five piles of 1 to 9, or "random"',
      text: { placeholder: '3,4,5', read: readPiles },
      excludes: ['balls'],
    },
    {
      name: 'max-take',
      label: 'Take limit',
      help: 'the most balls in one take (usually 4, or with piles any)',
      range: { ...MAX_TAKE, usual: ({ piles }) => (piles ? PILE_SIZE.max : USUAL_MAX_TAKE) },
    },
    { name: 'second', label: 'Move second', help: 'let the other side start' },
    { name: 'last-loses', label: 'Last ball loses', help: 'whoever takes the last ball loses' },
  ],
  scoring: { unit: 'turns', better: 'lower', score: ({ takes }) => takes.filter(({ player }) => player === 1).length },
  puzzleSchema,
  moveSchema: v.object({ take: wholeSchema(), pile: pileSchema, reply: countSchema, replyPile: pileSchema }),

  start: (puzzle) => afterReply(untouched(puzzle), puzzle.opening, puzzle.openingPile),

  read(text, state, random) {
    const { pile, count } = readTake(text, state);
    const reply = chooseReply(taking(state, count, pile), random);
    return { take: count, pile: pile || undefined, reply: reply?.count, replyPile: reply?.pile || undefined };
  },

  reduce: (state, move) => afterReply(taking(state, move.take, move.pile), move.reply, move.replyPile),

  status(state) {
    if (remainingIn(state) > 0) return 'playing';
    return winnerOf(state) === 1 ? 'won' : 'lost';
  },

  describe,
  about,
  moveHelp,

  terms: (state) => ({
    balls: remainingIn({ ...state, piles: state.full }),
    startingPiles: hasPiles(state) ? state.full : undefined,
    maxTake: state.maxTake,
    lastLoses: state.lastLoses,
    first: state.takes[0]?.player ?? state.turn,
  }),

  facts(state) {
    const latest = state.takes.at(-1);
    return {
      remaining: remainingIn(state),
      piles: hasPiles(state) ? state.piles : undefined,
      turn: state.turn,
      winner: winnerOf(state),
      computerMove: state.opponent && latest?.player === 2 ? writeTake(latest, state) : undefined,
    };
  },

  undo: () => 'unranks',
  countsAs: (state) => (isContest(state) ? 'contest' : 'played'),

  headline(state) {
    const winner = winnerOf(state);
    return winner && !state.opponent ? `Player ${winner} wins` : undefined;
  },

  share: (state) => ({ score: rules.headline?.(state) }),
};
