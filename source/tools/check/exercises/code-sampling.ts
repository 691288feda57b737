import { codeFor, spaced } from '../../../core/lock-code.ts';
import { type GeneratorName, numbersFrom } from '../../code/generators.ts';
import type { Ask, Case } from '../exercise.ts';
import { codesIn } from './code-reading.ts';
import type { Sample } from './code-source.ts';

/** Seeds from 1 to this find the generator. */
export const OPENING_SEEDS = 12;

/** Runs the program on the seeds. Its code is right if it is what one of the generators gives, or if none is named. */
export async function sample(
  ask: Ask,
  seeds: readonly number[],
  generators: readonly GeneratorName[] = [],
): Promise<Sample[]> {
  const cases = seeds.map((seed): Case => {
    const codes = generators.map((generator) => codeFor(numbersFrom(BigInt(seed), generator)));
    return {
      input: String(seed),
      expected: codes.length === 1 ? spaced(codes.join()) : 'six letters from A to G',
      isRight: (text) => codesIn(text).some((code) => codes.length === 0 || codes.includes(code)),
    };
  });
  return (await ask(cases)).map(({ input, text }) => ({ input, text, codes: codesIn(text) }));
}
