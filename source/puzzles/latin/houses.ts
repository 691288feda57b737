// The houses of a Latin square: its rows, its columns and any boxes. Each holds every digit once.
import { range } from '../../core/lists.ts';
import { remembered } from '../../core/remembered.ts';
import { cellsOf, everyLine, type Grid, type Line, lineName } from '../../engine/grid.ts';
import { type Group, peersIn } from '../../engine/rules/distinct.ts';

export interface House extends Group {
  /** A box has none. */
  line: Line | undefined;
}

/** What all puzzles of one size and shape of box have in common. */
export interface Square extends Grid {
  size: number;
  /** The set of all its digits. */
  allDigits: number;
  cells: readonly number[];
  /** Boxes, where things are easiest to spot, then rows, then columns. */
  houses: readonly House[];
  boxes: readonly House[];
  /** The rows, and the columns. */
  lines: readonly [readonly House[], readonly House[]];
  /** Each house's cells, as the parts of a rule. */
  parts: readonly (readonly number[])[];
  /** The one part of a rule that looks at every cell. */
  whole: readonly (readonly number[])[];
  /** For each cell, the others that share a house with it. */
  peers: readonly (readonly number[])[];
  sees(cell: number, other: number): boolean;
}

function boxesOf(size: number, height: number): House[] {
  const width = size / height;
  const downward = width > 2 ? ['top', 'middle', 'bottom'] : ['top', 'bottom'];
  const across = height > 2 ? ['left', 'middle', 'right'] : ['left', 'right'];
  const offsets = range(height).flatMap((row) => range(width, row * size));
  return downward.flatMap((band, down) =>
    across.map((stack, right) => ({
      name: `the ${band === stack ? 'center' : `${band}-${stack}`} box`,
      cells: offsets.map((offset) => down * height * size + right * width + offset),
      line: undefined,
    })),
  );
}

function createSquare(size: number, boxHeight: number): Square {
  const grid = { rows: size, columns: size };
  const lines = everyLine(grid).map((line) => ({ name: lineName(line), cells: cellsOf(grid, line), line }));
  const boxes = boxHeight > 0 ? boxesOf(size, boxHeight) : [];
  const [houses, count] = [[...boxes, ...lines], size * size];
  const peers = peersIn(houses, count);
  const seen = new Uint8Array(count * count);
  for (let cell = 0; cell < count; cell++) for (const peer of peers[cell] as number[]) seen[cell * count + peer] = 1;
  return {
    ...grid,
    size,
    allDigits: (1 << size) - 1,
    cells: range(count),
    houses,
    boxes,
    lines: [lines.slice(0, size), lines.slice(size)],
    parts: houses.map(({ cells }) => cells),
    whole: [range(count)],
    peers,
    sees: (cell, other) => seen[cell * count + other] === 1,
  };
}

const squares = remembered((key: number) => createSquare(key >> 4, key & 15));

/** There is one for each size up to 9. With a `boxHeight` it has boxes: 2 at size 4 or 6, and 3 at size 9. */
export function squareOf(size: number, boxHeight = 0): Square {
  return squares((size << 4) | boxHeight);
}

export function without(cells: readonly number[], others: readonly number[]): number[] {
  return cells.filter((cell) => !others.includes(cell));
}
