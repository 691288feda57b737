// Generators that the arcade does not offer, known well enough to pick seeds for them.
import { range } from '../../../core/lists.ts';
import { HIGHEST_NUMBER, type Numbers } from '../../../core/lock-code.ts';
import { GENERATOR_NAMES, six } from '../../code/generators.ts';
import { type Draw, glibc, java, MERSENNE_31, macos, minstd, msvc, mt19937, python } from '../../code/streams.ts';
import { numbersAt, type Sample, type Source, waysToDraw } from './code-source.ts';

const BYTE = 256;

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

function remainder(start: (seed: bigint) => Draw): Engine {
  return (seed) => {
    const draw = start(seed);
    return () => draw(HIGHEST_NUMBER);
  };
}

/** Clang's uniform_int_distribution takes the low byte, counted from the generator's `least` word, until one fits. */
function lowByte(start: (seed: bigint) => Draw, least: number): Engine {
  return (seed) => {
    const draw = start(seed);
    return () => {
      for (;;) {
        const byte = (draw(BYTE) + BYTE - least) % BYTE;
        if (byte < HIGHEST_NUMBER) return byte;
      }
    };
  };
}

const ENGINES: readonly Engine[] = [
  // C++: mt19937 and each compiler's default_random_engine, with a remainder or a distribution, and rand() over RAND_MAX.
  remainder(mt19937),
  remainder(minstd),
  lowByte(mt19937, 0),
  lowByte(minstd, 1),
  scaling(mt19937, 2 ** 32),
  scaling(minstd, MERSENNE_31),
  scaling(macos, MERSENNE_31),
  scaling(glibc, 2 ** 31),
  scaling(msvc, 2 ** 15),
  // Java's nextFloat and nextDouble, and Python's random.
  scaling(java, 2 ** 31),
  scaling(java, 2 ** 31, 2),
  scaling(python, 2 ** 32 - 1, 2),
];

/** Foretells a program's printed numbers, if it can. That only picks the seeds: the printed numbers still decide. */
export function forecastFor(source: Source, samples: readonly Sample[]): ((seed: bigint) => Numbers) | undefined {
  const engines = ENGINES.map((start) => (seed: bigint) => {
    const next = start(seed);
    return six(() => next() + 1);
  });
  const habits = waysToDraw(GENERATOR_NAMES).filter(({ habit }) => habit?.isFair);
  const forecasts = [...engines, ...habits.map((habit) => (seed: bigint) => numbersAt(habit, seed))];
  return forecasts.find((forecast) =>
    samples.every((sample) => forecast(BigInt(sample.input)).join() === source.numbersFor(sample).join()),
  );
}
