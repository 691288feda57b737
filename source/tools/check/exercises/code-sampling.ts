import { codeFor, type Numbers, spaced } from '../../../core/lock-code.ts';
import { listed } from '../../../core/words.ts';
import { type GeneratorName, numbersFrom } from '../../code/generators.ts';
import type { Ask, Case } from '../exercise.ts';
import { allSpots } from './code-cases.ts';
import { codesIn } from './code-reading.ts';
import type { Sample } from './code-source.ts';

/** Seeds from 1 to this find the generator. */
export const OPENING_SEEDS = 12;

function boundaryRemark(numbers: Numbers): string | undefined {
  const names = allSpots().flatMap(({ name, fits }) => (name && fits(numbers) ? name : []));
  return names.length > 0 ? `This seed has ${listed(names, 'and')}: check that a branch covers that.` : undefined;
}

/** Runs the program on the seeds. Its code is right if it is what one of the generators gives, or if none is named. */
export async function sample(
  ask: Ask,
  seeds: readonly number[],
  generators: readonly GeneratorName[] = [],
): Promise<Sample[]> {
  const cases = seeds.map((seed): Case => {
    const draws = generators.map((generator) => numbersFrom(BigInt(seed), generator));
    const codes = draws.map((numbers) => codeFor(numbers));
    const only = draws.length === 1 ? draws[0] : undefined;
    return {
      input: String(seed),
      expected: codes.length === 1 ? spaced(codes.join()) : 'six letters from A to G',
      behind: only && (() => ({ numbers: only, remark: boundaryRemark(only) })),
      isRight: (text) => codesIn(text).some((code) => codes.length === 0 || codes.includes(code)),
    };
  });
  return (await ask(cases)).map(({ input, text, output }) => ({ input, text, output, codes: codesIn(text) }));
}
