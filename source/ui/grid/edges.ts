import type { Paint } from '../theme.ts';

/** What lies in the gutter between two cells. */
export interface Edge {
  line?: 'light' | 'heavy';
  /** Drawn in the middle, in place of the line there. It is plain text, no wider than its space. */
  sign?: string;
  /** Colors the line and the sign. */
  ink?: Paint;
  /** Colors the background. */
  ground?: Paint;
}

/** Indexed by the weights of the arms going up, down, left and right, as the digits of a number in base 3. */
const JUNCTIONS = ' ╶╺╴─╼╸╾━╷┌┍┐┬┮┑┭┯╻┎┏┒┰┲┓┱┳╵└┕┘┴┶┙┵┷│├┝┤┼┾┥┽┿╽┟┢┧╁╆┪╅╈╹┖┗┚┸┺┛┹┻╿┞┡┦╀╄┩╃╇┃┠┣┨╂╊┫╉╋';

function weightOf(edge: Edge | undefined): number {
  return edge?.line === 'heavy' ? 2 : edge?.line === 'light' ? 1 : 0;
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

/** One line of the gutter between a cell and the one to its right. */
export function uprightEdge(edge: Edge | undefined, width: number, isMiddle: boolean): string {
  const glyph = (isMiddle && edge?.sign) || JUNCTIONS.charAt(weightOf(edge) * 36);
  return painted(amid(width, glyph, ' '), edge?.ink, edge?.ground);
}

/** One line of the gutter between a cell and the one under it. */
export function flatEdge(edge: Edge | undefined, width: number, isMiddle: boolean): string {
  const text = isMiddle ? amid(width, edge?.sign ?? '', flat(edge, 1)) : ' '.repeat(width);
  return painted(text, edge?.ink, edge?.ground);
}

export type Arms = readonly [up?: Edge, down?: Edge, left?: Edge, right?: Edge];

/** One line of the place where gutters cross. It has a ground only if all four arms do. */
export function junction(arms: Arms, width: number, row: number, middle: number): string {
  const [up, down, left, right] = arms;
  const index = arms.reduce((digits: number, arm) => digits * 3 + weightOf(arm), 0);
  const text =
    row === middle
      ? amid(width, JUNCTIONS.charAt(index), flat(left, 1), flat(right, 1))
      : amid(width, JUNCTIONS.charAt(weightOf(row < middle ? up : down) * 36), ' ');
  const heaviest = arms.find((arm) => arm?.line === 'heavy') ?? arms.find((arm) => arm?.line);
  return painted(text, heaviest?.ink, arms.every((arm) => arm?.ground) ? up?.ground : undefined);
}
