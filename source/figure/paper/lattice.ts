// The printed lines of a figure: its grid, its boxes, and the walls of its regions or cages.
import { range } from '../../core/lists.ts';
import { OUTSIDE, spaceOf, TOWARD } from '../../engine/space.ts';
import type { Figure } from '../figure.ts';
import { BLACK, circle, DARK, filled, LIGHT, line, MIDDLE, rectangle, type Shape, stroked } from './shapes.ts';

/** The widths of lines, in cells. */
export interface Weights {
  thin: number;
  heavy: number;
}

/** The side of a cell that stands apart. The rest of its room is for signs. */
export const OPEN_CELL = 0.7;
/** How far within its cells a cage's dashed outline runs. */
const CAGE_INSET = 0.09;

/** Lines grow with the cell, but stay visible on a small one and slim on a large one. */
export function weightsFor(cellPoints: number): Weights {
  return { thin: (0.25 + cellPoints / 100) / cellPoints, heavy: (0.6 + cellPoints / 20) / cellPoints };
}

export function sideAlong(figure: Figure, edge: number): string {
  const space = spaceOf(figure);
  const [from, to] = space.endsOf(edge);
  return line(space.xOf(from) / 2, space.yOf(from) / 2, space.xOf(to) / 2, space.yOf(to) / 2);
}

/** The lines within the frame, after each so many columns and rows. */
function rules({ rows, columns }: Figure, across = 1, down = across): string[] {
  const places = (count: number, step: number): number[] => range(count - 1, 1).filter((place) => place % step === 0);
  return [
    ...places(columns, across).map((x) => line(x, 0, x, rows)),
    ...places(rows, down).map((y) => line(0, y, columns, y)),
  ];
}

function regionWalls(figure: Figure): string[] {
  const space = spaceOf(figure);
  return space.edges.flatMap((edge) => {
    const [before, after] = space.cellsBeside(edge);
    const isWall =
      before !== OUTSIDE && after !== OUTSIDE && figure.cells[before]?.region !== figure.cells[after]?.region;
    return isWall ? sideAlong(figure, edge) : [];
  });
}

/** Each side of a cage is drawn cell by cell. It stops short at an outer corner, and runs on to meet an inner one. */
function cageOutlines(figure: Figure): string[] {
  const space = spaceOf(figure);
  const reach = 0.5 - CAGE_INSET;
  return figure.cells.flatMap(({ region }, cell) => {
    const isOwn = (x: number, y: number): boolean => figure.cells[space.beside(cell, 2 * x, 2 * y)]?.region === region;
    return TOWARD.filter(([x, y]) => !isOwn(x, y)).map(([x, y]) => {
      const endToward = (alongX: number, alongY: number): [number, number] => {
        const length = !isOwn(alongX, alongY) ? reach : isOwn(alongX + x, alongY + y) ? 0.5 + CAGE_INSET : 0.5;
        return [space.xOf(cell) / 2 + x * reach + alongX * length, space.yOf(cell) / 2 + y * reach + alongY * length];
      };
      return line(...endToward(-y, x), ...endToward(y, -x));
    });
  });
}

/** Boxes take the heavy lines, so regions among them are dashed. */
export function hasDashedCages({ box, cells }: Figure): boolean {
  return box !== undefined && cells[0]?.region !== undefined;
}

export function latticeShapes(figure: Figure, { thin, heavy }: Weights): Shape[] {
  const { lattice, rows, columns, box, cells, edges, holds } = figure;
  const space = spaceOf(figure);
  const frame: Shape = { path: rectangle(0, 0, columns, rows), stroke: { width: heavy } };
  if (lattice === 'open') {
    const corner = (half: number): number => (half - OPEN_CELL) / 2;
    const squares = space.cells.map((cell) => rectangle(corner(space.xOf(cell)), corner(space.yOf(cell)), OPEN_CELL));
    return stroked(squares, { width: 1.5 * thin });
  }
  if (lattice === 'dots') {
    // Within a printed frame the player cuts the grid up, and needs to see its cells.
    const isFramed = edges?.get(space.edges[0] as number)?.stroke === 'wall';
    if (isFramed) return stroked(rules(figure), { width: thin, gray: MIDDLE, dash: 1 / 12 });
    return filled(
      space.corners.map((corner) => circle(space.xOf(corner) / 2, space.yOf(corner) / 2, 0.8 * heavy)),
      BLACK,
    );
  }
  if (lattice === 'centers') {
    if (!cells.some(({ isIsland }) => isIsland))
      return [...stroked(rules(figure), { width: thin, gray: MIDDLE }), frame];
    const guides = [
      ...range(rows).map((row) => line(0.5, row + 0.5, columns - 0.5, row + 0.5)),
      ...range(columns).map((column) => line(column + 0.5, 0.5, column + 0.5, rows - 0.5)),
    ];
    return stroked(guides, { width: thin, gray: LIGHT, dash: 1 / 24 });
  }
  return [
    ...stroked(rules(figure), { width: thin, gray: cells[0]?.region === undefined ? DARK : MIDDLE }),
    // Among marks, boxes are only a help in counting.
    ...stroked(box ? rules(figure, box, figure.boxHeight) : [], { width: holds === 'digits' ? heavy : 0.7 * heavy }),
    ...(hasDashedCages(figure)
      ? stroked(cageOutlines(figure), { width: thin, dash: 1 / 16 })
      : stroked(regionWalls(figure), { width: heavy })),
    frame,
  ];
}
