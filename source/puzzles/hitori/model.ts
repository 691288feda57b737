import { rememberedWeakly } from '../../core/remembered.ts';
import { cellName, lineName } from '../../engine/grid.ts';
import { EITHER, type Explain, eachSite, type Model, type Options, type Rule, type Why } from '../../engine/model.ts';
import { having } from '../../engine/rules/degree.ts';
import { type Space, spaceOf } from '../../engine/space.ts';
import { cellsInWords } from '../kit/notation.ts';
import { type Clues, KEPT, SHADED } from './text.ts';
import { lineThrough, numbersIn, twinsOf } from './twins.ts';
import { besideOf, type Cut, cutBy, type Lists, Walls } from './walls.ts';

/** The one part of a rule that looks at the whole board. */
export const wholeOf = rememberedWeakly((space: Space): Rule['parts'] => [space.cells]);

function whyBeside(space: Space, cell: number, clash?: number): Explain {
  return () =>
    clash === undefined
      ? {
          facts: [cell],
          because: `${cellName(space, cell)} is shaded, and shaded cells share no side`,
          nudge: `Look round the shaded cell in ${cellName(space, cell)}.`,
          area: [cell],
        }
      : { facts: [cell, clash], because: `${cellsInWords(space, [cell, clash])} are both shaded, and share a side` };
}

function whyRepeated(clues: Clues, options: Options, cell: number, clash?: number): Explain {
  return () => {
    const lineTo = (other: number): string => lineName(lineThrough(clues, cell, other));
    if (clash !== undefined)
      return { facts: [cell, clash], because: `${lineTo(clash)} keeps both ${numbersIn(clues, cell, clash)}` };
    const open = having(twinsOf(clues)[cell] as readonly number[], options, EITHER);
    return {
      facts: [cell],
      clues: open,
      because: `${numbersIn(clues, cell)} is kept, and may not repeat in ${[...new Set(open.map(lineTo))].join(' or ')}`,
      nudge: `Look along the row and the column of ${cellName(clues, cell)}.`,
      area: [cell],
    };
  };
}

/** A cell with this mark gives the other to each of its rivals: its neighbors if it is shaded, and its twins if it is kept. */
function excluding(
  technique: string,
  mark: number,
  rivals: Lists,
  why: (options: Options, cell: number, clash?: number) => Explain,
): Rule {
  const opposite = EITHER ^ mark;
  return {
    technique,
    wakesOn: opposite,
    isIdleAtFirst: true,
    parts: eachSite(rivals.length),
    look(cell, options, found) {
      if (options[cell] !== mark) return;
      const others = rivals[cell] as readonly number[];
      let isNews = false;
      for (let at = 0; at < others.length; at++) {
        const other = others[at] as number;
        if (options[other] === mark) return found.broken(why(options, cell, other));
        if (options[other] === EITHER) isNews = true;
      }
      if (!isNews) return;
      for (let at = 0; at < others.length; at++) found.enter(others[at] as number, opposite);
      found.step(why(options, cell));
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
  const whyKept =
    (options: Options, cell: number): Explain =>
    () => {
      const why = whyCut(space, options, [cell]);
      return { ...why, because: `shading ${cellName(space, cell)}${why.because}` };
    };
  return {
    technique: 'cut off',
    wakesOn: KEPT,
    parts: wholeOf(space),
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
        if (options[cell] !== EITHER || !walls.closes(cell)) continue;
        found.enter(cell, KEPT);
        found.step(whyKept(options, cell));
      }
    },
  };
}

const blankOf = rememberedWeakly((space: Space) => ({
  blank: new Int32Array(space.cells.length).fill(EITHER),
  rules: [
    excluding('neighbor', SHADED, besideOf(space), (_, cell, clash) => whyBeside(space, cell, clash)),
    connection(space),
  ],
}));

export function modelFor(clues: Clues): Model {
  const { blank, rules } = blankOf(spaceOf(clues));
  const repeats = excluding('repeat', KEPT, twinsOf(clues), (options, cell, clash) =>
    whyRepeated(clues, options, cell, clash),
  );
  return { sites: blank.length, blank, givens: [], rules: [...rules, repeats] };
}
