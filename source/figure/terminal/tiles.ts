// The sizes at which a figure can be drawn. They depend only on what is printed on it, so a move never changes them.
import type { Size } from '../../ui/context.ts';
import type { Tile } from '../../ui/grid/layout.ts';
import { type Figure, isAllPrinted } from '../figure.ts';
import { marginsFor, narrowestUnder } from './margins.ts';

const gutter = { columns: 1, rows: 1 };
const WIDE = { columns: 3, rows: 1 };

const ruled = (width: number, height: number): Tile => ({ width, height, gutter, framed: true });

/** Too small to play on. It is for a picture that nobody can scroll, where no other tile shows it all. */
export const MINIATURE: Tile = { width: 1, height: 1 };

const OPEN: readonly Tile[] = [
  { width: 11, height: 5, gutter: { columns: 5, rows: 3 } },
  { width: 11, height: 5, gutter: WIDE },
  { width: 7, height: 3, gutter: WIDE },
  { width: 5, height: 2, gutter: WIDE },
  { width: 5, height: 2, gutter },
  { width: 5, height: 1, gutter: WIDE },
  { width: 3, height: 1, gutter },
];

function boxedTiles(every: number | undefined): Tile[] {
  return [
    ruled(11, 5),
    ruled(7, 3),
    { ...ruled(7, 3), every },
    { ...ruled(7, 2), every },
    { width: 5, height: 2, gutter, every },
    { ...ruled(5, 1), every },
    { width: 3, height: 1, gutter, every },
  ];
}

/** A label has a line of the cell to itself, or else stands in the wall above. */
function digitTiles({ cells, box, margins }: Figure): Tile[] {
  const longest = Math.max(3, ...cells.map(({ label = '' }) => label.length));
  const roomy = [ruled(11, 5), ruled(9, 4), ruled(7, 3), ruled(7, 2), ruled(6, 2)];
  // Only a frame tells clues in the margins from entries.
  if (!margins) {
    roomy.splice(2, 0, { width: 9, height: 4, gutter });
    roomy.push({ width: 6, height: 2, gutter });
  }
  return [
    ...[...roomy, ruled(5, 1), ...(box ? [ruled(4, 1)] : [])].filter(({ width }) => width >= longest),
    ruled(longest, 1),
  ];
}

/** Ruled only between boxes, and then only down. */
function packedTiles(figure: Figure, room: Size): Tile[] {
  const width = narrowestUnder(figure, room);
  const tile = { ...ruled(width, 1), every: figure.box };
  return [...(width === 2 ? [{ ...tile, width: 3 }] : []), tile, { ...tile, gutter: { columns: 1, rows: 0 } }];
}

/** Where links are long, cells can show them all, and rows need no gutter. */
function centerTiles({ edges, holds }: Figure): Tile[] {
  const tiles = [7, 3].map(
    (width): Tile => ({ width, height: width >> 1, gutter, unnumbered: true, isLettered: holds === 'numbers' }),
  );
  const areLong = edges?.size && [...edges.values()].every(({ span = 1 }) => span > 1);
  const close = (width: number, height: number): Tile => ({
    width,
    height,
    gutter: { columns: 1, rows: 0 },
    isLettered: true,
  });
  const largest: Tile = { width: 11, height: 5, gutter, isLettered: holds === 'numbers' };
  return areLong ? [...tiles.toSpliced(1, 0, close(7, 3), close(5, 3)), close(3, 1)] : [largest, ...tiles];
}

/** Every cell has a number, and room for a mark on each side of it. */
function printedTiles({ cells }: Figure): Tile[] {
  const width = 2 + Math.max(...cells.map(({ number }) => String(number).length));
  const bare = (width: number, height: number): Tile => ({ width, height, isLettered: true });
  return [ruled(11, 5), ruled(7, 3), bare(7, 3), ruled(5, 1), ruled(width, 1), bare(width, 1)];
}

function bareTiles(figure: Figure, room: Size): readonly Tile[] {
  const { lattice, holds, box, edges } = figure;
  if (lattice === 'open') return OPEN;
  if (lattice === 'centers') return centerTiles(figure);
  if (lattice === 'boxes')
    return boxedTiles(box).map((tile) => (tile.every ? { ...tile, everyDown: figure.boxHeight } : tile));
  if (holds === 'digits') return digitTiles(figure);
  if (lattice === 'ruled' && isAllPrinted(figure)) return printedTiles(figure);
  // A number can stand in the middle only of an odd height.
  const tiles = [ruled(13, 6), ruled(11, 5), ruled(9, 4), ruled(7, 3), ruled(5, 2), ruled(3, 1)].filter(
    ({ height }) => holds === 'marks' || height % 2 === 1,
  );
  if (lattice === 'dots') {
    const isFrameInPlay = edges?.get(figure.cells.length)?.stroke !== 'wall';
    return tiles.map((tile) => ({ ...tile, isFrameInPlay, isLettered: true }));
  }
  if (edges) return tiles;
  if (box) return [...tiles, ...packedTiles(figure, room)];
  return [...tiles, { width: 3, height: holds === 'numbers' ? 2 : 1 }, { width: 2, height: 1 }];
}

/** Largest first. The last one scrolls if it must. The room decides how much of very long clues can show. */
export function tilesFor(figure: Figure, room: Size): readonly Tile[] {
  const tiles = bareTiles(figure, room);
  if (!figure.margins) return tiles;
  const [narrow, wide] = [marginsFor(figure, room, true), marginsFor(figure, room, false)];
  // Beside clues on the far sides, bare row and column numbers would pass for more clues.
  const lettering = figure.margins.right ? { isLettered: true } : {};
  return tiles.map((tile) => ({ ...tile, ...lettering, ...(tile.width === 2 ? narrow : wide) }));
}
