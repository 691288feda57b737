// Two cells are alike if they are on the same side of the loop, and otherwise unlike. That can be known before it is
// known which is inside: a line parts unlike cells, a cross joins like ones, and the count of lines at a corner does
// the same for diagonal neighbors. A flood fill along such links gives each linked group a pair of colors that differ
// only in their last bit, so the XOR of two cells' colors says how they are related.

import { range } from '../../core/lists.ts';
import { EITHER, type Findings, NO, type Options, type Rule, type Why, YES } from '../../engine/model.ts';
import { countOf, having } from '../../engine/rules/degree.ts';
import { OUTSIDE, SIDES, type Space, TOWARD } from '../../engine/space.ts';
import { atCorner } from './corner-words.ts';
import { ANY_AT_CORNER, cornerSite, numberIn, numberName, numberSite, ONE_AT_CORNER } from './numbers.ts';
import { parityOf, waysFrom, whyRelated } from './shading.ts';

type Pair = readonly [side: number, side: number];

/** Each two of a cell's sides. Two that meet do so at the corner that has the number of the first. */
const PAIRS: readonly Pair[] = [
  [0, 1],
  [1, 2],
  [2, 3],
  [3, 0],
  [0, 2],
  [1, 3],
];

/** What two cells' colors differ by: 0 if they are alike, 1 if they are unlike, and more if nothing links them. */
type Difference = (one: number, other: number) => number;

function coloringOf(space: Space, options: Options): Difference {
  const colors = new Int32Array(space.cells.length + 1);
  const ways = waysFrom(space);
  for (let first = OUTSIDE; first < space.cells.length; first++) {
    if (colors[first + 1]) continue;
    colors[first + 1] = 2 * (first + 2);
    for (const waiting = [first]; waiting.length > 0; ) {
      const cell = waiting.pop() as number;
      const onward = ways(cell);
      for (let at = 0; at < onward.length; at++) {
        const way = onward[at] as (typeof onward)[number];
        if (colors[way.beyond + 1]) continue;
        const parity = parityOf(way, options);
        if (parity < 0) continue;
        colors[way.beyond + 1] = (colors[cell + 1] as number) ^ parity;
        waiting.push(way.beyond);
      }
    }
  }
  return (one, other) => (colors[one + 1] as number) ^ (colors[other + 1] as number);
}

function sitesRead(space: Space): number[] {
  return [...space.edges, ...range(5 * space.cells.length, numberSite(space, 0))];
}

/** The edge between two linked cells is decided. */
export function linkedCells(space: Space, technique: string): Rule {
  const pairs = space.edges.map((edge) => space.cellsBeside(edge));
  return {
    technique,
    parts: [sitesRead(space)],
    look(_, options, found) {
      const difference = coloringOf(space, options);
      for (let at = 0; at < pairs.length; at++) {
        const edge = space.edges[at] as number;
        if (options[edge] !== EITHER) continue;
        const pair = pairs[at] as [number, number];
        const differ = difference(pair[0], pair[1]);
        if (differ > 1) continue;
        found.enter(edge, differ ? YES : NO);
        found.step(() => whyRelated(space, options, pair, differ));
      }
    },
  };
}

/** Two sides of a number that face linked cells hold exactly one line between them, or else both or neither. */
export function linkedNeighbors(space: Space, technique: string): Rule {
  const sidesOfEach = space.cells.map((cell) => space.around(cell));
  const beyondEach = space.cells.map((cell) => TOWARD.map(([x, y]) => space.beside(cell, 2 * x, 2 * y)));

  function isLinked(cell: number, pair: Pair, options: Options, difference: Difference): boolean {
    const sides = sidesOfEach[cell] as number[];
    if (options[sides[pair[0]] as number] !== EITHER || options[sides[pair[1]] as number] !== EITHER) return false;
    const beyond = beyondEach[cell] as number[];
    return beyond[pair[0]] !== beyond[pair[1]] && difference(beyond[pair[0]] as number, beyond[pair[1]] as number) <= 1;
  }

  function lookAt(cell: number, pair: Pair, options: Options, found: Findings, difference: Difference): void {
    const beyond = beyondEach[cell] as number[];
    const sides = sidesOfEach[cell] as number[];
    const open = countOf(sides, options, EITHER);
    const needed = numberIn(space, options, cell) - countOf(sides, options, YES);
    const one = beyond[pair[0]] as number;
    const other = beyond[pair[1]] as number;
    const differ = difference(one, other);
    const name = (): string => numberName(space, options, cell);
    const related = (): Why => ({
      ...whyRelated(space, options, [one, other], differ),
      nudge: `Compare the cells round ${name()}: which are on the same side of the loop?`,
      area: [cell, ...space.neighborsOf(cell)],
    });
    if (needed === 1 || open - needed === 1) {
      // One line is still needed, or one side can still be spared. An unlike pair takes it, and a like pair cannot.
      const scarce = needed === 1 ? YES : NO;
      for (let side = 0; side < 4; side++)
        if (options[sides[side] as number] === EITHER && pair.includes(side) !== (differ === 1))
          found.enter(sides[side] as number, EITHER ^ scarce);
      found.step(() => {
        const { facts, clues = [], lead = [], because, ...nudging } = related();
        const holds = `${differ ? 'a line on exactly one' : 'lines on both or neither'} of its ${pair.map((side) => SIDES[side]).join(' and ')}`;
        const more = having(sides, options, scarce).length > 0 ? 'more ' : '';
        return {
          ...nudging,
          facts: [...facts, ...having(sides, options, scarce)],
          clues: [cell, ...clues],
          lead: [...lead, { because: `${because}, so ${name()} has ${holds}`, clues: [cell, ...clues] }],
          because: scarce === YES ? `it needs just one ${more}line` : `it can spare just one ${more}side`,
        };
      });
    } else if ((pair[1] - pair[0]) % 2 !== 0) {
      const left = differ ? ONE_AT_CORNER : ANY_AT_CORNER ^ ONE_AT_CORNER;
      found.ruleOut(cornerSite(space, cell, pair[0]), ~left);
      found.step(() => ({ ...related(), so: `${name()} has ${atCorner({ place: 4 + pair[0], left })}` }));
    }
  }
  return {
    technique,
    parts: [sitesRead(space)],
    look(_, options, found) {
      const difference = coloringOf(space, options);
      for (const cell of space.cells) {
        if (numberIn(space, options, cell) <= 0 || countOf(sidesOfEach[cell] as number[], options, EITHER) < 2)
          continue;
        for (const pair of PAIRS)
          if (isLinked(cell, pair, options, difference)) lookAt(cell, pair, options, found, difference);
      }
    },
  };
}
