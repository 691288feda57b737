import { expect, test } from 'vitest';
import { archiveInMemory } from '../support/arcade.ts';
import { DOWN, ESC, RIGHT } from '../support/keys.ts';
import { show } from '../support/show.ts';

const SOLVED = '123456789456789123789123456214365897365897214897214365531642978642978531978531642';
const puzzle = `...${SOLVED.slice(3, 80)}.`;

test('a trial shows without color, survives leaving, and is dropped or kept by one key', async () => {
  const archive = archiveInMemory();
  const first = await show('sudoku', { puzzle }, { archive, depth: 0 });
  await first.type(`[1${DOWN}${ESC}`);
  const screen = await show('sudoku', {}, { archive, depth: 0 });
  expect(await screen.type(DOWN)).toMatch(/trial[\s\S]* 1 ?\?[\s\S]*r return +\] keep/);
  expect(await screen.type('r')).toContain('Back at the checkpoint.');
  expect(await screen.type('u]')).not.toMatch(/ 1 ?\?/);
  expect(await screen.type('R')).toContain('The board is clean.');
});

test('a line drawn in a trial is broken', async () => {
  const screen = await show('loop', { seed: '1' }, { depth: 0 });
  expect(await screen.type(` ${RIGHT}[${RIGHT}`)).toMatch(/━╍/);
});
