// What the numbers show before any cell is marked, and the one way out of a cell.
import { rememberedWeakly } from '../../core/remembered.ts';
import { cellName, cellsOf, lineName } from '../../engine/grid.ts';
import { EITHER, type Findings, type Rule } from '../../engine/model.ts';
import { countOf } from '../../engine/rules/degree.ts';
import { type Space, spaceOf } from '../../engine/space.ts';
import { cellsInWords } from '../kit/notation.ts';
import { type Clues, KEPT, SHADED } from './text.ts';
import { lineThrough, numbersIn, twinsOf } from './twins.ts';
import { besideOf } from './walls.ts';

/** One part that reads no site, and so is looked at once. */
export const ONCE: Rule['parts'] = [[]];

/** `find` is asked about each cell that is not decided, with what is beside it and the twins of every cell. */
function pattern(
  technique: string,
  find: (clues: Clues, cell: number, beside: Lists, twins: Lists, found: Findings) => void,
): (clues: Clues) => Rule {
  return (clues) => ({
    technique,
    parts: ONCE,
    look(_, options, found) {
      const [beside, twins] = [besideOf(spaceOf(clues)), twinsOf(clues)];
      for (let cell = 0; cell < twins.length; cell++)
        if (options[cell] === EITHER) find(clues, cell, beside, twins, found);
    },
  });
}

type Lists = readonly (readonly number[])[];

function lookingAlong(clues: Clues, one: number, other: number): { nudge: string; area: number[] } {
  const line = lineThrough(clues, one, other);
  return { nudge: `Look at the ${clues.numbers[one]}s in ${lineName(line)}.`, area: cellsOf(clues, line) };
}

export const sandwich = pattern('sandwich', (clues, cell, beside, twins, found) => {
  for (const one of beside[cell] ?? []) {
    const other = 2 * cell - one;
    if (other < one || clues.numbers[one] !== clues.numbers[other] || !twins[one]?.includes(other)) continue;
    found.enter(cell, KEPT);
    found.step(() => ({
      facts: [],
      clues: [one, other],
      because: `one of ${numbersIn(clues, one, other)} must be shaded, and the cell between them is beside both`,
      ...lookingAlong(clues, one, other),
    }));
  }
});

/** Two twins of a cell, if they are side by side. */
export const pair = pattern('pair', (clues, cell, beside, twins, found) => {
  const own = twins[cell] as readonly number[];
  if (own.length < 2) return;
  for (const one of own) {
    const other = own.find((twin) => twin > one && beside[one]?.includes(twin));
    if (other === undefined) continue;
    found.enter(cell, SHADED);
    found.step(() => ({
      facts: [],
      clues: [one, other, cell],
      because: `${numbersIn(clues, one, other)} are side by side, and cannot both be shaded. The one that is kept may not repeat in ${lineName(lineThrough(clues, one, other))}`,
      ...lookingAlong(clues, one, other),
    }));
  }
});

/** Each of two cells has a twin, and those are side by side. */
export const offsetPair = pattern('offset pair', (clues, cell, beside, twins, found) => {
  const around = beside[cell] as readonly number[];
  for (const one of around) {
    for (const twin of twins[one] as readonly number[]) {
      for (const next of beside[twin] as readonly number[]) {
        if (twins[next]?.length === 0) continue;
        const other = (twins[next] as readonly number[]).find((each) => each > one && around.includes(each));
        if (other === undefined || twin === cell || next === cell) continue;
        found.enter(cell, KEPT);
        found.step(() => ({
          facts: [],
          clues: [one, other, twin, next],
          because: `shading ${cellName(clues, cell)} would keep ${numbersIn(clues, one)} and ${numbersIn(clues, other)}. Their repeats in ${cellName(clues, twin)} and ${cellName(clues, next)} would then be shaded side by side`,
          nudge: `Find the repeats of ${cellsInWords(clues, [one, other])}.`,
          area: [one, other],
        }));
        return;
      }
    }
  }
});

/** Two twins of a cell each have a neighbor, and those are twins of each other. */
export const doublePair = pattern('double pair', (clues, cell, beside, twins, found) => {
  const own = twins[cell] as readonly number[];
  for (const one of own.length > 1 ? own : []) {
    for (const next of beside[one] as readonly number[]) {
      for (const twin of twins[next] as readonly number[]) {
        const other = (beside[twin] as readonly number[]).find((each) => each > one && own.includes(each));
        if (other === undefined || next === cell || twin === cell) continue;
        found.enter(cell, SHADED);
        found.step(() => ({
          facts: [],
          clues: [cell, one, other, next, twin],
          because: `keeping ${numbersIn(clues, cell)} would shade its repeats in ${cellsInWords(clues, [one, other])}. Beside them, ${numbersIn(clues, next, twin)} would then both be kept`,
          nudge: `Look at what is beside ${numbersIn(clues, one, other)}.`,
          area: [one, other],
        }));
        return;
      }
    }
  }
});

export const wayOut = rememberedWeakly((space: Space): Rule => {
  const beside = besideOf(space);
  return {
    technique: 'way out',
    isQuick: true,
    parts: beside.map((others, cell) => [cell, ...others]),
    look(cell, options, found) {
      if (options[cell] !== KEPT) return;
      const others = beside[cell] as readonly number[];
      if (countOf(others, options, SHADED) !== others.length - 1) return;
      const exit = others.find((other) => options[other] !== SHADED) as number;
      found.enter(exit, KEPT);
      found.step(() => ({
        facts: [cell, ...others.filter((other) => other !== exit)],
        because: `${cellName(space, cell)} must stay joined to the other unshaded cells, and has only one way out`,
        nudge: 'Look for a kept cell that is nearly shut in.',
        area: [cell, ...others],
      }));
    },
  };
});
