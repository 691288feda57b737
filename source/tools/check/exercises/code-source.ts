import { itemAt, minBy, range, sum } from '../../../core/lists.ts';
import { codeFor, HIGHEST_NUMBER, type Numbers } from '../../../core/lock-code.ts';
import { rememberedWeakly } from '../../../core/remembered.ts';
import { GENERATOR_NAMES, GENERATORS, type GeneratorName, six } from '../../code/generators.ts';
import { type Draw, glibc, java, macos, msvc, mt19937, python } from '../../code/streams.ts';
import { branchOf, readRuns } from './code-letters.ts';
import { numberPlacesIn, numbersIn } from './code-reading.ts';

export interface Sample {
  input: string;
  text: string;
  /** Whatever in the text could be the code. */
  codes: readonly string[];
}

/** A guess at where a program's six numbers come from. */
export interface Source {
  /** Absent for numbers that are known only because the program prints them. */
  generator?: GeneratorName;
  /** Set when it draws from the wrong range. */
  range?: readonly [lowest: number, highest: number];
  /** Set when it draws again for a number that it already has. */
  distinct?: boolean;
  numbersFor(sample: Pick<Sample, 'input' | 'text'>): Numbers;
}

const MINSTD_MODULUS = 2 ** 31 - 1;

/** Draws from 0 to 199. */
type Engine = (seed: bigint) => () => number;

/** Multiplies a fraction. A double takes two of a generator's `words`, and the second is too fine to matter. */
function scaling(start: (seed: bigint) => Draw, bound: number, words = 1): Engine {
  return (seed) => {
    const draw = start(seed);
    return () => {
      const [first = 0] = range(words).map(() => draw(bound));
      return Math.floor((first * HIGHEST_NUMBER) / bound);
    };
  };
}

const ENGINES: readonly Engine[] = [
  // C++: mt19937 with a remainder or a distribution, GCC's default_random_engine, and rand() over RAND_MAX.
  (seed) => {
    const next = mt19937(seed);
    return () => next() % HIGHEST_NUMBER;
  },
  scaling(mt19937, 2 ** 32),
  scaling(macos, MINSTD_MODULUS),
  scaling(glibc, 2 ** 31),
  scaling(msvc, 2 ** 15),
  // Java's nextFloat and nextDouble, and Python's random.
  scaling(java, 2 ** 31),
  scaling(java, 2 ** 31, 2),
  scaling(python, 2 ** 32 - 1, 2),
];

/** Foretells a program's printed numbers, if it can. That only picks the seeds: the printed numbers still decide. */
export function forecastFor(source: Source, samples: readonly Sample[]): ((seed: bigint) => Numbers) | undefined {
  const forecasts = ENGINES.map((start) => (seed: bigint) => {
    const next = start(seed);
    return six(() => next() + 1);
  });
  return forecasts.find((forecast) =>
    samples.every((sample) => forecast(BigInt(sample.input)).join() === source.numbersFor(sample).join()),
  );
}

/** What a forgotten `+ 1`, a bound that is off by one, or a habit of 100 draws from. */
const WRONG_RANGES = [
  [0, HIGHEST_NUMBER - 1],
  [0, HIGHEST_NUMBER],
  [1, HIGHEST_NUMBER - 1],
  [1, HIGHEST_NUMBER + 1],
  [1, 100],
] as const;

function drawnBy(generator: GeneratorName, wrongRange?: Source['range']): Source {
  const [lowest, highest] = wrongRange ?? [1, HIGHEST_NUMBER];
  const numbersFor: Source['numbersFor'] = ({ input }) => {
    const draw = GENERATORS[generator].start(BigInt(input));
    return six(() => lowest + draw(highest - lowest + 1));
  };
  return { generator, range: wrongRange, numbersFor };
}

function withWrongRanges(generator: GeneratorName): Source[] {
  return [drawnBy(generator), ...WRONG_RANGES.map((wrongRange) => drawnBy(generator, wrongRange))];
}

/** As Python's random.sample draws. */
function withoutRepeats(generator: GeneratorName): Source {
  const numbersFor: Source['numbersFor'] = ({ input }) => {
    const [draw, drawn] = [GENERATORS[generator].start(BigInt(input)), new Set<number>()];
    while (drawn.size < 6) drawn.add(1 + draw(HIGHEST_NUMBER));
    return six((index) => itemAt([...drawn], index));
  };
  return { generator, distinct: true, numbersFor };
}

/** Python's ranges give the same numbers for most seeds. These are the first to tell each range from the next larger. */
export function seedsBetweenRanges(generator: GeneratorName): number[] {
  return [0, 1].map((lowest) => {
    const sources = [0, 1].map((more) => drawnBy(generator, [lowest, lowest + HIGHEST_NUMBER - 1 + more]));
    let seed = 1;
    const codes = (): string[] =>
      sources.map((source) => codeFor(source.numbersFor({ input: String(seed), text: '' })));
    while (new Set(codes()).size === 1) seed += 1;
    return seed;
  });
}

/** For each rule, on how many samples the program's letter is not the one that the source would give. */
function missesOf(source: Source, samples: readonly Sample[]): number[] {
  const readings = readRuns(samples.map((sample) => ({ ...sample, numbers: source.numbersFor(sample) })));
  return range(6).map((position) => readings.filter((reading) => reading?.faults.includes(position) ?? true).length);
}

/** The first that needs the fewest mistakes, of which a wrong range is one. A forgotten `+ 1` and a reversed first rule differ in little else. */
function bestOf(sources: readonly Source[], samples: readonly Sample[]): Source {
  const mistake = 6 * samples.length;
  const costOf = (misses: number): number => (misses === 0 ? 0 : mistake + misses);
  return minBy(
    sources,
    (source) => sum(missesOf(source, samples).map(costOf)) + (source.range || source.distinct ? mistake : 0),
  );
}

/** By chance a letter agrees about every other time, so three that nearly always agree are no accident. */
function explains(source: Source, samples: readonly Sample[]): boolean {
  return missesOf(source, samples).filter((misses) => misses <= samples.length / 12).length >= 3;
}

/**
 * Mistakes in separate rules show on separate seeds, or meet by chance. Other numbers spoil many letters of one code.
 * So this asks whether the wrong letters leave far more codes whole than chance would: by three standard deviations, and one code.
 */
export function failsInClusters(faults: readonly (readonly number[])[]): boolean {
  const shares = range(6).map((position) => faults.filter((run) => run.includes(position)).length / faults.length);
  const whole = shares.reduce((product, share) => product * (1 - share), 1);
  const variance = faults.length * whole * (1 - whole - whole * sum(shares.map((share) => share / (1 - share))));
  const excess = faults.filter((run) => run.length === 0).length - faults.length * whole;
  // Two letters that are printed in the wrong order also fail together.
  return shares.filter(Boolean).length > 2 && excess > 1 + 3 * Math.sqrt(variance);
}

/** How many of the letters are not the one that is most common among them. */
function straysIn(letters: readonly (string | undefined)[]): number {
  return letters.length - Math.max(...letters.map((letter) => letters.filter((other) => other === letter).length));
}

/** Even a wrong rule gives one letter for each branch, if the branches are told by the right numbers. */
function steers(source: Source, samples: readonly Sample[]): boolean {
  const runs = samples.map((sample) => ({ ...sample, numbers: source.numbersFor(sample) }));
  const readings = readRuns(runs);
  const rules = range(6).map((position) => {
    const letters = readings.map((reading) => reading?.letters[position]);
    const branches = runs.map(({ numbers }) => branchOf(position, numbers));
    const strays = [...new Set(branches)].map((branch) => straysIn(letters.filter((_, at) => branches[at] === branch)));
    return { follows: sum(strays) <= runs.length / 20, varies: straysIn(letters) >= runs.length / 5 };
  });
  // A letter that hardly varies follows any numbers, and n1 and n3 alone steer two letters.
  const steered = rules.filter(({ follows, varies }) => follows && varies).length;
  return steered >= 3 || (steered === 2 && rules.filter(({ follows }) => follows).length >= 5);
}

/** For a program with too many wrong rules to be known by its right ones. It needs several dozen samples. */
export function findSteeringSource(samples: readonly Sample[]): Source | undefined {
  return GENERATOR_NAMES.map((name) => drawnBy(name)).find((source) => steers(source, samples));
}

function printedSources(samples: readonly Sample[]): Source[] {
  return numberPlacesIn(samples).map((places) => ({
    numbersFor: rememberedWeakly(({ text }) => {
      const numbers = numbersIn(text);
      return six((index) => numbers[places[index] as number] ?? 0);
    }),
  }));
}

/** The first whose numbers the program prints. That settles it, however many rules are broken. */
export function provenAmong(sources: readonly Source[], samples: readonly Sample[]): Source | undefined {
  const printed = printedSources(samples);
  const agree = (one: Source, other: Source): boolean =>
    samples.every((sample) => one.numbersFor(sample).join() === other.numbersFor(sample).join());
  return sources.find((source) => printed.some((other) => agree(source, other)));
}

export function findSource(samples: readonly Sample[]): Source | undefined {
  const known = [
    ...GENERATOR_NAMES.map((name) => drawnBy(name)),
    ...GENERATOR_NAMES.flatMap((name) => withWrongRanges(name).slice(1)),
  ];
  const proven = provenAmong(known, samples);
  if (proven) return proven;
  const best = bestOf([...printedSources(samples), ...known], samples);
  // With most rules broken, a wrong range may be all that points to the generator. The later seeds settle the range.
  return [best, ...known].find((source) => explains(source, samples));
}

/** How a program draws from its generator, once all its seeds have run. Some wrong ranges differ only now and then. */
export function settledSource(generator: GeneratorName, samples: readonly Sample[]): Source {
  const ways = [...withWrongRanges(generator), withoutRepeats(generator)];
  return provenAmong(ways, samples) ?? bestOf(ways, samples);
}
