// Players share seeds. A hash may change only where players gain, and the changelog then names the game.
// Nonogram's hashes are in nonogram/dealing.test.ts.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { LEVELS } from '../../source/catalog.ts';
import { run } from '../support/program.ts';

const hashOf = (text) => createHash('sha256').update(text).digest('hex').slice(0, 16);

// What release 2.0.0 prints for 200 seeds: puzzle, solution and hardest technique.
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
  expect(hashOf(stdout)).toBe(hash);
});

// The puzzles that release 3.0.0 deals for three seeds at each level.
test.each([
  ['calcudoku', '7e54229f8c4ba5e6'],
  ['killer', '6e118df830f92ab7'],
  ['towers', '80246010e998b9ba'],
  ['suns', 'b9c267f1be8eba6a'],
  ['lights', '0c2e9579ed54be6c'],
  ['tents', 'fd9b7f59d61ef61e'],
  ['hitori', 'f585c10956623d53'],
  ['shikaku', '0950b7dae6cd0d57'],
  ['loop', 'c54bc4a9e7240087'],
  ['pearls', '9b01b31691590e06'],
  ['bridges', '750742a6f40b8744'],
  ['trail', 'd40fda9196952161'],
])('%s deals what it did', (name, hash) => {
  const deals = LEVELS.map((level) => run([name, '--generate', '3', '--level', level, '--seed', 'pin']).stdout);
  expect(hashOf(deals.join(''))).toBe(hash);
});
