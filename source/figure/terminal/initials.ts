// The player's colors each show their initial too, so that no color carries a meaning alone.
import type { Theme } from '../../ui/theme.ts';
import { type CellColors, type NoteColor, WHOLE_CELL } from '../emphasis.ts';
import { digitOf } from './glyphs.ts';

/** One line of a cell, a character at a time. */
export interface Row {
  characters: string[];
  painted: string[];
}

/** Large art and a ring can spare their corner. */
const SPARE = /[▀-▟)>]/;

/**
 * A cell's initial takes its top right corner, and a pencil mark's the first free place after that mark. Where there is
 * no place, an underline says that there is a color.
 */
export function addInitials(
  rows: readonly Row[],
  colors: CellColors,
  { marks, isFree, theme }: { marks: readonly (readonly string[])[]; isFree(character: string): boolean; theme: Theme },
): void {
  const places = rows.flatMap((row) => row.characters.map((_, at) => ({ row, at })));
  const characterAt = (place: number): string => places[place]?.row.characters[places[place].at] ?? '';
  const freeFrom = (start: number): number | undefined =>
    places.map((_, step) => (start + step) % places.length).find((place) => isFree(characterAt(place)));
  const put = (place: number | undefined, color: NoteColor, painted: string): void => {
    const found = place === undefined ? undefined : places[place];
    if (found) [found.row.characters[found.at], found.row.painted[found.at]] = [color.charAt(0), painted];
    else for (const { row, at } of places) row.painted[at] = theme.underline(row.painted[at] as string);
  };

  const whole = colors.get(WHOLE_CELL);
  const corner = places.length / rows.length - 1;
  if (whole)
    put(SPARE.test(characterAt(corner)) ? corner : freeFrom(corner), whole, theme.chip(whole)(whole.charAt(0)));
  for (const [place, mark] of marks.flat().entries()) {
    const color = digitOf(mark) > 0 && colors.get(digitOf(mark));
    if (color) put(freeFrom(place), color, theme.text(color)(color.charAt(0)));
  }
}
