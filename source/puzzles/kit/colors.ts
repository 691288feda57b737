// The player's colors. They are notes that claim nothing, so no reasoner is shown them.
import { listed } from '../../core/words.ts';
import { digitBit, digitsIn } from '../../engine/bits.ts';
import { type Colors, NOTE_COLORS, type NoteColor, WHOLE_CELL } from '../../figure/emphasis.ts';
import { cellsInWords } from './notation.ts';
import type { Edit, Kind, LogicState } from './puzzle.ts';

export const UNCOLOR = 'uncolor';

/** Not where the marks are lines, nor where taking a color back would unrank the game. */
export function takesColors({ marks, uncovering }: Pick<Kind, 'marks'> & { uncovering?: object }): boolean {
  return !uncovering && !marks.some(({ isOnEdge }) => isOnEdge);
}

function partsOf({ value }: Edit): number[] {
  return value === 0 ? [WHOLE_CELL] : digitsIn(value);
}

export function changesColor(colors: Colors | undefined, edit: Edit): boolean {
  return edit.verb === 'color' && partsOf(edit).some((part) => colors?.get(edit.site)?.get(part) !== edit.color);
}

export function withColors(colors: Colors | undefined, edits: readonly Edit[]): Colors | undefined {
  const coloring = edits.filter(({ verb }) => verb === 'color');
  if (coloring.length === 0) return colors;
  const next = new Map(colors);
  for (const edit of coloring) {
    const own = new Map(next.get(edit.site));
    for (const part of partsOf(edit)) {
      if (edit.color) own.set(part, edit.color);
      else own.delete(part);
    }
    if (own.size > 0) next.set(edit.site, own);
    else next.delete(edit.site);
  }
  return next;
}

function editFor(site: number, part: number, color?: NoteColor): Edit {
  return { site, verb: 'color', value: part === WHOLE_CELL ? 0 : digitBit(part), color };
}

/** Colors some cells, or one digit's marks in them. If they all have that color already, it is taken away. */
export function togglingColor(
  colors: Colors | undefined,
  cells: readonly number[],
  part: number,
  color?: NoteColor,
): Edit[] {
  const isAll = cells.every((cell) => colors?.get(cell)?.get(part) === color);
  return cells
    .map((cell) => editFor(cell, part, isAll ? undefined : color))
    .filter((edit) => changesColor(colors, edit));
}

export function wipingColors(colors: Colors = new Map()): Edit[] {
  return [...colors].flatMap(([cell, own]) => [...own.keys()].map((part) => editFor(cell, part)));
}

/** "Colored orange: r1c1; the 5 in r2c2." for each color in use. */
export function colorsAloud({ clues, colors = new Map() }: LogicState): string[] {
  const cells = [...colors.keys()];
  const parts = [...new Set([...colors.values()].flatMap((own) => [...own.keys()]))].sort();
  return NOTE_COLORS.flatMap((color) => {
    const places = parts.flatMap((part) => {
      const found = cells.filter((cell) => colors.get(cell)?.get(part) === color);
      return found.length > 0 ? `${part === WHOLE_CELL ? '' : `the ${part} in `}${cellsInWords(clues, found)}` : [];
    });
    return places.length > 0 ? `Colored ${color}: ${places.join('; ')}.` : [];
  });
}

export function colorHelp(hasPencil: boolean): string {
  const [first, ...others] = NOTE_COLORS;
  const marks = hasPencil ? `, r3c4 ${first} 2 one of its pencil marks` : '';
  return `r3c4 ${first} colors a cell${marks}, and ${UNCOLOR} takes that away. There are also ${listed(others, 'and')}.`;
}
