import { rememberedWeakly } from '../../core/remembered.ts';
import { cellName, cellsOf, everyLine, type Line, lineName } from '../../engine/grid.ts';
import { EITHER, type Explain, type Model, type Options, type Rule } from '../../engine/model.ts';
import { counting } from '../../engine/rules/count.ts';
import { OUTSIDE, type Space, spaceOf } from '../../engine/space.ts';
import { ALIKE, type Clues, MOON, SUN } from './text.ts';

export function nounOf(value: number): string {
  return value === SUN ? 'sun' : 'moon';
}

type Triple = [number, number, number];

/** Every three cells in a row or a column. */
export const triplesOf = rememberedWeakly((space: Space): Triple[] =>
  everyLine(space).flatMap((line) => {
    const cells = cellsOf(space, line);
    return cells.slice(2).map((_, at) => cells.slice(at, at + 3) as Triple);
  }),
);

/** Two alike among three make the third the other kind. That one is in the middle if it `isGap`, and else at an end. */
function noThree(space: Space, technique: string, isGap: boolean): Rule {
  const parts = triplesOf(space);
  const names = (cells: readonly number[]): string => cells.map((cell) => cellName(space, cell)).join(' and ');
  /** Without a `place`, all three are alike already. */
  function explaining(cells: Triple, value: number, place?: number): Explain {
    return () => {
      const run = `${cellName(space, cells[0])} to ${cellName(space, cells[2])}`;
      if (place === undefined) return { facts: cells, because: `${run} are three ${nounOf(value)}s in a row` };
      return {
        facts: cells.toSpliced(place, 1),
        because: `${names(cells.toSpliced(place, 1))} are ${nounOf(value)}s, and one ${place === 1 ? 'between' : 'beside'} them would make three in a row`,
        nudge: `Look for two ${nounOf(value)}s ${place === 1 ? 'with a gap between them' : 'side by side'} in ${run}.`,
        area: cells,
      };
    };
  }
  return {
    technique,
    isQuick: true,
    isIdleAtFirst: true,
    parts,
    look(part, options, found) {
      const cells = parts[part] as Triple;
      const first = options[cells[0]] as number;
      const second = options[cells[1]] as number;
      const third = options[cells[2]] as number;
      const value = first & second & third;
      const open = Number(first === EITHER) + Number(second === EITHER) + Number(third === EITHER);
      if (value === 0 || open > 1) return;
      if (open === 0) return found.broken(explaining(cells, value));
      const place = first === EITHER ? 0 : second === EITHER ? 1 : 2;
      if (isGap !== (place === 1)) return;
      found.ruleOut(cells[place], value);
      found.step(explaining(cells, value, place));
    },
  };
}

function signs(space: Space): Rule {
  const parts = space.edges
    .map((edge) => [edge, ...space.cellsBeside(edge)])
    .filter((sites) => !sites.includes(OUTSIDE));
  function explaining(sites: Triple, known: number, options: Options, isBroken: boolean): Explain {
    return () => {
      const [edge, one, other] = sites;
      const [symbol, relation] = options[edge] === ALIKE ? ['=', 'the same'] : ['×', 'different'];
      const name = cellName(space, known);
      if (isBroken)
        return {
          facts: sites,
          because: `${name} and ${cellName(space, one + other - known)} break their ${symbol} sign`,
        };
      return {
        facts: [edge, known],
        because: `${name} is a ${nounOf(options[known] as number)}, and the ${symbol} makes its neighbor ${relation}`,
        nudge: `Look at the signs round ${name}.`,
        area: [known],
      };
    };
  }
  return {
    technique: 'sign',
    isIdleAtFirst: true,
    parts,
    look(part, options, found) {
      const sites = parts[part] as [edge: number, one: number, other: number];
      const sign = options[sites[0]];
      if (sign === EITHER) return;
      const known = options[sites[1]] === EITHER ? sites[2] : sites[1];
      const other = sites[1] + sites[2] - known;
      const value = options[known] as number;
      const due = sign === ALIKE ? value : EITHER ^ value;
      if (value === EITHER || options[other] === due) return;
      if (options[other] === (EITHER ^ due)) return found.broken(explaining(sites, known, options, true));
      found.enter(other, due);
      found.step(explaining(sites, known, options, false));
    },
  };
}

function halves(space: Space, value: number): Rule {
  const lines = everyLine(space);
  const groups = lines.map((line) => cellsOf(space, line));
  return counting({
    technique: 'full line',
    groups,
    value,
    only: 'full',
    needed: (group) => (groups[group] as number[]).length / 2,
    noun: [nounOf(value), `${nounOf(value)}s`],
    subjectOf: (group) => ({ name: lineName(lines[group] as Line) }),
  });
}

/** Signs are given as values, so the rules are the same for all puzzles of a size. */
const blankOf = rememberedWeakly((space: Space) => ({
  sites: space.cells.length,
  blank: new Int32Array(space.cells.length + space.edges.length).fill(EITHER),
  rules: [
    signs(space),
    noThree(space, 'pair', false),
    noThree(space, 'gap', true),
    halves(space, SUN),
    halves(space, MOON),
  ],
}));

export function modelFor(clues: Clues): Model {
  const { sites, blank, rules } = blankOf(spaceOf(clues));
  return { sites, blank, givens: clues.givens, rules };
}
