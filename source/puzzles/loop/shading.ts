// Inside and outside. A line parts the two, and a cross has the same on both sides. All beyond the frame is outside.
import { itemAt, range } from '../../core/lists.ts';
import { rememberedWeakly } from '../../core/remembered.ts';
import { counted } from '../../core/words.ts';
import { cellName } from '../../engine/grid.ts';
import { EITHER, NO, type Options, type Rule, type Why, YES } from '../../engine/model.ts';
import { OUTSIDE, type Space, TOWARD } from '../../engine/space.ts';
import { cornerSite, ONE_AT_CORNER } from './numbers.ts';

/** A step `from` a cell to the one `beyond`: over an edge, or diagonally over the two sides at a corner of the cell `through`. */
export interface Way {
  site: number;
  from: number;
  beyond: number;
  through?: number;
}

/** Each way, in one direction. Those over edges come first. */
export const everyWay = rememberedWeakly((space: Space) => {
  const ways: Way[] = [];
  const link = (site: number, from: number, beyond: number, through?: number): void => {
    ways.push({ site, beyond, through, from });
  };
  for (const edge of space.edges) link(edge, ...space.cellsBeside(edge));
  for (const cell of space.cells) {
    const round = TOWARD.map(([x, y]) => space.beside(cell, 2 * x, 2 * y));
    for (const [at, one] of round.entries()) link(cornerSite(space, cell, at), one, itemAt(round, at + 1), cell);
  }
  return ways;
});

/** The ways from a cell, or from OUTSIDE. */
const waysFrom = rememberedWeakly((space: Space) => {
  const ways = range(space.cells.length + 1).map((): Way[] => []);
  for (const way of everyWay(space)) {
    ways[way.from + 1]?.push(way);
    ways[way.beyond + 1]?.push({ ...way, beyond: way.from, from: way.beyond });
  }
  return (cell: number) => ways[cell + 1] as Way[];
});

/** 1 if a way crosses an odd number of lines, 0 if an even one, and -1 if that is not known. */
export function parityOf({ site, through }: Way, options: Options): number {
  const left = options[site] as number;
  if (through === undefined) return left === EITHER ? -1 : Number(left === YES);
  return !(left & ~ONE_AT_CORNER) ? 1 : left & ONE_AT_CORNER ? -1 : 0;
}

/** The shortest walk by ways that are allowed which crosses an odd number of lines, or an even one. */
function walkBetween(
  space: Space,
  options: Options,
  from: number,
  to: number,
  odd: number,
  isAllowed: (way: Way) => boolean,
): Way[] | undefined {
  // A cell is reached at twice its number, plus the parity so far.
  const reached = new Map<number, { way: Way; before: number } | undefined>([[2 * from, undefined]]);
  // This also iterates over what is added along the way.
  for (const here of reached.keys()) {
    if (here === 2 * to + odd) {
      const walk: Way[] = [];
      for (let by = reached.get(here); by; by = reached.get(by.before)) walk.push(by.way);
      return walk;
    }
    for (const way of waysFrom(space)(here >> 1)) {
      const parity = parityOf(way, options);
      const next = 2 * way.beyond + ((here & 1) ^ parity);
      if (parity >= 0 && isAllowed(way) && !reached.has(next)) reached.set(next, { way, before: here });
    }
  }
  return undefined;
}

/** Why two cells are on the same side of the loop, or on different sides. One of them may be OUTSIDE. */
export function whyRelated(
  space: Space,
  options: Options,
  pair: readonly number[],
  odd: number,
  avoided?: number,
): Why {
  const [from = OUTSIDE, to = OUTSIDE] = pair.toSorted((one, other) => one - other);
  const cells = pair.filter((cell) => cell !== OUTSIDE);
  const [first, second] = [from === OUTSIDE ? 'beyond the frame' : cellName(space, from), cellName(space, to)];
  const nudge = `Work out what is inside the loop and what is outside, round ${second}.`;
  const walk =
    walkBetween(space, options, from, to, odd, ({ site, through }) => site !== avoided && through === undefined) ??
    walkBetween(space, options, from, to, odd, ({ site }) => site !== avoided);
  if (!walk) {
    const shades = cells.map((cell) => `${cellName(space, cell)} is ${options[cell] === YES ? 'inside' : 'outside'}`);
    return { facts: cells, because: `by the shading, ${shades.join(' and ')}`, nudge, area: cells };
  }
  const lines = walk.filter((way) => parityOf(way, options) === 1).length;
  const isExact = walk.every((way) => way.through === undefined || parityOf(way, options) === 1);
  const count = !isExact
    ? `an ${odd ? 'odd' : 'even'} number of lines`
    : lines > 0
      ? counted(lines, 'line')
      : 'no line';
  const detour = walk.some(({ beyond }) => beyond === OUTSIDE) ? ', round the outside of the frame,' : '';
  const passed = walk.flatMap(({ beyond, through = OUTSIDE }) => [beyond, through]);
  const clues = [...new Set([to, ...passed, from])].filter((cell) => cell !== OUTSIDE);
  const sides = odd ? 'one is inside and the other outside' : 'both are on the same side of the loop';
  const facts = walk.map(({ site }) => site);
  return {
    facts,
    clues,
    lead: [
      {
        because: `each line swaps inside and outside, and the lit way from ${first} to ${second}${detour} crosses ${count}`,
        clues: [...clues, ...facts],
        legend: [['the lit way takes in', clues]],
      },
    ],
    because: from === OUTSIDE ? `${second} is ${odd ? 'inside' : 'outside'}` : sides,
    nudge,
    area: cells,
  };
}

/** Without a technique, a decided edge carries a shade across. With one, the shades on both sides decide the edge. */
export function shades(space: Space, technique?: string): Rule {
  const pairs = space.edges.map((edge) => space.cellsBeside(edge).sort((one, other) => one - other));
  const parts = pairs.map((pair, part) => [space.edges[part] as number, ...pair.filter((cell) => cell !== OUTSIDE)]);
  const whyCarried = parts.map((facts) => (): Why => ({ facts, because: 'shades carry over' }));
  const whyDue = (options: Options, part: number, due: number) => (): Why => {
    const [edge, pair] = [space.edges[part] as number, pairs[part] as [number, number]];
    const why = whyRelated(space, options, pair, Number(due === YES), edge);
    if (options[edge] === EITHER) return why;
    const fault = `${space.nameOf(edge, pair[1])} is ${due === YES ? 'closed' : 'a line'}`;
    return { ...why, facts: [...why.facts, edge], because: `${why.because}, yet ${fault}` };
  };
  return {
    technique,
    isQuick: true,
    isIdleAtFirst: true,
    parts,
    look(part, options, found) {
      const edge = space.edges[part] as number;
      const drawn = options[edge];
      if ((drawn === EITHER) !== (technique !== undefined)) return;
      const pair = pairs[part] as [number, number];
      const one = pair[0] === OUTSIDE ? NO : (options[pair[0]] as number);
      const other = options[pair[1]] as number;
      if (one !== EITHER && other !== EITHER) {
        const due = one === other ? NO : YES;
        if (drawn === due) return;
        if (drawn !== EITHER) return found.broken(whyDue(options, part, due));
        found.enter(edge, due);
        found.step(whyDue(options, part, due));
      } else if (drawn !== EITHER && one !== other) {
        const known = one & other;
        found.enter(pair[Number(other === EITHER)] as number, drawn === YES ? EITHER ^ known : known);
        found.step(whyCarried[part] as () => Why);
      }
    },
  };
}
