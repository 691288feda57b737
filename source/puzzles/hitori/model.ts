import { rememberedWeakly } from '../../core/remembered.ts';
import { cellName, lineName } from '../../engine/grid.ts';
import { EITHER, eachSite, type Model, type Options, type Rule, type Why } from '../../engine/model.ts';
import { type Space, spaceOf } from '../../engine/space.ts';
import { cellsInWords } from '../kit/notation.ts';
import { type Clues, KEPT, SHADED } from './text.ts';
import { lineThrough, numbersIn, twinsOf } from './twins.ts';
import { besideOf, type Cut, cutBy, Walls } from './walls.ts';

export const partsOf = rememberedWeakly((space: Space) => ({
  eachCell: eachSite(space.cells.length),
  whole: [space.cells],
}));

function neighbors(space: Space): Rule {
  const beside = besideOf(space);
  return {
    technique: 'neighbor',
    wakesOn: KEPT,
    parts: partsOf(space).eachCell,
    look(cell, options, found) {
      if (options[cell] !== SHADED) return;
      const others = beside[cell] as readonly number[];
      const clash = others.find((other) => options[other] === SHADED);
      if (clash !== undefined)
        return found.broken(() => ({
          facts: [cell, clash],
          because: `${cellsInWords(space, [cell, clash])} are both shaded, and share a side`,
        }));
      for (const other of others) found.enter(other, KEPT);
      found.step(() => ({
        facts: [cell],
        because: `${cellName(space, cell)} is shaded, and shaded cells share no side`,
        nudge: `Look round the shaded cell in ${cellName(space, cell)}.`,
        area: [cell],
      }));
    },
  };
}

function repeats(clues: Clues): Rule {
  const twins = twinsOf(clues);
  return {
    technique: 'repeat',
    wakesOn: SHADED,
    parts: partsOf(spaceOf(clues)).eachCell,
    look(cell, options, found) {
      const others = twins[cell] as readonly number[];
      if (options[cell] !== KEPT || others.length === 0) return;
      const lineTo = (other: number): string => lineName(lineThrough(clues, cell, other));
      const clash = others.find((other) => options[other] === KEPT);
      if (clash !== undefined)
        return found.broken(() => ({
          facts: [cell, clash],
          because: `${lineTo(clash)} keeps both ${numbersIn(clues, cell, clash)}`,
        }));
      for (const other of others) found.enter(other, SHADED);
      found.step(() => {
        const open = others.filter((other) => options[other] === EITHER);
        return {
          facts: [cell],
          clues: open,
          because: `${numbersIn(clues, cell)} is kept, and may not repeat in ${[...new Set(open.map(lineTo))].join(' or ')}`,
          nudge: `Look along the row and the column of ${cellName(clues, cell)}.`,
          area: [cell],
        };
      });
    },
  };
}

/** The evidence for a cut that some cells would make, and what they would do: "would wall off r1c1". */
export function whyCut(space: Space, options: Options, added: readonly number[]): Why & Cut {
  const cut = cutBy(space, options, added) as Cut;
  const facts = cut.wall.filter((cell) => !added.includes(cell));
  const areMany = facts.length > 2;
  const help = areMany ? 'the lit shaded cells' : `the shaded ${cellsInWords(space, facts)}`;
  return {
    ...cut,
    facts,
    legend: areMany ? [['the lit shaded cells are', facts]] : [],
    because: `${facts.length > 0 ? `, with ${help},` : ''} would cut ${cut.name} off from the rest`,
    nudge: `See how ${cut.name} can stay joined to the rest.`,
  };
}

function connection(space: Space): Rule {
  return {
    technique: 'cut off',
    wakesOn: KEPT,
    parts: partsOf(space).whole,
    look(_, options, found) {
      const walls = new Walls(space, options);
      if (walls.isClosed) {
        const cut = cutBy(space, options);
        if (!cut) return;
        const { wall, area, name } = cut;
        return found.broken(() => ({
          facts: wall,
          clues: area,
          because: `shaded cells cut ${name} off from the rest`,
        }));
      }
      found.spend(space.cells.length >> 1);
      for (let cell = 0; cell < space.cells.length; cell++) {
        if (options[cell] !== EITHER || walls.contactsOf(cell) < 2 || !walls.closedBy([cell])) continue;
        found.enter(cell, KEPT);
        found.step(() => {
          const why = whyCut(space, options, [cell]);
          return { ...why, because: `shading ${cellName(space, cell)}${why.because}` };
        });
      }
    },
  };
}

const blankOf = rememberedWeakly((space: Space) => ({
  sites: space.cells.length,
  blank: new Int32Array(space.cells.length).fill(EITHER),
  givens: [],
  rules: [neighbors(space), connection(space)],
}));

export function modelFor(clues: Clues): Model {
  const model = blankOf(spaceOf(clues));
  return { ...model, rules: [...model.rules, repeats(clues)] };
}
