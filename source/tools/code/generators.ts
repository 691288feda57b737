import { range } from '../../core/lists.ts';
import { HIGHEST_NUMBER, type Numbers } from '../../core/lock-code.ts';
import { between, randomFor } from '../../core/random.ts';
import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { checkRange, readInRange } from '../../core/whole-number.ts';

export const GENERATORS = ['seedrandom', 'glibc', 'msvc', 'macos'] as const;
export type GeneratorName = (typeof GENERATORS)[number];

/** C's `rand` after `srand(seed)`. */
type Rand = (seed: number) => () => number;

const MERSENNE_31 = 2 ** 31 - 1;

function lehmer(state: number): number {
  return (((16807 * state) % MERSENNE_31) + MERSENNE_31) % MERSENNE_31;
}

const glibc: Rand = (seed) => {
  // glibc fills its table from the seed as a signed value, then throws away the first 310 outputs.
  const table = [seed | 0 || 1];
  const back = (steps: number): number => table.at(-steps) as number;
  while (table.length < 31) table.push(lehmer(back(1)));
  while (table.length < 34) table.push(back(31));
  const next = (): number => {
    table.push((back(31) + back(3)) >>> 0);
    return back(1) >>> 1;
  };
  while (table.length < 344) next();
  return next;
};

const msvc: Rand = (seed) => {
  let state = seed;
  return () => {
    state = (Math.imul(state, 214013) + 2531011) >>> 0;
    return (state >>> 16) & 0x7fff;
  };
};

const macos: Rand = (seed) => {
  let state = seed;
  return () => {
    state = lehmer(state || 123459876);
    return state;
  };
};

function six(draw: (index: number) => number): Numbers {
  return range(6).map(draw) as unknown as Numbers;
}

export function numbersFrom(seed: bigint, generator: GeneratorName): Numbers {
  if (generator === 'seedrandom') {
    const random = randomFor('code', String(seed), 'numbers', 0);
    return six(() => between(random, 1, HIGHEST_NUMBER));
  }
  const unsigned = checkRange(seed, `A ${generator} seed`, -(2 ** 31), 2 ** 32 - 1) >>> 0;
  const rand = { glibc, msvc, macos }[generator](unsigned);
  return six(() => (rand() % HIGHEST_NUMBER) + 1);
}

export function readNumbers(text: string): Numbers {
  const typed = text.split(/[\s,，]+/).filter(Boolean);
  if (typed.length !== 6) {
    throw new Refusal(`${quoted(text)} is not six numbers. Give them like 20,1,18,4,13,6.`);
  }
  return six((index) => readInRange(typed[index] as string, `Number ${index + 1}`, 1, HIGHEST_NUMBER));
}
