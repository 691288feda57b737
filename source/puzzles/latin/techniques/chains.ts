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

/** A chain by its last link, so that a longer one shares it. */
interface Growing {
  link: Link;
  before: Growing | undefined;
  length: number;
}

function linksOf(chain: Growing | undefined): Link[] {
  const links: Link[] = [];
  for (let rest = chain; rest; rest = rest.before) links.push(rest.link);
  return links.reverse();
}

function hasAny(candidates: readonly number[], rivalOf: Int16Array, start: number): boolean {
  for (let at = 0; at < candidates.length; at++) if (rivalOf[candidates[at] as number] === start) return true;
  return false;
}

function isFalse({ cells, digit }: Claim, { square }: Web, found: Findings): boolean {
  if (cells.length > 1) return false;
  for (let other = 1; other <= square.size; other++)
    if (found.isRight(cells[0] as number, other)) return other !== digit;
  return false;
}

/** The shortest chains that rule anything out, by a breadth-first search from each start. */
function shortestChains(web: Web, shape: Shape, found: Findings): Chain[] {
  const { allows, is } = shape;
  let mostLinks = (found.isThorough && shape.isOpenEnded ? undefined : shape.mostLinks) ?? Infinity;
  // For each candidate, the latest start that rules it out. Comparing with that saves clearing the table for each
  // start.
  const rivalOf = new Int16Array(candidateAt(web.square.cells.length, 0)).fill(-1);
  let shortest: Chain[] = [];
  for (let index = 0; index < web.claims.length; index++) {
    const start = web.claims[index] as Claim;
    // One end of a chain is true, and it reads the same from both, so the dealer need not start from a false one.
    if (!allows && isFalse(start, web, found)) continue;
    const rivals = web.rivalsOf(start);
    if (rivals.length === 0) continue;
    for (let at = 0; at < rivals.length; at++) rivalOf[rivals[at] as number] = index;
    start.reachedFrom = start;
    const waiting: Growing[] = [];
    for (const link of start.links)
      if (!allows || allows(link, [])) waiting.push({ link, before: undefined, length: 1 });
    for (let next = 0; next < waiting.length; next++) {
      const chain = waiting[next] as Growing;
      const { length, link: last } = chain;
      if (length > mostLinks) break;
      if (hasAny(web.rivalsOf(last.on), rivalOf, index) && (!is || is(linksOf(chain)))) {
        if (length < mostLinks && !found.isThorough) [shortest, mostLinks] = [[], length];
        shortest.push(linksOf(chain));
      }
      if (length === mostLinks) continue;
      const denied = web.deniedBy(last.on);
      const before = allows && linksOf(chain);
      for (let at = 0; at < denied.length; at++) {
        const off = denied[at] as Claim;
        if (off.reachedFrom === start) continue;
        for (let way = 0; way < off.links.length; way++) {
          const link = off.links[way] as Link;
          if (before && !allows(link, before)) continue;
          off.reachedFrom = start;
          waiting.push({ link, before: chain, length: length + 1 });
        }
      }
    }
    found.spend(20 * waiting.length);
  }
  return shortest;
}

export function chains(square: Square, shape: Shape, clashes?: Clashes): Rule {
  return {
    parts: square.whole,
    isLong: true,
    coveredBy:
      shape.mostLinks && shape.kinds.every((kind) => kind === 'cell' || kind === 'places') ? 'chain' : undefined,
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
