// A chain starts from "this claim is false". A link makes another true, which denies a third, and so on. So its first
// claim or its last is true, and any candidate that would allow neither is out. The named patterns are chains of a shape.
import { digitBit } from '../../../engine/bits.ts';
import type { Findings, Rule } from '../../../engine/model.ts';
import type { Square } from '../houses.ts';
import { explainChain } from './chain-words.ts';
import { type Claim, type Clashes, candidateAt, cellOf, digitOf, type Link, Web } from './links.ts';

export interface Shape {
  kinds: readonly Link['kind'][];
  mostLinks?: number;
  /** A longer chain has the same name. `mostLinks` only keeps hints short. */
  isOpenEnded?: boolean;
  /** Whether a link may follow those so far. */
  allows?(link: Link, before: readonly Link[]): boolean;
  /** Whether a whole chain is of the shape. */
  is?(chain: readonly Link[]): boolean;
  /** Where to look. The default is to follow it from its start. */
  nudge?(chain: readonly Link[]): string;
}

type Chain = readonly Link[];

/** The shortest chains that rule anything out, by a breadth-first search from each start. */
function shortestChains(web: Web, shape: Shape, found: Findings): Chain[] {
  const { allows, is } = shape;
  let mostLinks = (found.isThorough && shape.isOpenEnded ? undefined : shape.mostLinks) ?? Infinity;
  // For each candidate, the latest start that rules it out. Comparing with that saves clearing the table for each
  // start.
  const rivalOf = new Int16Array(candidateAt(web.square.cells.length, 0)).fill(-1);
  let shortest: Chain[] = [];
  web.claims.forEach((start, index) => {
    const rivals = web.rivalsOf(start);
    if (rivals.length === 0) return;
    for (const rival of rivals) rivalOf[rival] = index;
    const isRival = (candidate: number): boolean => rivalOf[candidate] === index;
    start.reachedFrom = start;
    const waiting: Chain[] = start.links.filter((link) => !allows || allows(link, [])).map((link) => [link]);
    // This also iterates over what is added along the way.
    for (const chain of waiting) {
      if (chain.length > mostLinks) break;
      const { on } = chain[chain.length - 1] as Link;
      if (web.rivalsOf(on).some(isRival) && (!is || is(chain))) {
        if (chain.length < mostLinks && !found.isThorough) [shortest, mostLinks] = [[], chain.length];
        shortest.push(chain);
      }
      if (chain.length === mostLinks) continue;
      for (const off of web.deniedBy(on)) {
        if (off.reachedFrom === start) continue;
        for (const link of off.links) {
          if (allows && !allows(link, chain)) continue;
          off.reachedFrom = start;
          waiting.push([...chain, link]);
        }
      }
    }
    found.spend(20 * waiting.length);
  });
  return shortest;
}

export function chains(square: Square, shape: Shape, clashes?: Clashes): Rule {
  return {
    parts: [square.cells],
    isLong: true,
    look(_, options, found) {
      const web = new Web(square, options, shape.kinds, clashes);
      for (const chain of shortestChains(web, shape, found)) {
        const [first, last] = [chain[0]?.off as Claim, chain.at(-1)?.on as Claim];
        const isProved = first === last && first.cells.length === 1;
        const lost = isProved ? [] : web.rivalsOf(first).filter((rival) => web.rivalsOf(last).includes(rival));
        if (isProved) found.enter(first.cells[0] as number, first.digit);
        for (const rival of lost) found.ruleOut(cellOf(rival), digitBit(digitOf(rival)));
        found.step(() => explainChain(web, chain, lost, shape.nudge?.(chain)));
      }
    },
  };
}
