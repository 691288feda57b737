import { range } from '../../../../core/lists.ts';
import { counted, listed } from '../../../../core/words.ts';
import { GENERATORS } from '../../../code/generators.ts';
import { codeFor, HIGHEST_NUMBER, spaced } from '../../../code/lock-code.ts';
import type { Ask, Assessment, Case, Exercise, Failure, Seen } from '../../exercise.ts';
import { excerptOf } from '../../output.ts';
import { whatItWaitsFor } from '../../trouble.ts';
import { blame, ruleAt } from './blame.ts';
import { RIGHT_WAYS, type Way, WRONG_WAYS } from './draws.ts';
import { DRAW_RIGHTLY, type Source, seedAgainst201, sourceOf, unseeded, wrongDraw } from './numbers.ts';
import { codesIn, codesOf } from './reading.ts';
import { seedsForSpots, spotsMissed } from './spots.ts';

const RULES = {
  numbers: `six from 1 to ${HIGHEST_NUMBER}, drawn from the seed`,
  'letter 1': 'C if n1 is even, else E',
  'letter 2': 'G if n2 > n4; else E if 4 divides n2; else C',
  'letter 3': 'C if n3 < 34; B if n3 <= 66; else E',
  'letter 4': 'A if n6 > n1 and n6 > n2; else F',
  'letter 5': 'G if n5 + n6 >= n2 + n4, or n4 >= 120; else B',
  'letter 6': 'letter 1 if n6 < 70; D if n6 <= 140; else G',
};
/** Some generators begin alike for all small seeds, so others lie this far apart. */
const WIDE_STEP = 10_007;
/**
 * Seed 1 is not first: a C++ program that never seeds its generator draws as if the seed were 1, and would seem right.
 */
const OPENING_SEEDS = [...range(12, 2), 1, ...range(8, 1).map((step) => step * WIDE_STEP)];
/** The search for boundaries ends after this many seeds, or this many times as long as one run may take. */
const SEARCH = { seeds: 6000, timeouts: 24, batch: 40 };
const PRINT_NUMBERS = 'Print the six numbers too, n1 to n6 in order, and each letter will be checked against them.';

function hasAnswer(text: string): boolean {
  return codesIn(text).some(({ length }) => length >= 3);
}

function casesFor(seeds: readonly number[], ways: readonly Way[] = []): Case[] {
  return seeds.map((seed) => {
    const draws = ways.map(({ draw }) => draw(seed));
    const [numbers, codes] = [draws.length === 1 ? draws[0] : undefined, draws.map((each) => codeFor(each))];
    const expected = numbers ? spaced(codeFor(numbers)) : 'six letters from A to G';
    const isDue = (code: string): boolean => (ways.length > 0 ? codes.includes(code) : code.length === 6);
    return { input: `${seed}`, expected, numbers, looksRight: (text) => codesIn(text).some(isDue) };
  });
}

/** Without its numbers or its code, nothing can be said of a program's letters. */
function endingIn(outcome: Failure | string): Assessment {
  const unchecked = Object.keys(RULES);
  return typeof outcome === 'string'
    ? { failures: [], unchecked, advice: outcome }
    : { failures: [outcome], unchecked };
}

function noCode(runs: readonly Seen[]): Failure | undefined {
  const { input, numbers, expected = '', text = '' } = runs[codesOf(runs).findIndex(({ length }) => length < 3)] ?? {};
  const cause = 'It printed no code for this seed. Print the letters themselves, for any seed, as in E G E F B G.';
  return input ? { rule: 'run', input, numbers, expected, got: excerptOf(text), cause } : undefined;
}

async function withoutSource(ask: Ask, runs: Seen[]): Promise<Failure | string> {
  // What looks like a code may be part of a menu.
  if (runs[0]?.waits && new Set(codesOf(runs)).size === 1) return whatItWaitsFor(runs[0].text);
  const failure = noCode(runs) ?? (await unseeded(ask, runs, (all) => codesOf(all).map(spaced)));
  return failure ?? `Its letters fit no generator that is known here. ${PRINT_NUMBERS}`;
}

/** Where printed numbers cannot be foretold, boundaries can only be come upon. Adds to `runs`. */
async function search(ask: Ask, runs: Seen[], source: Source, seconds: number): Promise<void> {
  const deadline = performance.now() + SEARCH.timeouts * seconds * 1000;
  let missed = spotsMissed(runs.map(source.numbersFor));
  while (missed.length > 0 && runs.length < SEARCH.seeds && performance.now() < deadline) {
    const batch = await ask(casesFor(range(SEARCH.batch, runs.length).map((step) => step * WIDE_STEP)));
    runs.push(...batch);
    missed = spotsMissed(batch.map(source.numbersFor), missed);
    if (batch.length < SEARCH.batch || wrongDraw(batch, source)) break;
  }
}

function findingsOn(runs: readonly Seen[], { way, isPrinted, numbersFor }: Source, isPython?: boolean): Assessment {
  const codes = codesOf(runs);
  const answers = runs.map((run, at) => ({ input: run.input, numbers: numbersFor(run), code: codes[at] ?? '' }));
  const { failures, suspects, erratic } = blame(answers, isPython);
  // Without the numbers, several wrong letters are the rules' fault only if no other numbers could be behind them.
  const explains = ({ draw }: Way): boolean => answers.every(({ input, code }) => codeFor(draw(+input)) === code);
  if (!isPrinted && (erratic > 1 || failures.length > 4 || (failures.length > 1 && WRONG_WAYS.some(explains))))
    return endingIn(`Some letters are off, but either its numbers or its rules could be why. ${PRINT_NUMBERS}`);

  const missed = spotsMissed(runs.map(numbersFor));
  const partly = [...new Set(missed.map(({ position }) => (position === undefined ? 'numbers' : ruleAt(position))))];
  const names = [...new Set(missed.map(({ name }) => name))];
  const some = listed(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names, 'and');
  const unclear = suspects.length > 0 && 'Some codes lack a letter or have one too many. Print one for each rule.';
  const untried = some && `In ${counted(runs.length, 'seed')} these never came up: ${some}. ${DRAW_RIGHTLY}`;
  const generator = way?.generator;
  const note = generator
    ? `Its numbers are those of ${GENERATORS[generator].home} (--rng ${generator}).`
    : 'The numbers that it prints were used.';
  const advice = unclear || untried || undefined;
  return { failures, generator: generator ?? 'printed', unchecked: suspects, partly, advice, notes: [note] };
}

export const codeExercise: Exercise = {
  task: 'reads a seed and prints the six letters',
  inputName: 'seed',
  rules: RULES,
  hasAnswer,
  async examine(ask, { seconds, isPython }) {
    const runs = await ask(casesFor(OPENING_SEEDS, RIGHT_WAYS));
    // Too few runs ended properly to identify the generator. Their trouble is reported separately.
    if (runs.length < OPENING_SEEDS.length / 2) return { failures: [] };
    const opening = sourceOf(runs);
    if (!opening) return endingIn(await withoutSource(ask, runs));
    if (opening.way && !opening.way.mistake) {
      const seeds = new Set([...seedsForSpots(opening.way.draw), seedAgainst201(opening.way)]);
      const untried = [...seeds].filter((seed) => !OPENING_SEEDS.includes(seed));
      runs.push(...(await ask(casesFor(untried, [opening.way]))));
    }
    // Identify the source again: printed numbers that matched a generator on the opening seeds may differ on the later
    // ones.
    const source = sourceOf(runs) ?? opening;
    if (!source.way && !wrongDraw(runs, source)) {
      const failure = await unseeded(ask, runs, (all) => all.map((run) => source.numbersFor(run).join(' ')));
      if (failure) return endingIn(failure);
      await search(ask, runs, source, seconds);
    }
    const failure = noCode(runs) ?? wrongDraw(runs, source);
    return failure ? endingIn(failure) : findingsOn(runs, source, isPython);
  },
};
