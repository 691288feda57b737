// Colors for a picture of which only the shape is known.
import { itemAt } from '../../../core/lists.ts';
import { cellsTouching, columnOf, everyCell, rowOf } from '../../../engine/grid.ts';
import type { Hue } from '../../../ui/theme.ts';
import { type Grid, YES } from '../../kit/puzzle.ts';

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

/** A number that varies from picture to picture, for choosing colors without a draw. */
function flavorOf(picture: Uint8Array): number {
  return picture.reduce((total, mark, cell) => (mark === YES ? (total * 31 + cell) % 9973 : total), 0);
}

export function huesByShape(grid: Grid, picture: Uint8Array): (Hue | undefined)[] {
  const hues = new Array<Hue | undefined>(picture.length).fill(undefined);
  const flavor = flavorOf(picture);
  const pieces = piecesOf(grid, picture);
  const largest = Math.max(...pieces.map((piece) => (picture[piece[0] as number] === YES ? piece.length : 0)));
  for (const piece of pieces) {
    if (picture[piece[0] as number] !== YES) {
      const isHole = piece.every((cell) => cellsTouching(grid, cell).length === 8);
      const isEye = isHole && piece.length * 12 < largest;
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
