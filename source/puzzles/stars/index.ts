import type { Theme } from '../../ui/theme.ts';
import { logicEntry } from '../kit/entry.ts';
import { kind } from './kind.ts';

const SAMPLE = ['AAAAABB', 'AAAAABC', 'AAABBBC', 'ADDBCCC', 'ADDEECF', 'GGDEEFF', 'GGDEEEF'];
/** The column of the star in each row. */
const SOLUTION = [2, 6, 4, 1, 3, 5, 0];

function preview(theme: Theme): string[] {
  return SAMPLE.map((letters, row) =>
    Array.from(letters, (letter, column) => {
      const rest = theme.depth < 8 ? theme.muted(` ${letter} `) : '   ';
      return theme.region(letter.charCodeAt(0) - 65)(SOLUTION[row] === column ? theme.bold(' ★ ') : rest);
    }).join(''),
  );
}

export const entry = logicEntry({
  kind,
  reasoner: () => import('./reasoner.ts'),
  figure: () => import('./figure.ts'),
  screen: () => import('./screen.tsx'),
  blank: () => import('./blank.ts'),
  firstBoard: 'AABBB/AABBB/ACCCC/DCCCC/DCCEE',
  about: [
    'Put one star in each row, column and region, or more where the puzzle says so, as at expert. Stars may not touch, even at a corner. Every puzzle has one solution and needs no guess.',
    'A cell is free until it is crossed out or a star rules it out. Start with small regions: when all the free cells of one lie in a single row, the rest of that row is out. Crosses are only your notes.',
  ],
  controls:
    'A click crosses a cell out, a second makes it a star and a third clears it. A right click places a star at once. Drag to cross out many cells, or from a cross to rub them out.',
  preview,
  settingSamples: { theme: () => import('./setting-sample.ts') },
});
