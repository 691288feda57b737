// What is drawn on paper, as plain data. Lengths are points from the top left, or cells within a painted figure.

/** From 0, black, to 1, white. */
export type Gray = number;

export const [BLACK, DARK, MIDDLE, LIGHT, FAINT, WHITE]: [Gray, Gray, Gray, Gray, Gray, Gray] = [
  0, 0.3, 0.5, 0.7, 0.88, 1,
];

export interface Stroke {
  width: number;
  gray?: Gray;
  /** The length of a dash, and of the gap after it. */
  dash?: number;
  /** Its ends and corners are square unless this is set. */
  isRound?: boolean;
}

export interface Path {
  /** In the notation of SVG. */
  path: string;
  fill?: Gray;
  stroke?: Stroke;
}

export interface Font {
  size: number;
  isBold?: boolean;
}

/** One line, whose baseline is at `y`. */
export interface Text extends Font {
  text: string;
  x: number;
  y: number;
  gray?: Gray;
  /** Which part of it is at `x`. The default is its start. */
  anchor?: 'middle' | 'end';
}

export interface Group {
  x: number;
  y: number;
  scale?: number;
  shapes: readonly Shape[];
}

export type Shape = Path | Text | Group;

/** Half the height of a digit, as a share of its font's size. */
const HALF_A_DIGIT = 0.35;

export function line(x: number, y: number, toX: number, toY: number): string {
  return `M${x} ${y}L${toX} ${toY}`;
}

export function rectangle(x: number, y: number, width: number, height = width): string {
  return `M${x} ${y}h${width}v${height}h${-width}Z`;
}

export function circle(x: number, y: number, radius: number): string {
  const half = (across: number): string => `a${radius} ${radius} 0 1 0 ${across} 0`;
  return `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}Z`;
}

/** Several lines as one shape, or no shape if there are none. */
export function stroked(parts: readonly string[], stroke: Stroke): Shape[] {
  return parts.length > 0 ? [{ path: parts.join(''), stroke }] : [];
}

export function filled(parts: readonly string[], fill: Gray): Shape[] {
  return parts.length > 0 ? [{ path: parts.join(''), fill }] : [];
}

export function numberAt(number: number | string, x: number, y: number, look: Font & Pick<Text, 'gray'>): Text {
  return { ...look, text: String(number), x, y: y + HALF_A_DIGIT * look.size, anchor: 'middle' };
}
