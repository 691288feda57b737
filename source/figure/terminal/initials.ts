// The player's colors each show their initial too, so that no color carries a meaning alone.
import type { Theme } from '../../ui/theme.ts';
import { type CellColors, type NoteColor, WHOLE_CELL } from '../emphasis.ts';
import { digitOf } from './glyphs.ts';

/** One line of a cell, a character at a time. */
export interface Row {
  characters: string[];
  painted: string[];
}

/** Stands among a row's characters for each of a label's. */
export const LABEL = '?';

/** Large art and a ring can spare their corner. */
const SPARE = /[▀-▟)>]/;

interface Setting {
  hasMarks: boolean;
  /** The cell with every pencil mark. Their places are kept for them. */
  kept: readonly (readonly string[])[];
  isFree(character: string): boolean;
  theme: Theme;
}

/**
 * A cell's initial takes its top right corner, or else an underline says that there is a color. A pencil mark's follows
 * that mark where marks are spaced. Where they are not, the corner has it, if they are all of one color.
 */
export function addInitials(
  rows: readonly Row[],
  colors: CellColors,
  { hasMarks, kept, isFree, theme }: Setting,
): void {
  const isOpen = (part: number, at: number): boolean => {
    const characters = rows[part]?.characters ?? [];
    const touchesLabel = characters[at - 1] === LABEL || characters[at + 1] === LABEL;
    return isFree(characters[at] ?? '') && !digitOf(kept[part]?.[at] ?? '') && !touchesLabel;
  };
  const put = (part: number, at: number, color: NoteColor, painted: string): void => {
    const row = rows[part] as Row;
    [row.characters[at], row.painted[at]] = [color.charAt(0), painted];
  };
  const top = rows[0]?.characters ?? [];
  const last = top.length - 1;
  const corner = SPARE.test(top[last] ?? '') ? last : [last, last - 1, 0].find((at) => isOpen(0, at));

  const whole = colors.get(WHOLE_CELL);
  if (whole && corner !== undefined) put(0, corner, whole, theme.chip(whole)(whole.charAt(0)));
  else if (whole) for (const row of rows) row.painted = row.painted.map(theme.underline);
  if (!hasMarks) return;

  const marks = rows.flatMap(({ characters }, part) =>
    characters.flatMap((character, at) => {
      const color = digitOf(character) > 0 && colors.get(digitOf(character));
      return color ? { part, at, color } : [];
    }),
  );
  const initialOf = (color: NoteColor): string => theme.text(color)(color.charAt(0));
  const [first] = marks;
  if (marks.every(({ part, at }) => isOpen(part, at + 1)))
    for (const { part, at, color } of marks) put(part, at + 1, color, initialOf(color));
  else if (first && !whole && corner !== undefined && marks.every(({ color }) => color === first.color))
    put(0, corner, first.color, initialOf(first.color));
}
