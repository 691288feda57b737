import type { Paint } from '../theme.ts';

/** What lies in the gutter between two cells. */
export interface Edge {
  /** A seam is a light line that stops short of heavy ones, for when the two differ in color. */
  line?: 'seam' | 'light' | 'heavy';
  /** Drawn in the middle, in place of the line there. It is plain text, no wider than its space. */
  sign?: string;
  /** Colors the line and the sign. */
  ink?: Paint;
  /** Colors the sign, where it differs from the line. */
  signInk?: Paint;
  /** Colors the background. */
  ground?: Paint;
}

export function areAlike(one: Edge, other: Edge): boolean {
  return (
    one.ground === other.ground &&
    one.line === other.line &&
    one.ink === other.ink &&
    one.sign === other.sign &&
    one.signInk === other.signInk
  );
}

/** Indexed by the weights of the arms going up, down, left and right, as the digits of a number in base 3. */
export const JUNCTIONS = ' ╶╺╴─╼╸╾━╷┌┍┐┬┮┑┭┯╻┎┏┒┰┲┓┱┳╵└┕┘┴┶┙┵┷│├┝┤┼┾┥┽┿╽┟┢┧╁╆┪╅╈╹┖┗┚┸┺┛┹┻╿┞┡┦╀╄┩╃╇┃┠┣┨╂╊┫╉╋';

function weightOf(edge: Edge | undefined): number {
  return edge?.line === 'heavy' ? 2 : edge?.line ? 1 : 0;
}

function flat(edge: Edge | undefined, width: number): string {
  return JUNCTIONS.charAt(weightOf(edge) * 4).repeat(width);
}

function painted(text: string, ink?: Paint, ground?: Paint): string {
  const inked = ink ? ink(text) : text;
  return ground ? ground(inked) : inked;
}

/** Puts text in the middle of a width. */
function amid(width: number, text: string, left: string, right = left): string {
  const spare = width - text.length;
  return left.repeat(spare >> 1) + text + right.repeat(spare - (spare >> 1));
}

/** A sign in the middle of a stretch of line or space. */
function signed({ sign = '', ink, signInk = ink, ground }: Edge, width: number, rest: string): string {
  const spare = width - sign.length;
  const side = (length: number): string => painted(rest.repeat(length), ink);
  return painted(side(spare >> 1) + painted(sign, signInk) + side(spare - (spare >> 1)), undefined, ground);
}

/** One line of the gutter between a cell and the one to its right. */
export function uprightEdge(edge: Edge | undefined, width: number, isMiddle: boolean): string {
  if (isMiddle && edge?.sign) return signed(edge, width, ' ');
  return painted(amid(width, JUNCTIONS.charAt(weightOf(edge) * 36), ' '), edge?.ink, edge?.ground);
}

/** One line of the gutter between a cell and the one under it. */
export function flatEdge(edge: Edge | undefined, width: number, isMiddle: boolean): string {
  if (isMiddle && edge?.sign) return signed(edge, width, flat(edge, 1));
  return painted(flat(isMiddle ? edge : undefined, width), edge?.ink, edge?.ground);
}

export type Arms = readonly [up?: Edge, down?: Edge, left?: Edge, right?: Edge];

/** One line of the place where gutters cross. It has a ground only if all four arms do. */
export function junction(arms: Arms, width: number, row: number, middle: number): string {
  const heavy = arms.find((arm) => arm?.line === 'heavy');
  const joining = heavy ? arms.map((arm) => (arm?.line === 'seam' ? undefined : arm)) : [...arms];
  const [up, down, left, right] = joining;
  const index = joining.reduce((digits: number, arm) => digits * 3 + weightOf(arm), 0);
  const text =
    row === middle
      ? amid(width, JUNCTIONS.charAt(index), flat(left, 1), flat(right, 1))
      : amid(width, JUNCTIONS.charAt(weightOf(row < middle ? up : down) * 36), ' ');
  const heaviest = heavy ?? arms.find((arm) => arm?.line);
  return painted(text, heaviest?.ink, arms.every((arm) => arm?.ground) ? up?.ground : undefined);
}
