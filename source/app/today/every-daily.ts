// Every puzzle's daily at every level, as a table. Each cell is a spot named `cell`.
import { LEVELS } from '../../catalog.ts';
import { chunks, range } from '../../core/lists.ts';
import type { DailyProgress } from '../../play/day.ts';
import { beside, spread } from '../../ui/art/pixels.ts';
import type { Size } from '../../ui/context.ts';
import { padded } from '../../ui/measure.ts';
import { atFocus, spot } from '../../ui/pointer.ts';
import type { Theme } from '../../ui/theme.ts';
import { MARKS } from '../calendar.ts';
import { inkOf, stateWords, TITLE_WIDTH } from './five.ts';

const WIDEST_CELL = 13;
const NARROW_CELL = 3;
const GAP = 3;
const INITIALS: Readonly<Record<string, string>> = { easy: 'E', normal: 'N', hard: 'H', expert: 'X' };

/** A row for each puzzle. Where the rows do not fit, they stand in two columns, and a cell is only its mark. */
export function everyDaily(
  puzzles: readonly (readonly DailyProgress[])[],
  selected: DailyProgress | undefined,
  size: Size,
  theme: Theme,
): string[] {
  const isSplit = puzzles.length >= size.rows;
  const room = Math.floor(((isSplit ? (size.columns - GAP) / 2 : size.columns) - TITLE_WIDTH) / LEVELS.length);
  const hasWords = room >= 10;
  const width = hasWords ? Math.min(WIDEST_CELL, room) : NARROW_CELL;
  const whole = TITLE_WIDTH + LEVELS.length * width;
  const cell = (daily: DailyProgress, index: number): string => {
    const text = hasWords ? stateWords(daily, '~') : MARKS[daily.status][0];
    const shown =
      daily === selected
        ? atFocus(theme.badge(daily.listing.hue)(padded(`▸${text}`, width)))
        : inkOf(daily, theme)(padded(` ${text}`, width));
    return spot('cell', shown, index);
  };
  const rows = puzzles.map((dailies, row) => {
    const { title = '', hue = 'gray' } = dailies[0]?.listing ?? {};
    const name = theme.text(hue)(padded(title, TITLE_WIDTH));
    const cells = dailies.map((daily, level) => cell(daily, row * LEVELS.length + level));
    return padded((selected && dailies.includes(selected) ? theme.bold(name) : name) + cells.join(''), whole);
  });
  const levels = LEVELS.map((level) => (hasWords ? `   ${level}` : ` ${INITIALS[level]}`).padEnd(width));
  const head = theme.muted(' '.repeat(TITLE_WIDTH) + levels.join(''));
  if (!isSplit) return spread([head, ...rows], size);
  const height = Math.ceil(rows.length / 2);
  const halves = chunks(rows, height).map((half) => [
    head,
    ...range(height).map((row) => half[row] ?? padded('', whole)),
  ]);
  return beside(halves, GAP);
}
