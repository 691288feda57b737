import type { ReviewedMove } from '../../core/game.ts';
import { windowStart } from '../../core/lists.ts';
import { padded } from '../../ui/measure.ts';
import { spot } from '../../ui/pointer.ts';
import type { Theme } from '../../ui/theme.ts';
import { GRADES } from './review-graph.ts';

const GRADE_COLUMNS = '✗ mistake '.length;
const LUCK_COLUMNS = 'unlucky'.length;

export function luckWord(luck: ReviewedMove['luck'], text: string, theme: Theme): string {
  return theme.text(luck === 'lucky' ? 'green' : 'orange')(text);
}

/** The moves around the one on show, a line each. A click on a line goes to its move. */
export function reviewList(
  moves: readonly ReviewedMove[],
  step: number,
  columns: number,
  rows: number,
  theme: Theme,
): string[] {
  const first = windowStart(moves.length, rows, step - 1);
  const digits = String(moves.at(-1)?.turn).length;
  const luckColumns = moves.some(({ luck }) => luck) ? LUCK_COLUMNS : 0;
  const room = columns - digits - 4 - GRADE_COLUMNS - luckColumns;
  return moves.slice(first, first + rows).map(({ turn, move, grade, luck }, index) => {
    const isShown = first + index + 1 === step;
    const [mark, hue] = GRADES[grade];
    const name = `${isShown ? '▸' : ' '} ${String(turn).padStart(digits)} ${padded(move, room)} `;
    const line =
      (isShown ? theme.strong(name) : name) +
      theme.text(hue)((grade === 'forced' ? mark : `${mark} ${grade}`).padEnd(GRADE_COLUMNS)) +
      luckWord(luck, (luck ?? '').padEnd(luckColumns), theme);
    return spot('position', line, first + index + 1);
  });
}
