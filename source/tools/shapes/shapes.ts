/**
 * A shape is two nested loops and a condition, written in the arithmetic that C++, Python and JavaScript share.
 * The picture, the step-through and the snippets all come from this text, so none can drift from the others.
 * `row` and `col` count from 1, and `n` is the size.
 */
export interface Shape {
  rows: string;
  columns: string;
  /** It has a `width` and a `height` in place of `n`. Unless given, they are `n` times this, and `n`. */
  aspect?: number;
  /** Worked out for each cell, in this order. */
  locals?: Readonly<Record<string, string>>;
  /** A cell is drawn if any of these holds. */
  solid: readonly string[];
  /** The same for the outline. Absent where the shape is all outline. */
  hollow?: readonly string[];
}

const SQUARE = { rows: 'n', columns: 'n' };
const WIDE = { rows: 'n', columns: '2*n - 1' };
const CENTERED = { rows: '2*n - 1', columns: '2*n - 1' };
const FREE = { rows: 'height', columns: 'width' };

export const SHAPES = {
  line: { rows: '1', columns: 'n', solid: ['col <= n'] },
  square: { ...SQUARE, solid: ['col <= n'], hollow: ['row == 1', 'row == n', 'col == 1', 'col == n'] },
  rectangle: {
    ...FREE,
    aspect: 2,
    solid: ['col <= width'],
    hollow: ['row == 1', 'row == height', 'col == 1', 'col == width'],
  },
  triangle: { ...SQUARE, solid: ['col <= row'], hollow: ['col == 1', 'col == row', 'row == n'] },
  'inverted-triangle': {
    ...SQUARE,
    solid: ['col <= n - row + 1'],
    hollow: ['row == 1', 'col == 1', 'col == n - row + 1'],
  },
  'right-triangle': { ...SQUARE, solid: ['col > n - row'], hollow: ['col == n - row + 1', 'col == n', 'row == n'] },
  'inverted-right': { ...SQUARE, solid: ['col >= row'], hollow: ['row == 1', 'col == row', 'col == n'] },
  pyramid: { ...WIDE, solid: ['abs(col - n) < row'], hollow: ['abs(col - n) == row - 1', 'row == n'] },
  'inverted-pyramid': { ...WIDE, solid: ['abs(col - n) <= n - row'], hollow: ['row == 1', 'abs(col - n) == n - row'] },
  diamond: {
    ...CENTERED,
    solid: ['abs(row - n) + abs(col - n) < n'],
    hollow: ['abs(row - n) + abs(col - n) == n - 1'],
  },
  hourglass: {
    ...CENTERED,
    solid: ['abs(col - n) <= abs(row - n)'],
    hollow: ['abs(col - n) == abs(row - n)', 'abs(row - n) == n - 1'],
  },
  cross: {
    ...CENTERED,
    solid: ['row == n', 'col == n'],
    hollow: ['row == n && col != n', 'col == n && row != n', 'n == 1'],
  },
  checkerboard: { ...FREE, aspect: 1, solid: ['(row + col) % 2 == 0'] },
  // A cell is about twice as tall as it is wide, so y counts two for each row. Inside a circle d is negative, and
  // it grows by 2x + 1 with a step sideways, or by 4y + 4 with a step away from the middle row.
  circle: {
    rows: '2*n - 1',
    columns: '4*n - 3',
    locals: { x: 'abs(col - 2*n + 1)', y: '2 * abs(row - n)', d: 'x*x + y*y - (2*n - 1) * (2*n - 1)' },
    solid: ['d < 0'],
    hollow: ['d < 0 && d + max(2*x + 1, 4*y + 4) >= 0'],
  },
  // Two half circles, mirrored about the middle column, on top of a triangle.
  heart: {
    rows: 'n + n / 2',
    columns: '4*n - 1',
    locals: { x: 'abs(col - 2*n)', y: '2*row - n - 1', d: '(x - n) * (x - n) + y*y - n*n' },
    solid: ['y < 0 && d <= 0', 'y >= 0 && x + y < 2*n'],
    hollow: [
      'y < 0 && d <= 0 && d + max(2*abs(x - n) + 1, 4 - 4*y) > 0',
      'y >= 0 && x + y < 2*n && x + y >= 2*n - 2',
      'y >= 0 && y < 2 && x + y < 2*n && d > 4*y - 4',
    ],
  },
} satisfies Record<string, Shape>;

export type ShapeName = keyof typeof SHAPES;

/** A shape at one size. */
export interface SizedShape {
  name: ShapeName;
  shape: Shape;
  size: number;
  height: number;
  width: number;
  condition: readonly string[];
  isDrawn(row: number, column: number): boolean;
}

interface SizeOptions {
  hollow?: boolean;
  width?: number;
  height?: number;
}

type Measured = Pick<SizedShape, 'shape' | 'size' | 'height' | 'width'>;

/** Only text from the table above is ever compiled. The largest circle has eight million cells to decide. */
export function formula<Value>(
  { shape, size, height, width }: Measured,
  expression: string,
): (row: number, column: number) => Value {
  const locals = Object.entries(shape.locals ?? {}).map(([name, value]) => `const ${name} = ${value};`);
  const body = `return (row, col) => { ${locals.join(' ')} return ${expression}; }`;
  return new Function('n', 'height', 'width', 'abs', 'max', body)(size, height, width, Math.abs, Math.max);
}

export function sizedShape(name: ShapeName, size: number, options: SizeOptions = {}): SizedShape {
  const shape: Shape = SHAPES[name];
  const asked = { shape, size, height: options.height ?? size, width: options.width ?? size * (shape.aspect ?? 1) };
  const measure = (expression: string): number => Math.floor(formula<number>(asked, expression)(1, 1));
  const measured = { shape, size, height: measure(shape.rows), width: measure(shape.columns) };
  const condition = (options.hollow && shape.hollow) || shape.solid;
  return { name, ...measured, condition, isDrawn: formula(measured, condition.join(' || ')) };
}
