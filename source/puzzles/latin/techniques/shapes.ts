// The chains that solvers know by name.
import { aDigit } from '../../../core/words.ts';
import type { Shape } from './chains.ts';
import type { Link } from './links.ts';

function axisOf({ house }: Link): string {
  return house?.line?.axis ?? 'box';
}

function keepsDigit(link: Link, before: readonly Link[]): boolean {
  return link.on.digit === (before[0] ?? link).on.digit;
}

/** Two links on one digit, in houses that are so related. */
function twoHouses(kinds: Shape['kinds'], are: (one: Link, other: Link) => boolean): Shape {
  return {
    kinds,
    mostLinks: 2,
    allows: (link, before) => keepsDigit(link, before) && (!before[0] || are(before[0], link)),
    is: ({ length }) => length === 2,
    nudge: ([one, other]) => `Look at where ${one?.on.digit} can go in ${one?.house?.name} and ${other?.house?.name}.`,
  };
}

function areLines(one: Link, other: Link): boolean {
  return axisOf(one) !== 'box' && axisOf(other) !== 'box';
}

/** Whether some cells all lie in one row, or else in one column. A link's house tells the size of the grid. */
function areInOne(axis: string, cells: readonly number[], { cells: { length: size } }: Link): boolean {
  return new Set(cells.map((cell) => (axis === 'row' ? Math.floor(cell / size) : cell % size))).size === 1;
}

/** Whether a link along a line is joined to the next by a line across it. */
function areJoinedAcross(one: Link, other: Link): boolean {
  return areInOne(axisOf(one) === 'row' ? 'column' : 'row', [...one.on.cells, ...other.off.cells], one);
}

export const SKYSCRAPER = twoHouses(
  ['places'],
  (one, other) => areLines(one, other) && axisOf(one) === axisOf(other) && areJoinedAcross(one, other),
);

export const KITE = twoHouses(
  ['places'],
  (one, other) =>
    areLines(one, other) &&
    axisOf(one) !== axisOf(other) &&
    !one.cells.includes(other.off.cells[0] as number) &&
    !areJoinedAcross(one, other),
);

export const EMPTY_RECTANGLE = twoHouses(
  ['places', 'groups'],
  (one, other) =>
    one.kind === 'places' &&
    axisOf(one) !== 'box' &&
    axisOf(other) === 'box' &&
    areJoinedAcross(one, other) &&
    areInOne(axisOf(one), other.on.cells, one),
);

export const W_WING: Shape = {
  kinds: ['cell', 'places'],
  mostLinks: 3,
  allows: ({ kind, off, on }, [first, second]) => {
    if (!first) return kind === 'cell';
    return (
      off.digit === first.on.digit && (second ? kind === 'cell' && on.digit === first.off.digit : kind === 'places')
    );
  },
  is: ({ length }) => length === 3,
  nudge: ([first, second]) =>
    `Look for two cells with the same two digits left, and at where ${aDigit(Number(first?.on.digit))} can go in ${second?.house?.name}.`,
};

export const X_CHAIN: Shape = { kinds: ['places'], mostLinks: 4, isOpenEnded: true, allows: keepsDigit };
export const XY_CHAIN: Shape = { kinds: ['cell'], mostLinks: 5, isOpenEnded: true };
export const CHAIN: Shape = { kinds: ['cell', 'places'] };
export const GROUPED_CHAIN: Shape = { kinds: ['cell', 'places', 'groups'] };
export const ALS_XZ: Shape = { kinds: ['cell', 'set'], mostLinks: 2 };
export const ALS_CHAIN: Shape = { kinds: ['cell', 'places', 'groups', 'set'], mostLinks: 8, isOpenEnded: true };
