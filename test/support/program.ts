import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { SCRATCH } from './clean-up.js';

export { teardown as removeTemporaryFolders } from './clean-up.js';

export const PROGRAM = path.resolve('dist/puzzle-arcade.cjs');

export function temporaryFolder() {
  fs.mkdirSync(SCRATCH, { recursive: true });
  return fs.mkdtempSync(path.join(SCRATCH, 'run-'));
}

/** Only what the program needs, so that the caller's own settings change nothing. */
export function environment(extra = {}) {
  const { PATH } = process.env;
  const home = extra.PUZZLE_ARCADE_HOME ?? temporaryFolder();
  return { PATH, LANG: 'C.UTF-8', TERM: 'xterm-256color', COLORTERM: 'truecolor', PUZZLE_ARCADE_HOME: home, ...extra };
}

/** The environment of a player to whom no first lesson is offered. */
export function withoutLessons(extra = {}) {
  const env = { PUZZLE_ARCADE_HOME: temporaryFolder(), ...extra };
  run(['settings', '--lessons', 'off'], { env });
  return env;
}

/** Runs the built program without a terminal. */
export function run(args, { input = '', env = {}, program = PROGRAM, cwd } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [program, ...args], {
    input,
    cwd,
    env: environment(env),
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  const lines = stdout.split('\n').slice(0, -1);
  return { status, stdout, stderr, lines, objects: () => lines.map((line) => JSON.parse(line)) };
}
