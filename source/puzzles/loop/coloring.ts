// Two cells are alike if they are on the same side of the loop, and otherwise unlike. That can be known before it is
// known which is inside: a line parts unlike cells, a cross joins like ones, and the count of lines at a corner does
// the same for diagonal neighbors. Following such links gives each linked group a pair of colors that differ
// only in their last bit, so the XOR of two cells' colors says how they are related.

import { range } from '../../core/lists.ts';
import { rememberedWeakly } from '../../core/remembered.ts';
import { EITHER, type Findings, NO, type Options, type Rule, type Why, YES } from '../../engine/model.ts';
import { countOf, having } from '../../engine/rules/degree.ts';
import { SIDES, type Space, TOWARD } from '../../engine/space.ts';
import { atCorner } from './corner-words.ts';
import { ANY_AT_CORNER, cornerSite, numberIn, numberName, numberSite, ONE_AT_CORNER } from './numbers.ts';
import { everyWay, parityOf, type Way, whyRelated } from './shading.ts';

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

/** A union-find forest of the cells and OUTSIDE, each at one more than its number. */
class Coloring {
  /** Twice each one's parent, plus 1 if the two are unlike. */
  readonly #colors: Int32Array;
  readonly #ways: readonly Way[];

  constructor(space: Space) {
    this.#colors = new Int32Array(space.cells.length + 1);
    this.#ways = everyWay(space);
  }

  paint(options: Options): void {
    const colors = this.#colors;
    const ways = this.#ways;
    for (let at = 0; at < colors.length; at++) colors[at] = 2 * at;
    for (let at = 0; at < ways.length; at++) {
      const way = ways[at] as Way;
      const parity = parityOf(way, options);
      if (parity < 0) continue;
      const one = this.#colorAt(way.from + 1);
      const other = this.#colorAt(way.beyond + 1);
      if ((one ^ other) > 1)
        colors[Math.max(one, other) >> 1] = Math.min(one, other) ^ (Math.max(one, other) & 1) ^ parity;
    }
    for (let at = 0; at < colors.length; at++) colors[at] = this.#colorAt(at);
  }

  /** 0 if two cells are alike, 1 if they are unlike, and more if nothing links them. */
  difference(one: number, other: number): number {
    return (this.#colors[one + 1] as number) ^ (this.#colors[other + 1] as number);
  }

  #colorAt(at: number): number {
    const colors = this.#colors;
    let color = colors[at] as number;
    while (colors[color >> 1] !== (color & ~1)) color = (colors[color >> 1] as number) ^ (color & 1);
    return color;
  }
}

const coloringOn = rememberedWeakly((space: Space) => new Coloring(space));

function sitesRead(space: Space): number[] {
  return [...space.edges, ...range(5 * space.cells.length, numberSite(space, 0))];
}

/** Decides the edge between each two linked cells. */
function decideEdges(space: Space, options: Options, found: Findings, coloring: Coloring): void {
  const ways = everyWay(space);
  for (let at = 0; at < space.edges.length; at++) {
    const { site, from, beyond } = ways[at] as Way;
    if (options[site] !== EITHER) continue;
    const differ = coloring.difference(from, beyond);
    if (differ > 1) continue;
    found.enter(site, differ ? YES : NO);
    found.step(explaining(space, options, [from, beyond], differ));
  }
}

const explaining = (space: Space, options: Options, cells: readonly number[], differ: number) => (): Why =>
  whyRelated(space, options, cells, differ);

export function linkedCells(space: Space, technique: string, coveredBy: string): Rule {
  const coloring = coloringOn(space);
  return {
    technique,
    coveredBy,
    parts: [sitesRead(space)],
    look(_, options, found) {
      coloring.paint(options);
      decideEdges(space, options, found, coloring);
    },
  };
}

/**
 * Two sides of a number that face linked cells hold exactly one line between them, or else both or neither. It covers
 * `linkedCells`, so that the dealer paints the board only once.
 */
export function linkedNeighbors(space: Space, technique: string): Rule {
  const coloring = coloringOn(space);
  const sidesOfEach = space.cells.map((cell) => space.around(cell));
  const beyondEach = space.cells.map((cell) => TOWARD.map(([x, y]) => space.beside(cell, 2 * x, 2 * y)));

  function isLinked(cell: number, pair: Pair, options: Options): boolean {
    const sides = sidesOfEach[cell] as number[];
    if (options[sides[pair[0]] as number] !== EITHER || options[sides[pair[1]] as number] !== EITHER) return false;
    const beyond = beyondEach[cell] as number[];
    return (
      beyond[pair[0]] !== beyond[pair[1]] &&
      coloring.difference(beyond[pair[0]] as number, beyond[pair[1]] as number) <= 1
    );
  }

  function lookAt(cell: number, pair: Pair, options: Options, found: Findings): void {
    const beyond = beyondEach[cell] as number[];
    const sides = sidesOfEach[cell] as number[];
    const open = countOf(sides, options, EITHER);
    const needed = numberIn(space, options, cell) - countOf(sides, options, YES);
    const one = beyond[pair[0]] as number;
    const other = beyond[pair[1]] as number;
    const differ = coloring.difference(one, other);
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
      coloring.paint(options);
      decideEdges(space, options, found, coloring);
      for (const cell of space.cells) {
        if (numberIn(space, options, cell) <= 0 || countOf(sidesOfEach[cell] as number[], options, EITHER) < 2)
          continue;
        for (const pair of PAIRS) if (isLinked(cell, pair, options)) lookAt(cell, pair, options, found);
      }
    },
  };
}
