// The ways in which a program may come by its six numbers.
import { range } from '../../../../core/lists.ts';
import { GENERATOR_NAMES, GENERATORS, type GeneratorName, six } from '../../../code/generators.ts';
import { HIGHEST_NUMBER, type Numbers } from '../../../code/lock-code.ts';
import { type Draw, glibc, java, MERSENNE_31, macos, minstd, msvc, mt19937, python } from '../../../code/streams.ts';

export interface Way {
  draw(seed: number): Numbers;
  /** Set for the generators that the arcade offers. */
  generator?: GeneratorName;
  /** Set if the generator is drawn from wrongly. Follows "draws". */
  mistake?: string;
}

type Start = (seed: bigint) => Draw;
type Span = readonly [lowest: number, highest: number];

const RIGHT: Span = [1, HIGHEST_NUMBER];
/** What a forgotten or needless `+ 1`, a bound that is off by one, or a habit of 100 draws from. */
const WRONG_SPANS: readonly Span[] = [
  [0, 199],
  [0, 200],
  [1, 199],
  [1, 201],
  [2, 201],
  [1, 100],
];
const BYTE = 256;

function drawing(start: Start, numberAt: (next: Draw, index: number) => number): Way['draw'] {
  return (seed) => {
    const next = start(BigInt(seed));
    return six((index) => numberAt(next, index));
  };
}

function within(start: Start, spanAt: (index: number) => Span = () => RIGHT): Way['draw'] {
  return drawing(start, (next, index) => spanAt(index)[0] + next(spanAt(index)[1] - spanAt(index)[0] + 1));
}

/** Multiplies a fraction. A double takes two of a generator's `words`, and the second is too fine to matter. */
function scaling(start: Start, bound: number, words = 1): Way['draw'] {
  return drawing(
    start,
    (next) => Math.floor(((range(words).map(() => next(bound))[0] ?? 0) * HIGHEST_NUMBER) / bound) + 1,
  );
}

/** Clang's uniform_int_distribution takes the low byte, counted from the generator's `least` word, until one fits. */
function lowByte(start: Start, least: number): Way['draw'] {
  const numberFrom = (next: Draw): number => {
    const byte = (next(BYTE) + BYTE - least) % BYTE;
    return byte < HIGHEST_NUMBER ? byte + 1 : numberFrom(next);
  };
  return drawing(start, numberFrom);
}

function wrongWays(generator: GeneratorName): Way[] {
  const { start } = GENERATORS[generator];
  const spanned = [undefined, ...range(6)].flatMap((only) =>
    WRONG_SPANS.map((span) => ({
      draw: within(start, (index) => ((only ?? index) === index ? span : RIGHT)),
      mistake: `${only === undefined ? '' : `of n${only + 1} `}from ${span[0]} to ${span[1]}`,
    })),
  );
  const withoutRepeats = (seed: number): Numbers => {
    const [next, drawn] = [start(BigInt(seed)), new Set<number>()];
    while (drawn.size < 6) drawn.add(next(HIGHEST_NUMBER) + 1);
    return six((index) => [...drawn][index] as number);
  };
  const sampled = { draw: withoutRepeats, mistake: 'that never repeat, as from random.sample' };
  return [sampled, ...spanned].map((way) => ({ ...way, generator }));
}

export const RIGHT_WAYS: readonly Way[] = GENERATOR_NAMES.map((generator) => ({
  generator,
  draw: within(GENERATORS[generator].start),
}));
export const WRONG_WAYS: readonly Way[] = GENERATOR_NAMES.flatMap(wrongWays);
/** Knowing these only picks the seeds: C++'s engines, `rand()` over RAND_MAX, nextFloat, nextDouble and `random()`. */
export const OTHER_WAYS: readonly Way[] = [
  ...[within(mt19937), within(minstd), lowByte(mt19937, 0), lowByte(minstd, 1), scaling(mt19937, 2 ** 32)],
  ...[scaling(minstd, MERSENNE_31), scaling(macos, MERSENNE_31), scaling(glibc, 2 ** 31), scaling(msvc, 2 ** 15)],
  ...[scaling(java, 2 ** 31), scaling(java, 2 ** 31, 2), scaling(python, 2 ** 32 - 1, 2)],
].map((draw) => ({ draw }));
