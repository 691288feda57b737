// Players share seeds. Each hash is of what release 2.0.0 prints for 200 of them: puzzle, solution and hardest technique.
// Nonogram deals anew since 3.0.0, and its hashes are in nonogram/dealing.test.ts.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { run } from '../support/program.ts';

test.each([
  ['sudoku', 'easy', 'ef7dbc9994ceb703'],
  ['sudoku', 'normal', 'fda573c3fe987daf'],
  ['sudoku', 'hard', '22de9cc3a613f466'],
  ['sudoku', 'expert', '1ed33b352bbd6fd7'],
  ['greater', 'easy', '02a991bd48be190d'],
  ['greater', 'normal', '96ea2d7a7392426d'],
  ['greater', 'hard', '3e679ece86e8b0e7'],
  ['greater', 'expert', '31e0121763fb2e29'],
  ['stars', 'easy', 'f727b4e482bdbad1'],
  ['stars', 'normal', '0bf6bcd70e1f1ca1'],
  ['stars', 'hard', 'c601345953f20da1'],
  ['stars', 'expert', '6af61674511cd124'],
  ['mines', 'easy', '01f48ee80391ff92'],
  ['mines', 'normal', '250f39d49cb29307'],
  ['mines', 'hard', 'ca44dc6f64aec051'],
])('%s %s deals what it did', (name, level, hash) => {
  const { stdout } = run([name, '--generate', '200', '--level', level, '--seed', 'pin', '--json']);
  expect(createHash('sha256').update(stdout).digest('hex').slice(0, 16)).toBe(hash);
});
