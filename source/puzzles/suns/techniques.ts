import { rememberedWeakly } from '../../core/remembered.ts';
import { counted, listed } from '../../core/words.ts';
import { cellName, cellsOf, everyLine, type Line, lineName } from '../../engine/grid.ts';
import { EITHER, type Findings, type Options, type Rule, type Why } from '../../engine/model.ts';
import { countOf } from '../../engine/rules/degree.ts';
import type { Space } from '../../engine/space.ts';
import { nounOf, triplesOf } from './model.ts';
import { ALIKE, MOON, SUN, UNLIKE } from './text.ts';

const LONG_COUNT = 'long count';

/** An = pair and the cell next to it cannot all be alike. */
function besideEqualPair(space: Space): Rule {
  type Place = [known: number, near: number, far: number, sign: number];
  const places = triplesOf(space).flatMap(([first, middle, last]): Place[] => [
    [first, middle, last, space.between(middle, last)],
    [last, middle, first, space.between(middle, first)],
  ]);
  function takeStep([known, near, far, sign]: Place, value: number, found: Findings): void {
    found.ruleOut(near, value);
    found.ruleOut(far, value);
    found.step(() => ({
      facts: [known, sign],
      because: `the = makes two alike, and two ${nounOf(value)}s beside the one in ${cellName(space, known)} would be three in a row`,
      nudge: `Look at the = near ${cellName(space, known)}.`,
      area: [known, near, far],
    }));
  }
  return {
    technique: 'equal pair',
    isQuick: true,
    isIdleAtFirst: true,
    // A mark in the pair itself gives it nothing more to find.
    parts: places.map(([known, , , sign]) => [known, sign]),
    look(part, options, found) {
      const sites = places[part] as Place;
      if (options[sites[3]] !== ALIKE) return;
      const value = options[sites[0]] as number;
      const isNews = (((options[sites[1]] as number) | (options[sites[2]] as number)) & value) !== 0;
      if (value !== EITHER && isNews) takeStep(sites, value, found);
    },
  };
}

/** A line's cells, and the edge after each but the last. */
interface Strip {
  line: Line;
  cells: readonly number[];
  edges: readonly number[];
}

/** Places in a line that must hold one more of a kind: the two cells of a ×, or three that would otherwise be alike. */
interface Stretch {
  from: number;
  length: 2 | 3;
}

/**
 * How many stretches can be had without overlap, clear of the places `from` to `to`. The one that ends first is always
 * best. They join any list that is given.
 */
function countStretches(
  { cells, edges }: Strip,
  options: Options,
  value: number,
  triples: boolean,
  from = -1,
  to = from,
  stretches?: Stretch[],
): number {
  let count = 0;
  for (let end = 0, free = 0; end < cells.length; end++) {
    free = options[cells[end] as number] === value || (end >= from && end <= to) ? 0 : free + 1;
    const isSigned = free >= 2 && options[edges[end - 1] as number] === UNLIKE;
    if (!isSigned && !(triples && free >= 3)) continue;
    stretches?.push(isSigned ? { from: end - 1, length: 2 } : { from: end - 2, length: 3 });
    count++;
    free = 0;
  }
  return count;
}

function whyReserved(
  space: Space,
  { line, cells, edges }: Strip,
  options: Options,
  value: number,
  stretches: readonly Stretch[],
  pairAt?: number,
): Why {
  const noun = nounOf(value);
  const placed = cells.filter((cell) => options[cell] === value);
  const nameAt = (place: number): string => cellName(space, cells[place] as number);
  const [signed = [], triples = []] = [2, 3].map((length) => stretches.filter((stretch) => stretch.length === length));
  const each = (some: readonly Stretch[]): string => (some.length > 1 ? 'each take one' : 'takes one');
  const lead = [
    `${lineName(line)} needs ${counted(cells.length / 2 - placed.length, `${placed.length > 0 ? 'more ' : ''}${noun}`)}`,
    signed.length > 0 &&
      `the × ${signed.length > 1 ? 'pairs' : 'pair'} ${listed(
        signed.map(({ from }) => `${nameAt(from)}-${nameAt(from + 1)}`),
        'and',
      )} ${each(signed)}`,
    triples.length > 0 &&
      `${listed(
        triples.map(({ from }) => `${nameAt(from)}-${nameAt(from + 2)}`),
        'and',
      )} ${each(triples)}, to avoid three ${nounOf(EITHER ^ value)}s in a row`,
  ].filter((clause) => clause !== false);
  const signs = [...signed.map(({ from }) => from), ...(pairAt === undefined ? [] : [pairAt])].map(
    (at) => edges[at] as number,
  );
  return {
    facts: [...placed, ...signs],
    lead: lead.map((because) => ({ because })),
    because: pairAt === undefined ? 'that leaves none for the rest' : 'that leaves too few for both cells of the =',
    clues: stretches.flatMap(({ from, length }) => cells.slice(from, from + length)),
    nudge: `Work out where the ${noun}s that ${lineName(line)} still needs must go.`,
    area: cells,
  };
}

/** Sets a line's remaining suns or moons aside for the stretches that need one. What is left may be too few for a cell or an = pair. */
function reserving(space: Space, technique: string, triples: boolean, mostStretches = Infinity): Rule {
  const strips = everyLine(space).map((line): Strip => {
    const cells = cellsOf(space, line);
    return { line, cells, edges: cells.slice(1).map((cell, at) => space.between(cell, cells[at] as number)) };
  });

  function ruleOut(strip: Strip, options: Options, found: Findings, value: number, at: number, last: number): void {
    const stretches: Stretch[] = [];
    countStretches(strip, options, value, triples, at, last, stretches);
    const isSpare = (place: number): boolean =>
      !stretches.some(({ from, length }) => place >= from && place < from + length);
    strip.cells.forEach((cell, place) => {
      if (options[cell] === EITHER && (last > at ? place === at || place === last : isSpare(place)))
        found.ruleOut(cell, value);
    });
    found.step(() => whyReserved(space, strip, options, value, stretches, last > at ? at : undefined));
  }

  /** Gives whether it found enough. */
  function lookFor(strip: Strip, options: Options, found: Findings, value: number): boolean {
    const { cells, edges } = strip;
    const needed = cells.length / 2 - countOf(cells, options, value);
    if (needed === 0 || needed > mostStretches + 1) return false;
    const spare = needed - countStretches(strip, options, value, triples);
    for (let at = 0; at < cells.length && spare <= 1; at++) {
      if (options[cells[at] as number] !== EITHER) continue;
      const isPair =
        at < edges.length && options[edges[at] as number] === ALIKE && options[cells[at + 1] as number] === EITHER;
      for (let last = at + Math.max(0, spare); last <= at + Number(isPair); last++) {
        const count = countStretches(strip, options, value, triples, at, last);
        if (needed - count > last - at || count > mostStretches) continue;
        ruleOut(strip, options, found, value, at, last);
        if (!found.isThorough) return true;
      }
    }
    return false;
  }

  return {
    technique,
    coveredBy: technique === LONG_COUNT ? undefined : LONG_COUNT,
    parts: strips.map(({ cells, edges }) => [...cells, ...edges]),
    look(part, options, found) {
      const strip = strips[part] as Strip;
      if (!lookFor(strip, options, found, SUN)) lookFor(strip, options, found, MOON);
    },
  };
}

export const furtherRules = rememberedWeakly((space: Space): Rule[] => [
  besideEqualPair(space),
  reserving(space, 'sign count', false),
  reserving(space, 'avoid three', true, 1),
  reserving(space, LONG_COUNT, true),
]);
