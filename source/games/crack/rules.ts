import * as v from 'valibot';
import type { Game, Status } from '../../core/game.ts';
import { keysOf } from '../../core/lists.ts';
import { between } from '../../core/random.ts';
import { counted, sentences } from '../../core/words.ts';
import { hintFor, review } from './coach.ts';
import { clueBetween, narrow, pack, pegsOf, unpack } from './codes.ts';
import { LOCKS, letterRange, readCode, readSecret, secretsOf } from './locks.ts';
import { type CrackState, isOpen, pegsInWords, triesLeft } from './state.ts';

const puzzleSchema = v.object({ level: v.picklist(keysOf(LOCKS)), secret: v.string() });
type Puzzle = v.InferOutput<typeof puzzleSchema>;

function status(state: CrackState): Status {
  if (isOpen(state)) return 'won';
  return triesLeft(state) === 0 ? 'lost' : 'playing';
}

function describe(state: CrackState): string {
  const { lock, tries, candidates, secret } = state;
  const last = tries.at(-1);
  if (!last) {
    return `Find the code: ${lock.dials} letters from ${letterRange(lock)}, which may repeat. You have ${lock.tries} tries.`;
  }
  if (status(state) === 'won') {
    return `The lock opens! You cracked ${secret} in ${counted(tries.length, 'try', 'tries')}.`;
  }
  return sentences(
    `${last.code}: ${pegsInWords(last)}.`,
    status(state) === 'lost'
      ? `You are out of tries. The code was ${secret}.`
      : `${counted(candidates.length, 'code still fits', 'codes still fit')}. ${counted(triesLeft(state), 'try', 'tries')} left.`,
  );
}

export const crack: Game<Puzzle, CrackState, string> = {
  name: 'crack',
  levels: Object.entries(LOCKS).map(([name, lock]) => ({
    name,
    summary: `${lock.dials} dials, ${'only' in lock ? 'a Code Maker code' : letterRange(lock)}, ${lock.tries} tries`,
  })),
  usualLevel: 'easy',
  moveHelp: 'Type one letter for each dial, such as ABCD or a b c d.',
  scoring: { unit: 'tries', better: 'lower' },
  puzzleSchema,
  moveSchema: v.string(),

  deal(setup, random) {
    const level = v.parse(puzzleSchema.entries.level, setup.level);
    const secrets = secretsOf(LOCKS[level]);
    return { level, secret: unpack(secrets[between(random, 0, secrets.length - 1)] as number, LOCKS[level].dials) };
  },

  start({ level, secret }) {
    const lock = LOCKS[level];
    return { lock, secret: readSecret(secret, lock), tries: [], candidates: secretsOf(lock) };
  },

  read: (text, { lock }) => readCode(text, lock),

  reduce(state, move) {
    const { dials } = state.lock;
    const code = readCode(move, state.lock);
    const clue = clueBetween(pack(code), pack(state.secret), dials);
    const candidates = narrow(state.candidates, pack(code), clue, dials);
    const attempt = { code, ...pegsOf(clue, dials), fitting: candidates.length };
    return { ...state, candidates, tries: [...state.tries, attempt] };
  },

  status,
  describe,

  facts: (state) => ({
    exact: state.tries.at(-1)?.exact,
    near: state.tries.at(-1)?.near,
    triesLeft: triesLeft(state),
    candidates: state.candidates.length,
    secret: status(state) === 'playing' ? undefined : state.secret,
  }),

  score: ({ tries }) => tries.length,
  hint: hintFor,
  review,
};

export const daily: Game<Puzzle, CrackState, string> = {
  ...crack,
  levels: crack.levels.filter(({ name }) => name === 'normal'),
  usualLevel: 'normal',
  moveHelp: 'Type one letter for each dial, such as ABCDE or a b c d e.',
  daily: true,
  share: (state, seed) => [
    `Daily Lock ${seed}: ${status(state) === 'won' ? state.tries.length : 'X'}/${state.lock.tries}`,
    ...state.tries.map(({ exact, near }) => ('●'.repeat(exact) + '○'.repeat(near)).padEnd(state.lock.dials, '·')),
  ],
};
