import { range } from '../../core/lists.ts';
import { between, randomFor } from '../../core/random.ts';
import { attempt, Refusal } from '../../core/refusal.ts';
import { quoted, readChoice } from '../../core/text.ts';
import { narrowed, readInRange, readWholeNumber } from '../../core/whole-number.ts';
import { abridged, grouped } from '../../core/words.ts';
import { HIGHEST_NUMBER, type Numbers } from './lock-code.ts';
import { GENERATOR_NAMES, type GeneratorName } from './preference.ts';
import { type Draw, glibc, java, macos, msvc, python } from './streams.ts';

export { GENERATOR_NAMES, type GeneratorName };

interface Generator {
  /** Where a student meets it. */
  home: string;
  /** The lowest and the highest seed, if there is a limit. */
  seeds?: readonly [bigint, bigint];
  start(seed: bigint): Draw;
}

const C_SEEDS = [-(2n ** 31n), 2n ** 32n - 1n] as const;

function arcade(seed: bigint): Draw {
  const random = randomFor('code', String(seed), 'numbers', 0);
  return (bound) => between(random, 0, bound - 1);
}

export const GENERATORS: Readonly<Record<GeneratorName, Generator>> = {
  seedrandom: { home: 'this arcade', start: arcade },
  glibc: { home: 'C++ on Linux', seeds: C_SEEDS, start: glibc },
  msvc: { home: 'C++ on Windows', seeds: C_SEEDS, start: msvc },
  macos: { home: 'C++ on macOS', seeds: C_SEEDS, start: macos },
  python: { home: 'Python', start: python },
  java: { home: 'Java', seeds: [-(2n ** 63n), 2n ** 63n - 1n], start: java },
};

/** What a C++ program's `rand` is on this system. */
export function systemGenerator(): GeneratorName {
  return process.platform === 'win32' ? 'msvc' : process.platform === 'darwin' ? 'macos' : 'glibc';
}

export function readGenerator(text: string): GeneratorName {
  return readChoice(/^\s*(c|c\+\+|cpp)\s*$/i.test(text) ? systemGenerator() : text, 'generator', GENERATOR_NAMES);
}

export function six(numberAt: (index: number) => number): Numbers {
  return range(6).map(numberAt) as unknown as Numbers;
}

export function numbersFrom(seed: bigint, name: GeneratorName): Numbers {
  const { seeds: [lowest, highest] = [seed, seed], start } = GENERATORS[name];
  if (seed < lowest || seed > highest) {
    throw new Refusal(`A ${name} seed must be from ${grouped(lowest)} to ${grouped(highest)}, not ${abridged(seed)}.`);
  }
  const draw = start(seed);
  return six(() => draw(HIGHEST_NUMBER) + 1);
}

/** The items of a list as programs print them, with or without brackets. */
function itemsOf(text: string): string[] {
  return narrowed(text.trim())
    .replace(/^[[({](.*)[\])}]\.?$/s, '$1')
    .split(/[\s,;]+/)
    .filter(Boolean);
}

export function readNumbers(text: string): Numbers {
  const typed = itemsOf(text);
  if (typed.length !== 6) throw new Refusal(`${quoted(text)} is not six numbers. Give them like 20,1,18,4,13,6.`);
  return six((index) => readInRange(typed[index] as string, `Number ${index + 1}`, 1, HIGHEST_NUMBER));
}

/** Six numbers win where the text could be either, as 20,100,180,140,130,106 could. */
export function readSeedOrNumbers(text: string): bigint | Numbers {
  const either = attempt(() => readNumbers(text)).value ?? attempt(() => readWholeNumber(text)).value;
  if (either !== undefined) return either;
  const { length } = itemsOf(text);
  if (length <= 1) return readWholeNumber(text);
  if (length === 6) return readNumbers(text);
  throw new Refusal(
    `${quoted(text)} is not six numbers or one seed: it has ${grouped(length)}. Give 42, or 20,1,18,4,13,6.`,
  );
}
