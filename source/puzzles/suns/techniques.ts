import { rememberedWeakly } from '../../core/remembered.ts';
import { counted, listed } from '../../core/words.ts';
import { cellName, cellsOf, everyLine, type Line, lineName } from '../../engine/grid.ts';
import { EITHER, type Options, type Rule, type Why } from '../../engine/model.ts';
import type { Space } from '../../engine/space.ts';
import { nounOf, triplesOf } from './model.ts';
import { ALIKE, MOON, SUN, UNLIKE } from './text.ts';

/** An = pair and the cell next to it cannot all be alike. */
function besideEqualPair(space: Space): Rule {
  const parts = triplesOf(space).flatMap(([first, middle, last]) => [
    [first, middle, last, space.between(middle, last)],
    [last, middle, first, space.between(middle, first)],
  ]);
  return {
    technique: 'equal pair',
    parts,
    look(part, options, found) {
      const sites = parts[part] as [known: number, near: number, far: number, sign: number];
      if (options[sites[3]] !== ALIKE || options[sites[0]] === EITHER) return;
      const [known, near, far, sign] = sites;
      const value = options[known] as number;
      found.ruleOut(near, value);
      found.ruleOut(far, value);
      found.step(() => ({
        facts: [known, sign],
        because: `the = makes two alike, and two ${nounOf(value)}s beside the one in ${cellName(space, known)} would be three in a row`,
        nudge: `Look at the = near ${cellName(space, known)}.`,
        area: [known, near, far],
      }));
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

/** As many stretches as can be had without overlap, clear of the places `from` to `to`. The one that ends first is always best. */
function stretchesIn(
  { cells, edges }: Strip,
  options: Options,
  value: number,
  triples: boolean,
  from = -1,
  to = from,
): Stretch[] {
  const stretches: Stretch[] = [];
  for (let end = 0, free = 0; end < cells.length; end++) {
    free = options[cells[end] as number] === value || (end >= from && end <= to) ? 0 : free + 1;
    const isSigned = free >= 2 && options[edges[end - 1] as number] === UNLIKE;
    if (!isSigned && !(triples && free >= 3)) continue;
    stretches.push(isSigned ? { from: end - 1, length: 2 } : { from: end - 2, length: 3 });
    free = 0;
  }
  return stretches;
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
  return {
    technique,
    parts: strips.map(({ cells, edges }) => [...cells, ...edges]),
    look(part, options, found) {
      const strip = strips[part] as Strip;
      const { cells, edges } = strip;
      for (const value of [SUN, MOON]) {
        const needed = cells.reduce((left, cell) => left - Number(options[cell] === value), cells.length / 2);
        if (
          needed === 0 ||
          needed > mostStretches + 1 ||
          needed - stretchesIn(strip, options, value, triples).length > 1
        )
          continue;
        const isOpen = (at: number): boolean => options[cells[at] as number] === EITHER;
        for (let at = 0; at < cells.length; at++) {
          if (!isOpen(at)) continue;
          for (const last of options[edges[at] as number] === ALIKE && isOpen(at + 1) ? [at, at + 1] : [at]) {
            const stretches = stretchesIn(strip, options, value, triples, at, last);
            if (needed - stretches.length > last - at) continue;
            if (stretches.length > mostStretches) continue;
            const isSpare = (place: number): boolean =>
              !stretches.some(({ from, length }) => place >= from && place < from + length);
            for (const [place, cell] of cells.entries())
              if (isOpen(place) && (last > at ? place === at || place === last : isSpare(place)))
                found.ruleOut(cell, value);
            found.step(() => whyReserved(space, strip, options, value, stretches, last > at ? at : undefined));
            if (!found.isThorough) return;
          }
        }
      }
    },
  };
}

export const furtherRules = rememberedWeakly((space: Space): Rule[] => [
  besideEqualPair(space),
  reserving(space, 'sign count', false),
  reserving(space, 'avoid three', true, 1),
  reserving(space, 'long count', true),
]);
