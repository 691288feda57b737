// The ways in which a program may come by its six numbers.
import { itemAt, range } from '../../../core/lists.ts';
import { codeFor, HIGHEST_NUMBER, type Numbers } from '../../../core/lock-code.ts';
import { rememberedWeakly } from '../../../core/remembered.ts';
import { GENERATORS, type GeneratorName, six } from '../../code/generators.ts';
import { evenPlacesIn, numberPlacesIn, numbersIn } from './code-reading.ts';

export interface Sample {
  input: string;
  text: string;
  output: string;
  /** Whatever in the text could be the code. */
  codes: readonly string[];
}

/** A guess at where a program's six numbers come from. */
export interface Source {
  /** Absent for numbers that are known only because the program prints them. */
  generator?: GeneratorName;
  /** Set when it draws from the wrong range. */
  range?: readonly [lowest: number, highest: number];
  /** The index of the one number that is drawn wrongly. Without `range`, it is known only because it is printed. */
  only?: number;
  /** Set when it draws rightly, but keeps other numbers than the first six in order. */
  habit?: Habit;
  numbersFor(sample: Pick<Sample, 'input' | 'text'>): Numbers;
}

interface Habit {
  /** Follows "You". */
  does: string;
  advice: string;
  /** Its numbers are six separate draws all the same, so they will do if they are printed. */
  isFair?: boolean;
  keep(next: () => number): readonly number[];
}

function untilSixDiffer(next: () => number): number[] {
  const drawn = new Set<number>();
  while (drawn.size < 6) drawn.add(next());
  return [...drawn];
}

const HABITS: readonly Habit[] = [
  {
    does: 'never repeat a number, as with random.sample',
    advice: 'Draw each one on its own, and keep it even if it came up before.',
    keep: untilSixDiffer,
  },
  {
    does: 'draw n6 first and n1 last',
    advice: "C++ may work out a call's arguments from the right, so draw each number in a statement of its own.",
    isFair: true,
    keep: (next) => six(next).toReversed(),
  },
  {
    does: 'sort your numbers',
    advice: 'Keep them in the order that they were drawn.',
    keep: (next) => six(next).toSorted((one, other) => one - other),
  },
  ...range(6).map(
    (at): Habit => ({
      does: `draw one number too many before n${at + 1}`,
      advice: 'Draw exactly six, and keep each in a variable.',
      isFair: true,
      keep: (next) => range(7).map(next).toSpliced(at, 1),
    }),
  ),
];

/** What a forgotten or needless `+ 1`, a bound that is off by one, or a habit of 100 draws from. */
const WRONG_RANGES = [
  [0, HIGHEST_NUMBER - 1],
  [0, HIGHEST_NUMBER],
  [1, HIGHEST_NUMBER - 1],
  [1, HIGHEST_NUMBER + 1],
  [2, HIGHEST_NUMBER + 1],
  [1, 100],
] as const;

function drawnBy(generator: GeneratorName, way: Pick<Source, 'range' | 'only' | 'habit'> = {}): Source {
  const numbersFor: Source['numbersFor'] = ({ input }) => {
    const draw = GENERATORS[generator].start(BigInt(input));
    let count = 0;
    const next = (): number => {
      const at = count++;
      const [lowest, highest] = ((way.only ?? at) === at && way.range) || [1, HIGHEST_NUMBER];
      return lowest + draw(highest - lowest + 1);
    };
    const kept = (way.habit?.keep ?? six)(next);
    return six((index) => itemAt(kept, index));
  };
  return { generator, ...way, numbersFor: rememberedWeakly(numbersFor) };
}

/** What a known generator's source gives for a seed that has not been run. */
export function numbersAt(source: Source, seed: bigint | number): Numbers {
  return source.numbersFor({ input: String(seed), text: '' });
}

export function drawsWrongly(source: Source): boolean {
  return source.range !== undefined || source.only !== undefined || source.habit !== undefined;
}

/** The right way to draw from each generator, then the wrong ones. */
export function waysToDraw(generators: readonly GeneratorName[]): Source[] {
  const ways = [{}, ...WRONG_RANGES.map((range) => ({ range })), ...HABITS.map((habit) => ({ habit }))];
  return ways.flatMap((way) => generators.map((generator) => drawnBy(generator, way)));
}

/** In the letters, one number's wrong range looks much like a wrong rule, so it is no way to find a generator. */
export function withOneWrongRange(generators: readonly GeneratorName[]): Source[] {
  const ways = WRONG_RANGES.flatMap((wrong) => range(6).map((only) => ({ range: wrong, only })));
  return ways.flatMap((way) => generators.map((generator) => drawnBy(generator, way)));
}

/** The ways that count as wrong even if the numbers are printed, after the right one. */
export function waysToProve(generators: readonly GeneratorName[]): Source[] {
  return [...waysToDraw(generators).filter(({ habit }) => !habit?.isFair), ...withOneWrongRange(generators)];
}

/** Python's ranges give the same numbers for most seeds. These are the first to tell each range from the next larger. */
export function seedsBetweenRanges(generator: GeneratorName): number[] {
  return [0, 1].map((lowest) => {
    const sources = [0, 1].map((more) => drawnBy(generator, { range: [lowest, lowest + HIGHEST_NUMBER - 1 + more] }));
    let seed = 1;
    const codes = (): string[] => sources.map((source) => codeFor(numbersAt(source, seed)));
    while (new Set(codes()).size === 1) seed += 1;
    return seed;
  });
}

function printedAt(places: readonly number[]): Source {
  return {
    numbersFor: rememberedWeakly((sample) => {
      const numbers = numbersIn(sample);
      return six((index) => numbers[itemAt(places, index)] ?? 0);
    }),
  };
}

export function printedSources(samples: readonly Sample[]): Source[] {
  return numberPlacesIn(samples).map(printedAt);
}

const LATEST_DRAW = 30;

/** Whether a printed number is always the same later draw, which is as fair as its own. */
function isLaterDraw(generator: GeneratorName, printed: Source, index: number, samples: readonly Sample[]): boolean {
  const matches = samples.map((sample) => {
    const draw = GENERATORS[generator].start(BigInt(sample.input));
    return range(LATEST_DRAW).map(() => draw(HIGHEST_NUMBER) + 1 === printed.numbersFor(sample)[index]);
  });
  return range(LATEST_DRAW).some((at) => matches.every((each) => each[at]));
}

/** Printed numbers of which five are the generator's own. In Python the sixth may shift those after it, now and then. */
export function withOneOdd(generator: GeneratorName, samples: readonly Sample[]): Source[] {
  const right = drawnBy(generator);
  return evenPlacesIn(samples).flatMap((places) => {
    const printed = printedAt(places);
    const differing = samples
      .map((sample) => range(6).filter((at) => printed.numbersFor(sample)[at] !== right.numbersFor(sample)[at]))
      .filter(({ length }) => length > 0);
    const only = differing[0]?.[0];
    const shifted = differing.filter(({ length }) => length > 1).length;
    if (only === undefined || differing.some(([first]) => first !== only) || shifted > samples.length / 3) return [];
    // If all six differ, it is the seed that was changed.
    const isOdd = (only > 0 || shifted < differing.length) && !isLaterDraw(generator, printed, only, samples);
    return isOdd ? { ...printed, generator, only } : [];
  });
}

/** The first whose numbers the program prints. That settles it, however many rules are broken. */
export function provenAmong(sources: readonly Source[], samples: readonly Sample[]): Source | undefined {
  const printed = printedSources(samples);
  const agree = (one: Source, other: Source): boolean =>
    samples.every((sample) => one.numbersFor(sample).join() === other.numbersFor(sample).join());
  return sources.find((source) => printed.some((other) => agree(source, other)));
}
