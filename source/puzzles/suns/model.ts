import { rememberedWeakly } from '../../core/remembered.ts';
import { cellName, cellsOf, everyLine, type Line, lineName } from '../../engine/grid.ts';
import { EITHER, type Model, type Rule } from '../../engine/model.ts';
import { counting } from '../../engine/rules/count.ts';
import { OUTSIDE, type Space, spaceOf } from '../../engine/space.ts';
import { ALIKE, type Clues, MOON, SUN } from './text.ts';

export function nounOf(value: number): string {
  return value === SUN ? 'sun' : 'moon';
}

/** Every three cells in a row or a column. */
export const triplesOf = rememberedWeakly((space: Space): [number, number, number][] =>
  everyLine(space).flatMap((line) => {
    const cells = cellsOf(space, line);
    return cells.slice(2).map((_, at) => cells.slice(at, at + 3) as [number, number, number]);
  }),
);

/** Two alike among three make the third the other kind. `places` are where in the three that one may be. */
function noThree(space: Space, technique: string, places: readonly number[]): Rule {
  const parts = triplesOf(space);
  const names = (cells: readonly number[]): string => cells.map((cell) => cellName(space, cell)).join(' and ');
  return {
    technique,
    isQuick: true,
    parts,
    look(part, options, found) {
      const cells = parts[part] as [number, number, number];
      const first = options[cells[0]] as number;
      const second = options[cells[1]] as number;
      const third = options[cells[2]] as number;
      const value = first & second & third;
      const open = Number(first === EITHER) + Number(second === EITHER) + Number(third === EITHER);
      if (value === 0 || open > 1) return;
      const run = (): string => `${cellName(space, cells[0])} to ${cellName(space, cells[2])}`;
      if (open === 0)
        return found.broken(() => ({ facts: cells, because: `${run()} are three ${nounOf(value)}s in a row` }));
      const place = cells.findIndex((cell) => options[cell] === EITHER);
      if (!places.includes(place)) return;
      found.ruleOut(cells[place] as number, value);
      found.step(() => ({
        facts: cells.toSpliced(place, 1),
        because: `${names(cells.toSpliced(place, 1))} are ${nounOf(value)}s, and one ${place === 1 ? 'between' : 'beside'} them would make three in a row`,
        nudge: `Look for two ${nounOf(value)}s ${place === 1 ? 'with a gap between them' : 'side by side'} in ${run()}.`,
        area: cells,
      }));
    },
  };
}

function signs(space: Space): Rule {
  const parts = space.edges
    .map((edge) => [edge, ...space.cellsBeside(edge)])
    .filter((sites) => !sites.includes(OUTSIDE));
  return {
    technique: 'sign',
    parts,
    look(part, options, found) {
      const sites = parts[part] as [edge: number, one: number, other: number];
      const sign = options[sites[0]];
      if (sign === EITHER) return;
      const known = options[sites[1]] === EITHER ? sites[2] : sites[1];
      const other = sites[1] + sites[2] - known;
      const value = options[known] as number;
      if (value === EITHER) return;
      const [due, symbol, relation] = sign === ALIKE ? [value, '=', 'the same'] : [EITHER ^ value, '×', 'different'];
      const [name, otherName] = [(): string => cellName(space, known), (): string => cellName(space, other)];
      if (options[other] === (EITHER ^ due))
        return found.broken(() => ({
          facts: sites,
          because: `${name()} and ${otherName()} break their ${symbol} sign`,
        }));
      found.enter(other, due);
      found.step(() => ({
        facts: [sites[0], known],
        because: `${name()} is a ${nounOf(value)}, and the ${symbol} makes its neighbor ${relation}`,
        nudge: `Look at the signs round ${name()}.`,
        area: [known],
      }));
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
    noThree(space, 'pair', [0, 2]),
    noThree(space, 'gap', [1]),
    halves(space, SUN),
    halves(space, MOON),
  ],
}));

export function modelFor(clues: Clues): Model {
  return { ...blankOf(spaceOf(clues)), givens: clues.givens };
}
