/**
 * Each shape is two nested loops and one comparison. Rows and columns count from 1, and n is the size.
 * The step-through shows the same two sides that decide the cell, so the lesson cannot drift from the picture.
 */
export interface Shape {
  rows(n: number): number;
  columns(n: number): number;
  /** The comparison as a student would write it: left <= right. */
  condition: string;
  left(row: number, column: number, n: number): number;
  right(row: number, column: number, n: number): number;
}

const { abs, min } = Math;
const size = (n: number): number => n;
const odd = (n: number): number => 2 * n - 1;
const BY_COLUMN = { left: (_row: number, column: number): number => column };

export const SHAPES = {
  line: { rows: () => 1, columns: size, condition: 'col <= n', ...BY_COLUMN, right: (_row, _column, n) => n },
  square: { rows: size, columns: size, condition: 'col <= n', ...BY_COLUMN, right: (_row, _column, n) => n },
  rectangle: {
    rows: size,
    columns: (n) => 2 * n,
    condition: 'col <= 2*n',
    ...BY_COLUMN,
    right: (_row, _column, n) => 2 * n,
  },
  triangle: { rows: size, columns: size, condition: 'col <= row', ...BY_COLUMN, right: (row) => row },
  pyramid: {
    rows: size,
    columns: odd,
    condition: '|col-n| <= row-1',
    left: (_row, column, n) => abs(column - n),
    right: (row) => row - 1,
  },
  diamond: {
    rows: odd,
    columns: odd,
    condition: '|row-n| + |col-n| <= n-1',
    left: (row, column, n) => abs(row - n) + abs(column - n),
    right: (_row, _column, n) => n - 1,
  },
  hourglass: {
    rows: odd,
    columns: odd,
    condition: '|col-n| <= |row-n|',
    left: (_row, column, n) => abs(column - n),
    right: (row, _column, n) => abs(row - n),
  },
  cross: {
    rows: odd,
    columns: odd,
    condition: 'min(|row-n|, |col-n|) <= 0',
    left: (row, column, n) => min(abs(row - n), abs(column - n)),
    right: () => 0,
  },
  checkerboard: {
    rows: size,
    columns: size,
    condition: '(row+col) % 2 <= 0',
    left: (row, column) => (row + column) % 2,
    right: () => 0,
  },
  // A cell is about twice as tall as it is wide, so the round shapes take two columns for each row.
  circle: {
    rows: odd,
    columns: (n) => 4 * n - 3,
    condition: '(2*row-2*n)^2 + (col-2*n+1)^2 <= (2*n-1)^2 - 1',
    left: (row, column, n) => (2 * row - 2 * n) ** 2 + (column - 2 * n + 1) ** 2,
    right: (_row, _column, n) => (2 * n - 1) ** 2 - 1,
  },
  // Two half circles, mirrored about the middle column, on top of a triangle.
  heart: {
    rows: (n) => n + (n >> 1),
    columns: (n) => 4 * n - 1,
    condition: 'y<0 ? (x-n)^2+y^2 <= n^2 : x+y <= 2*n-1, where x=|col-2*n|, y=2*row-n-1',
    left(row, column, n) {
      const [x, y] = [abs(column - 2 * n), 2 * row - n - 1];
      return y < 0 ? (x - n) ** 2 + y ** 2 : x + y;
    },
    right: (row, _column, n) => (row <= n >> 1 ? n ** 2 : 2 * n - 1),
  },
} satisfies Record<string, Shape>;

export type ShapeName = keyof typeof SHAPES;
