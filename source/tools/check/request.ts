import type { Values } from '../../core/command.ts';
import { Refusal } from '../../core/refusal.ts';
import { readInRange } from '../../core/whole-number.ts';
import { check, type Report } from './check.ts';
import { readExercise } from './exercises/read.ts';
import { USUAL_TIMEOUT } from './names.ts';
import { openProgram } from './runner.ts';
import type { TrialOptions } from './trials.ts';

export async function checkCommand(
  values: Values,
  words: readonly string[],
  onProgress: TrialOptions['onProgress'],
): Promise<Report> {
  const exercise = readExercise(values);
  const { before, after, timeout = USUAL_TIMEOUT } = values;
  const seconds = readInRange(timeout, 'The timeout in seconds', 1, 600);
  if (words.length === 0) {
    throw new Refusal(`Give your program's command after --, as in: check code -- ./lock, or -- python3 lock.py.`);
  }
  const program = openProgram(words);
  try {
    return await check(exercise, program, { before, after, seconds, onProgress });
  } finally {
    program.close();
  }
}
