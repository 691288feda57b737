import { range } from '../../core/lists.ts';
import type { Theme } from '../../ui/theme.ts';
import { logicEntry } from '../kit/entry.ts';
import { PLAYING } from '../latin/about.ts';
import { kind } from './kind.ts';

const HEIGHTS = [2, 1, 4, 5, 3];
const SEEN_FROM_LEFT = [2, 4, 5];

/** One row from the side, with the towers that its left clue counts. */
function preview(theme: Theme): string[] {
  const inkOf = (height: number) => (SEEN_FROM_LEFT.includes(height) ? theme.accent : theme.muted);
  const block = (height: number): string => (SEEN_FROM_LEFT.includes(height) ? '███' : '▒▒▒');
  const skyline = range(HEIGHTS.length).map((line) => {
    const towers = HEIGHTS.map((height) => (height + line >= HEIGHTS.length ? inkOf(height)(block(height)) : '   '));
    const [left, right] = line === HEIGHTS.length - 1 ? [theme.bold('3 ▸'), theme.bold('◂ 2')] : ['   ', '   '];
    return [left, ...towers, right].join(' ');
  });
  return [...skyline, ['   ', ...HEIGHTS.map((height) => inkOf(height)(` ${height} `)), '   '].join(' ')];
}

export const entry = logicEntry({
  kind,
  reasoner: () => import('./reasoner.ts'),
  figure: () => import('./figure.ts'),
  screen: () => import('./screen.tsx'),
  firstBoard: '4:2/2//3/2/3/2/1//2//4/2/2/4/1',
  about: [
    'Each cell is a tower, and its digit is its height. Put every height once in each row and column. A number outside counts the towers that you would see from there: a tower hides all the lower ones behind it, so 2 1 4 3 shows two from either end. Every puzzle has one solution and needs no guess.',
  ],
  controls: [
    'A clue dims once your towers are sure to meet it, and turns red if they cannot. Beside the board stand the skylines of the row and column under the cursor.',
    ...PLAYING,
  ],
  preview,
});
