// The exercise names a shape, and textbooks draw it in several ways.
import { range } from '../../../core/lists.ts';
import { readDrawing, rowsOf } from '../../shapes/drawing.ts';
import type { ShapeName } from '../../shapes/shapes.ts';

export interface Form {
  /** Follows "the pyramid". */
  name: string;
  /** It fits inside the usual form, so no stars that touch it are taken for a banner. */
  isSmall?: boolean;
  /** The ways to draw it for the numbers typed. */
  pictures(size: number, second: number): string[][];
}

const POINTED: readonly ShapeName[] = ['pyramid', 'inverted-pyramid', 'diamond', 'hourglass'];

function diagonals(side: number): string[] {
  const cell = (row: number, column: number): string => (column === row || column + row === side - 1 ? '*' : ' ');
  return range(side).map((row) => range(side).reduce((line, column) => line + cell(row, column), ''));
}

/** The arcade's own form comes first. */
export function formsOf(shape: ShapeName, hollow: boolean, hasTwoSides = false): Form[] {
  const draw = (measures: Record<string, number>): string[] => {
    const typed = Object.entries(measures).map(([name, value]) => [name, String(value)]);
    return rowsOf(readDrawing({ shape, hollow: hollow ? 'yes' : 'no', ...Object.fromEntries(typed) }), ' ');
  };
  const form = (name: string, rows: (size: number, second: number) => string[]): Form => ({
    name,
    pictures: (size, second) => [rows(size, second)],
  });
  const own = (size: number): string[] => draw({ size });
  // An even width has no middle, so either neighbor will do.
  const byWidth: Form = {
    name: 'whose size is its width',
    isSmall: true,
    pictures: (width) => [own((width + 1) >> 1), own((width + 2) >> 1)],
  };

  if (hasTwoSides) {
    return [
      form('by rows, then columns', (height, width) => draw({ height, width })),
      form('by columns, then rows', (width, height) => draw({ height, width })),
    ];
  }
  if (shape === 'rectangle') {
    return [
      form('twice as wide as its size', own),
      form('twice as tall as its size', (width) => draw({ width, height: 2 * width })),
    ];
  }
  const usual = form('as the arcade draws it', own);
  if (POINTED.includes(shape)) {
    const spaced = (size: number): string[] => own(size).map((row) => row.replaceAll('**', '* '));
    return [usual, form('with a space between its stars', spaced), byWidth];
  }
  if (shape !== 'cross' || hollow) return [usual];
  const xs = [form('as an X', (size) => diagonals(2 * size - 1)), form('as an X whose size is its width', diagonals)];
  return [usual, byWidth, ...xs];
}
