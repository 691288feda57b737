// Small pictures, each round the point 0, 0 and made for a cell of side 1.
import { range } from '../../core/lists.ts';
import type { Emblem } from '../figure.ts';
import { BLACK, circle, LIGHT, line, numberAt, rectangle, type Shape, WHITE } from './shapes.ts';

const PEN = { width: 0.05, isRound: true };
const TURN = 2 * Math.PI;

/** The point so far from the center, at a share of a full turn from straight up. */
function around(share: number, distance: number): [x: number, y: number] {
  const tidy = (value: number): number => Math.round(1000 * distance * value) / 1000;
  return [tidy(Math.sin(share * TURN)), tidy(-Math.cos(share * TURN))];
}

function rays(from: number, to: number): string {
  return range(8)
    .map((ray) => line(...around(ray / 8, from), ...around(ray / 8, to)))
    .join('');
}

function cross(reach: number): string {
  return line(-reach, -reach, reach, reach) + line(reach, -reach, -reach, reach);
}

const STAR = range(10).map((point) => around(point / 10, point % 2 === 0 ? 0.37 : 0.15).join(' '));

export const EMBLEMS: Readonly<Record<Emblem, readonly Shape[]>> = {
  sun: [{ path: circle(0, 0, 0.155) + rays(0.235, 0.3), stroke: { ...PEN, width: 0.045 } }],
  moon: [{ path: 'M0.06 -0.27A0.275 0.275 0 1 0 0.26 0.11A0.22 0.22 0 0 1 0.06 -0.27Z', fill: BLACK }],
  star: [{ x: 0, y: 0.03, shapes: [{ path: `M${STAR.join('L')}Z`, fill: BLACK }] }],
  cross: [{ path: cross(0.14), stroke: PEN }],
  flag: [{ path: 'M-0.15 0.3V-0.3L0.25 -0.13L-0.15 0.04', fill: BLACK, stroke: PEN }],
  mine: [{ path: circle(0, 0, 0.2) + rays(0.2, 0.32), fill: BLACK, stroke: PEN }],
  bulb: [
    {
      path: 'M-0.1 0.15C-0.1 0.04 -0.22 0.02 -0.22 -0.12A0.22 0.22 0 0 1 0.22 -0.12C0.22 0.02 0.1 0.04 0.1 0.15Z',
      stroke: PEN,
    },
    { path: rectangle(-0.08, 0.19, 0.16, 0.12), fill: BLACK, stroke: PEN },
  ],
  tent: [
    { path: 'M0 -0.3L0.34 0.28H-0.34Z', fill: BLACK, stroke: PEN },
    { path: 'M0 -0.02L0.11 0.26H-0.11Z', fill: WHITE },
  ],
  tree: [
    { path: rectangle(-0.045, 0.1, 0.09, 0.26), fill: BLACK },
    {
      path: 'M-0.15 0.14A0.15 0.15 0 0 1 -0.18 -0.15A0.181 0.181 0 0 1 0.18 -0.15A0.15 0.15 0 0 1 0.15 0.14Z',
      fill: LIGHT,
      stroke: { ...PEN, width: 0.04 },
    },
  ],
};

/** A sign on an edge, on a white ground that breaks any line there. `<` and `>` are turned to suit a flat edge. */
export function signShapes(sign: string, isFlat: boolean): Shape[] {
  const stroke = { ...PEN, width: 0.035 };
  if (sign === '<' || sign === '>') {
    const tip = sign === '<' ? -0.055 : 0.055;
    const points = [
      [-tip, -0.1],
      [tip, 0],
      [-tip, 0.1],
    ].map((point) => (isFlat ? point.toReversed() : point).join(' '));
    return [{ path: `M${points.join('L')}`, stroke }];
  }
  const path = { '=': line(-0.09, -0.045, 0.09, -0.045) + line(-0.09, 0.045, 0.09, 0.045), '×': cross(0.075) }[sign];
  return [{ path: circle(0, 0, 0.155), fill: WHITE }, path ? { path, stroke } : numberAt(sign, 0, 0, { size: 0.3 })];
}
