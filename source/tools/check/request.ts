import type { Values } from '../../core/command.ts';
import { Refusal } from '../../core/refusal.ts';
import { quoted, readChoice } from '../../core/text.ts';
import { readInRange } from '../../core/whole-number.ts';
import { listed } from '../../core/words.ts';
import { readShapeName, SHAPE_NAMES } from '../shapes/drawing.ts';
import { check, type Report } from './check.ts';
import type { Exercise } from './exercise.ts';
import { codeExercise } from './exercises/code.ts';
import { compareExercise } from './exercises/compare.ts';
import { passwordExercise } from './exercises/password.ts';
import { shapesExercise } from './exercises/shapes.ts';
import { EXERCISE_NAMES, USUAL_TIMEOUT } from './names.ts';
import { openProgram } from './runner.ts';
import type { TrialOptions } from './trials.ts';

export function readExercise({ exercise = '', shape, hollow }: Values): Exercise {
  const name = readChoice(exercise, 'exercise', EXERCISE_NAMES);
  if (name === 'shapes') {
    if (shape === undefined) throw new Refusal(`Name the shape after "shapes": ${listed(SHAPE_NAMES, 'or')}.`);
    return shapesExercise(readShapeName(shape), hollow === 'yes');
  }
  if (shape !== undefined) throw new Refusal(`${quoted(shape)} is out of place. Put -- before your program's command.`);
  if (hollow === 'yes') throw new Refusal('--hollow works only with the shapes exercise.');
  return { code: codeExercise, compare: compareExercise, password: passwordExercise }[name]();
}

/** Checks a real command. Aborting the signal ends its processes at once. */
export async function checkCommand(
  values: Values,
  words: readonly string[],
  onProgress: TrialOptions['onProgress'],
  signal?: AbortSignal,
): Promise<Report> {
  const exercise = readExercise(values);
  const { before, after, timeout = USUAL_TIMEOUT } = values;
  const seconds = readInRange(timeout, 'The timeout in seconds', 1, 600);
  if (words.length === 0) {
    throw new Refusal(`Give your program's command after --, as in: check code -- ./lock, or -- python3 lock.py.`);
  }
  const program = openProgram(words);
  signal?.addEventListener('abort', program.close);
  try {
    return await check(exercise, program, { before, after, seconds, onProgress });
  } finally {
    program.close();
  }
}
