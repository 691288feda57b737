import type { Hue } from '../../../ui/theme.ts';
import type { Picture } from '../../kit/puzzle.ts';

/** A square picture, with a set of columns as bits for each row. */
export type Rows = readonly number[];

/** An icon on a grid, as the build draws it. */
export interface Drawing {
  name: string;
  backdrop: Hue;
  /** The cells that it covers. */
  shape: Rows;
  /** The cells that are left empty unless they are on the shape's rim. */
  hollow: Rows;
  /** The cells that it covers about half of, so that it looks as well with them as without. */
  loose: readonly number[];
  /** For each cell that is in the shape or loose. */
  hues: readonly (Hue | undefined)[];
}

export function has(rows: Rows, cell: number): boolean {
  return (((rows[Math.floor(cell / rows.length)] as number) >> (cell % rows.length)) & 1) === 1;
}

/** With one cell added to the shape, or taken from it. */
export function toggled(drawing: Drawing, cell: number): Drawing {
  const { shape } = drawing;
  const row = Math.floor(cell / shape.length);
  return { ...drawing, shape: shape.with(row, (shape[row] as number) ^ (1 << (cell % shape.length))) };
}

/** The loose cells at a bend of the rim. Toggling any other would leave a bump or a notch. */
export function cornersOf({ shape, loose }: Drawing): number[] {
  return loose.filter((cell) => {
    const [row, column] = [Math.floor(cell / shape.length), cell % shape.length];
    const bits = shape[row] as number;
    const sides = ((bits << 1) ^ (bits >> 1)) & ((shape[row - 1] ?? 0) ^ (shape[row + 1] ?? 0));
    return (sides >> column) & 1;
  });
}

/** The cells that are not on the rim. */
export function insideOf(shape: Rows): Rows {
  return shape.map((bits, row) => bits & (bits << 1) & (bits >> 1) & (shape[row - 1] ?? 0) & (shape[row + 1] ?? 0));
}

/** The cells to fill. */
export function inkOf({ shape, hollow }: Drawing): Rows {
  return insideOf(shape).map((inside, row) => (shape[row] as number) & ~(inside & (hollow[row] as number)));
}

export function pictureOf({ name, backdrop, shape, hues }: Drawing): Picture {
  return { name, backdrop, hues: hues.map((hue, cell) => (has(shape, cell) ? hue : undefined)) };
}
