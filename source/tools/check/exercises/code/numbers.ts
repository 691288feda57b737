// Where a lock program's six numbers come from, and what its runs show to be wrong with them.
import { minBy, range, sum } from '../../../../core/lists.ts';
import { rememberedWeakly } from '../../../../core/remembered.ts';
import { listed } from '../../../../core/words.ts';
import { six } from '../../../code/generators.ts';
import { codeFor, HIGHEST_NUMBER, type Numbers } from '../../../code/lock-code.ts';
import type { Ask, Failure, Seen } from '../../exercise.ts';
import { OTHER_WAYS, RIGHT_WAYS, type Way, WRONG_WAYS } from './draws.ts';
import { codesOf, numberPlacesIn, numbersIn } from './reading.ts';

/** A known way to draw, the program's own output, or both. */
export interface Source {
  way?: Way;
  isPrinted: boolean;
  numbersFor(run: Seen): Numbers;
}

export const DRAW_RIGHTLY = 'Draw each from 1 to 200: rand() % 200 + 1, randint(1, 200) or nextInt(200) + 1.';
const SEED_RIGHTLY = 'Pass the number that you read to srand(seed), random.seed(seed) or new Random(seed), once.';
const PATTERNS: readonly [holds: (numbers: Numbers) => boolean, cause: string][] = [
  [(numbers) => new Set(numbers).size === 1, `The six are always equal. ${SEED_RIGHTLY}`],
  [(numbers) => `${numbers}` === `${numbers.toSorted((a, b) => a - b)}`, 'They are always sorted. Keep them as drawn.'],
];

function gives({ draw }: Way, runs: readonly Seen[], numbersFor: Source['numbersFor']): boolean {
  return runs.every((run) => `${draw(+run.input)}` === `${numbersFor(run)}`);
}

/** Of the printed numbers and the known generators, that which gives most of the letters. Three rules must bear it out. */
export function sourceOf(runs: readonly Seen[]): Source | undefined {
  const printed = numberPlacesIn(runs).map((places): Source => {
    const numbersFor = (run: Seen): Numbers => six((index) => numbersIn(run)[places[index] as number] ?? 0);
    const isFollowed = (way: Way): boolean => gives(way, runs, numbersFor);
    return { way: [...RIGHT_WAYS, ...OTHER_WAYS, ...WRONG_WAYS].find(isFollowed), isPrinted: true, numbersFor };
  });
  const known = RIGHT_WAYS.map((way): Source => {
    return { way, isPrinted: false, numbersFor: rememberedWeakly(({ input }: Seen) => way.draw(+input)) };
  });
  const codes = codesOf(runs);
  const scored = [...printed, ...known].map((source) => {
    const dues = runs.map((run) => codeFor(source.numbersFor(run)));
    // A letter that is lost or doubled moves those after it, so they are also counted from the end and the middle.
    const lettersAt = (code: string, at: number): unknown[] => [
      code[at],
      code.at(at - 6),
      code[at + code.length / 2 - 3],
    ];
    const misses = range(6).map((at) =>
      sum(codes.map((code, run) => Number(!lettersAt(code, at).includes(dues[run]?.[at])))),
    );
    const fits = (source.isPrinted && source.way) || misses.filter((count) => count <= runs.length / 10).length >= 3;
    return fits ? { source, misses: sum(misses) } : { misses: Infinity };
  });
  return minBy(scored, ({ misses }) => misses).source;
}

/** Tries some seeds again in another second of the clock, since a program may be seeded by the time. */
export async function unseeded(ask: Ask, runs: Seen[], read: (runs: Seen[]) => string[]): Promise<Failure | undefined> {
  await new Promise((resolve) => setTimeout(resolve, 1020 - (Date.now() % 1000)));
  const all = [...runs, ...(await ask(runs.slice(0, 4)))];
  const answers = read(all);
  const earlier = all.map(({ input }) => answers[all.findIndex((run) => run.input === input)]);
  const changed = answers.findIndex((answer, at) => answer !== earlier[at]);
  if (changed < 0 && new Set(answers).size > 1) return undefined;
  const [expected, fact] =
    changed < 0
      ? ['an answer that depends on the seed', 'Every seed gave this answer.']
      : [`${earlier[changed]} again`, 'The same seed gave another answer the second time.'];
  const [input = '', got = ''] = [all.at(changed)?.input, answers.at(changed)];
  return { rule: 'numbers', input, expected, got, cause: `${fact} ${SEED_RIGHTLY}` };
}

/** What the printed numbers show to be wrong with the draws. */
export function wrongDraw(runs: readonly Seen[], { way, isPrinted, numbersFor }: Source): Failure | undefined {
  const right = way?.mistake ? RIGHT_WAYS.find(({ generator }) => generator === way.generator) : undefined;
  const differing = right && runs.find((run) => `${right.draw(+run.input)}` !== `${numbersFor(run)}`);
  const stray = runs.find((run) => numbersFor(run).some((number) => number < 1 || number > HIGHEST_NUMBER));
  const [, pattern] = PATTERNS.find(([holds]) => runs.map(numbersFor).every(holds)) ?? [];
  const run = differing ?? stray ?? (pattern && runs[0]);
  if (!isPrinted || !run) return undefined;
  const expected = right?.draw(+run.input).join(' ') ?? `six separate draws from 1 to ${HIGHEST_NUMBER}`;
  // Two ranges may give the same numbers on all these seeds.
  const fitting = WRONG_WAYS.filter((each) => right && gives(each, runs, numbersFor)).map(
    ({ mistake }) => `${mistake}`,
  );
  const fact = right
    ? `On the seeds tried, your numbers match draws ${listed(fitting, 'or')}.`
    : 'A number is out of range.';
  const cause = pattern ?? `${fact} ${DRAW_RIGHTLY}`;
  return { rule: 'numbers', input: run.input, expected, got: numbersFor(run).join(' '), cause };
}

/** Python's ranges give the same numbers for most seeds. On this one, a range that ends at 201 spoils several letters. */
export function seedAgainst201({ draw, generator }: Way): number {
  const wider = WRONG_WAYS.find((way) => way.generator === generator && way.mistake?.endsWith('1 to 201')) ?? { draw };
  const spoils = (one: string, other: string): boolean => range(6).filter((at) => one[at] !== other[at]).length > 2;
  return range(generator ? 2000 : 0, 1).find((seed) => spoils(codeFor(draw(seed)), codeFor(wider.draw(seed)))) ?? 1;
}
