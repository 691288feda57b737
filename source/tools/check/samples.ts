import { range } from '../../core/lists.ts';
import { codeFor, spaced } from '../../core/lock-code.ts';
import { numbersFrom } from '../code/generators.ts';
import { compare } from '../compare/compare.ts';
import { checkRules } from '../password/rules.ts';
import { check, type Report } from './check.ts';
import { readExercise } from './exercises/read.ts';
import { type ExerciseName, USUAL_TIMEOUT } from './names.ts';
import type { Program } from './program.ts';

interface Sample {
  /** What a student might call the program. */
  file: string;
  shape?: string;
  task: string;
  /** A program with one common mistake. */
  answer(words: readonly string[]): string;
}

export const SAMPLES: Readonly<Record<ExerciseName, Sample>> = {
  code: {
    file: 'lock',
    task: 'reads a seed and prints the six letters',
    answer([seed = '']) {
      const numbers = numbersFrom(BigInt(seed), 'glibc');
      return spaced(codeFor(numbers, { 'n3 <= 66': numbers[2] < 66 }));
    },
  },
  compare: {
    file: 'larger',
    task: 'reads two numbers and names the larger',
    answer(words) {
      const [first = 0n, second = 0n] = words.map(BigInt);
      if (first >= second) return `The first number ${first} was larger than the second number ${second}.`;
      return compare(first, second).message;
    },
  },
  password: {
    file: 'password',
    task: 'reads a password and prints its messages',
    answer: ([password = '']) => checkRules(password.replaceAll('^', '-')).messages.join('\n'),
  },
  shapes: {
    file: 'stars',
    shape: 'pyramid',
    task: 'reads a size and draws a shape',
    answer: ([size]) =>
      range(Number(size), 1)
        .map((row) => ' '.repeat(Number(size) - row) + '*'.repeat(row))
        .join('\n'),
  },
};

/** The checker's real report on the sample, which runs here in place of a process. */
export function sampleReport(exercise: ExerciseName): Promise<Report> {
  const { shape, answer } = SAMPLES[exercise];
  const program: Program = {
    atOnce: 1,
    run: async ({ input }) => ({
      output: answer(input.trim().split(/\s/)),
      errors: '',
      ending: 'exit',
      status: 0,
      signal: null,
      elapsed: 0,
    }),
  };
  return check(readExercise({ exercise, shape }), program, { seconds: Number(USUAL_TIMEOUT) });
}
