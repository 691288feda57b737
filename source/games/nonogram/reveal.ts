// The finished picture, in color. The colors come from its shape, so a player's own puzzle gets them too.
import { itemAt, range } from '../../core/lists.ts';
import { cellsTouching, columnOf, everyCell, rowOf } from '../../logic/cells.ts';
import { type Grid, YES } from '../../logic/puzzle.ts';
import type { Size } from '../../ui/context.ts';
import { squeezed } from '../../ui/grid/squeeze.ts';
import type { Hue, Theme } from '../../ui/theme.ts';

/** The colors of a piece, in bands from its top to its bottom. */
const SCHEMES: readonly (readonly Hue[])[] = [
  ['gold', 'orange', 'red'],
  ['teal', 'blue', 'violet'],
  ['orange', 'red', 'pink'],
  ['green', 'teal', 'blue'],
  ['red', 'pink', 'violet'],
  ['gold', 'green', 'teal'],
];

/** The connected parts of the ink, counting corners, and of the blank cells, not counting them. */
function piecesOf(grid: Grid, picture: Uint8Array): number[][] {
  const seen = new Set<number>();
  return everyCell(grid).flatMap((first) => {
    if (seen.has(first)) return [];
    const piece = [first];
    seen.add(first);
    for (const cell of piece) {
      for (const other of cellsTouching(grid, cell)) {
        const isBeside = rowOf(grid, other) === rowOf(grid, cell) || columnOf(grid, other) === columnOf(grid, cell);
        if (seen.has(other) || picture[other] !== picture[first] || !(isBeside || picture[first] === YES)) continue;
        seen.add(other);
        piece.push(other);
      }
    }
    return [piece];
  });
}

function huesOf(grid: Grid, picture: Uint8Array, theme: Theme): (Hue | undefined)[] {
  const hues = new Array<Hue | undefined>(picture.length);
  const flavor = picture.reduce((total, mark, cell) => (mark === YES ? (total * 31 + cell) % 9973 : total), 0);
  const pieces = piecesOf(grid, picture);
  const largest = Math.max(...pieces.map((piece) => (picture[piece[0] as number] === YES ? piece.length : 0)));
  for (const piece of pieces) {
    if (picture[piece[0] as number] !== YES) {
      const isHole = piece.every((cell) => cellsTouching(grid, cell).length === 8);
      const isEye = isHole && theme.depth > 0 && piece.length * 12 < largest;
      if (isEye) for (const cell of piece) hues[cell] = 'snow';
      continue;
    }
    const bands = itemAt(SCHEMES, flavor + Number(piece.length < largest));
    const top = rowOf(grid, Math.min(...piece));
    const height = rowOf(grid, Math.max(...piece)) - top + 1;
    for (const cell of piece) hues[cell] = bands[Math.floor(((rowOf(grid, cell) - top + 0.5) * bands.length) / height)];
  }
  return hues;
}

/** As large as the room allows, or nothing if it cannot fit. Color sweeps across it as `progress` goes to 1. */
export function reveal(grid: Grid, picture: Uint8Array, room: Size, theme: Theme, progress = 1): string[] | undefined {
  const fitting = Math.floor(Math.min(6, room.columns / grid.columns, (2 * room.rows) / grid.rows));
  // ASCII has no half blocks, so there a cell takes whole lines.
  const scale = theme.ascii ? fitting - (fitting % 2) : fitting;
  if (scale < 1) return undefined;
  const hues = huesOf(grid, picture, theme);
  const hueAt = (y: number, column: number): Hue | undefined => {
    const row = Math.floor(y / scale);
    const cell = row * grid.columns + column;
    if (row + column < progress * (grid.rows + grid.columns)) return hues[cell];
    return picture[cell] === YES ? 'gray' : undefined;
  };
  return range(Math.ceil((grid.rows * scale) / 2)).map((line) =>
    squeezed(
      range(grid.columns)
        .map((column) => theme.pixel(hueAt(2 * line, column), hueAt(2 * line + 1, column)).repeat(scale))
        .join(''),
    ),
  );
}
