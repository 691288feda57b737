// Paints any figure in black and white. It draws a puzzle and its solution, and none of a player's notes.
import { spaceOf } from '../../engine/space.ts';
import type { Cell, Edge, Figure } from '../figure.ts';
import { namedCells } from '../regions.ts';
import { EMBLEMS, signShapes } from './emblems.ts';
import { hasDashedCages, latticeShapes, OPEN_CELL, sideAlong, type Weights, weightsFor } from './lattice.ts';
import { depthOf, marginShapes } from './margins.ts';
import {
  BLACK,
  circle,
  FAINT,
  filled,
  type Gray,
  type Group,
  line,
  MIDDLE,
  numberAt,
  rectangle,
  type Shape,
  stroked,
  WHITE,
} from './shapes.ts';

const LABEL_SIZE = 0.27;
/** The width of a digit, as a share of its font's size. */
const DIGIT_WIDTH = 0.56;
const BRIDGES_APART = 0.2;

/** A figure's size with its margins, in cells. */
export function extentOf(figure: Figure): { width: number; height: number } {
  return {
    width: depthOf(figure, 'left') + figure.columns + depthOf(figure, 'right'),
    height: depthOf(figure, 'top') + figure.rows + depthOf(figure, 'bottom'),
  };
}

function groundOf({ ground, shade, emblem, isGiven }: Cell): Gray | undefined {
  if (ground === 'block' || shade === 'solid') return BLACK;
  return shade === 'inside' || shade === 'covered' || (emblem && isGiven) ? FAINT : undefined;
}

function groundShapes({ cells, columns }: Figure): Shape[] {
  const squares = (gray: Gray): string[] =>
    cells.flatMap((cell, site) =>
      groundOf(cell) === gray ? rectangle(site % columns, Math.floor(site / columns), 1) : [],
    );
  return [FAINT, BLACK].flatMap((gray) => filled(squares(gray), gray));
}

function strokeShapes(figure: Figure, { heavy }: Weights): Shape[] {
  const space = spaceOf(figure);
  const drawn = (wanted: Edge['stroke']): number[] =>
    [...(figure.edges ?? [])].flatMap(([site, { stroke }]) => (stroke === wanted ? site : []));
  const sides = (stroke: Edge['stroke']): string[] => drawn(stroke).map((edge) => sideAlong(figure, edge));
  if (figure.lattice !== 'centers')
    return stroked([...sides('wall'), ...sides('line')], { width: heavy, isRound: true });

  const link = (edge: number, aside = 0): string => {
    const [from] = space.cellsBeside(edge);
    const [x, y, span] = [space.xOf(from) / 2, space.yOf(from) / 2, figure.edges?.get(edge)?.span ?? 1];
    return space.isFlat(edge) ? line(x + aside, y, x + aside, y + span) : line(x, y + aside, x + span, y + aside);
  };
  const links = [
    ...drawn('line').map((edge) => link(edge)),
    ...drawn('double').flatMap((edge) => [link(edge, -BRIDGES_APART / 2), link(edge, BRIDGES_APART / 2)]),
  ];
  // A band is wide and gray, so that it is not taken for a wall.
  const pen = figure.cells.some(({ band }) => band) ? { width: 0.24, gray: MIDDLE } : { width: heavy };
  return [
    ...stroked(links, { ...pen, isRound: true }),
    ...stroked(sides('wall'), { width: 1.8 * heavy, isRound: true }),
  ];
}

function numberShapes(figure: Figure, cell: Cell, x: number, y: number): Shape[] {
  const { number, isGiven, isIsland, disc } = cell;
  if (number === undefined) return [];
  const isOnBlack = groundOf(cell) === BLACK || disc === 'black';
  const room = figure.lattice === 'open' ? OPEN_CELL : isIsland || disc ? 0.8 : 1;
  // Among cages a digit keeps clear of the labels.
  const isCaged = cell.region !== undefined;
  const size = room * Math.min(isCaged ? 0.52 : 0.62, 0.7 / (DIGIT_WIDTH * String(number).length));
  const isBold = isGiven || isOnBlack || disc !== undefined;
  return [numberAt(number, x, y + (isCaged ? 0.09 : 0), { size, isBold, gray: isOnBlack ? WHITE : BLACK })];
}

function discShapes({ disc, isIsland, number }: Cell, x: number, y: number, { thin }: Weights): Shape[] {
  if (!disc && !isIsland) return [];
  const path = circle(x, y, isIsland ? 0.42 : number === undefined ? 0.32 : 0.36);
  // A line shows through an empty ring.
  const fill = disc === 'black' ? BLACK : number === undefined ? undefined : WHITE;
  return [{ path, fill, stroke: { width: 2 * thin } }];
}

/** Small print in a cell's top left corner, where it breaks a dashed outline. In bold, ÷ would look like +. */
function labelShapes(figure: Figure, text: string, x: number, y: number): Shape[] {
  const size = Math.min(LABEL_SIZE, 0.85 / (DIGIT_WIDTH * text.length));
  const gap = rectangle(x + 0.05, y + 0.05, DIGIT_WIDTH * size * text.length + 0.06, size + 0.02);
  return [
    ...filled(hasDashedCages(figure) ? [gap] : [], WHITE),
    { text, x: x + 0.075, y: y + 0.08 + 0.75 * size, size },
  ];
}

/** Walls are enough to tell regions apart, unless one is in several pieces. */
function regionLetters(figure: Figure): Map<number, string | undefined> {
  const { regionNames, cells } = figure;
  const named = regionNames ? [...namedCells(figure)] : [];
  const isScattered = named.length > (regionNames?.length ?? 0);
  return new Map(isScattered ? named.map((site) => [site, regionNames?.[cells[site]?.region ?? 0]]) : []);
}

/** The figure with the top left of its extent at `x`, `y`, and cells of so many points. */
export function paint(figure: Figure, x: number, y: number, cellPoints: number): Group {
  const [space, weights, letters] = [spaceOf(figure), weightsFor(cellPoints), regionLetters(figure)];
  const at = (site: number, shapes: readonly Shape[]): Group => ({
    x: space.xOf(site) / 2,
    y: space.yOf(site) / 2,
    shapes,
  });
  const faces = figure.cells.flatMap((cell, site) => {
    const [middleX, middleY] = [space.xOf(site) / 2, space.yOf(site) / 2];
    const label = cell.label ?? letters.get(site);
    return [
      ...discShapes(cell, middleX, middleY, weights),
      ...(cell.emblem && cell.standing !== 'implied' ? [at(site, EMBLEMS[cell.emblem])] : []),
      ...(label ? labelShapes(figure, label, middleX - 0.5, middleY - 0.5) : []),
      ...numberShapes(figure, cell, middleX, middleY),
    ];
  });
  const signs = [...(figure.edges ?? [])].flatMap(([site, { sign }]) =>
    sign ? at(site, signShapes(sign, space.isFlat(site))) : [],
  );
  return {
    x: x + depthOf(figure, 'left') * cellPoints,
    y: y + depthOf(figure, 'top') * cellPoints,
    scale: cellPoints,
    shapes: [
      ...groundShapes(figure),
      ...marginShapes(figure, weights.thin),
      ...latticeShapes(figure, weights),
      ...strokeShapes(figure, weights),
      ...faces,
      ...signs,
    ],
  };
}
