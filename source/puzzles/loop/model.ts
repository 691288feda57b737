import { rememberedWeakly } from '../../core/remembered.ts';
import { alongSides } from '../../engine/graph.ts';
import { EITHER, type Model, type Rule, YES } from '../../engine/model.ts';
import { type Counting, counting } from '../../engine/rules/count.ts';
import { countOf, onlyWayOn, twoOrNone } from '../../engine/rules/degree.ts';
import { type Looping, oneLoop } from '../../engine/rules/loop.ts';
import { OUTSIDE, type Space, spaceOf } from '../../engine/space.ts';
import { ANY_AT_CORNER, ANY_NUMBER, cornerSite, numberIn, numberName, numberSite } from './numbers.ts';
import { shades } from './shading.ts';
import { BLANK, type Clues } from './text.ts';

/** Crossing out the rest of a number's sides is done at a glance. Drawing its last lines is a step. */
function numbers(space: Space): Rule[] {
  const groups = space.cells.map((cell) => space.around(cell));
  const shared = {
    groups,
    parts: groups.map((sides, cell) => [...sides, numberSite(space, cell)]),
    needed: (cell, options) => numberIn(space, options, cell),
    noun: ['line', 'lines'],
    subjectOf: (cell, options) => ({ name: numberName(space, options, cell), clues: [cell] }),
  } satisfies Counting;
  return [counting({ ...shared, only: 'full' }), counting({ ...shared, only: 'tight', technique: 'count' })];
}

export function loopingOf(space: Space): Looping {
  const sides = space.cells.map((cell) => space.around(cell));
  const beside: number[][] = [];
  for (const edge of space.edges) beside[edge] = space.cellsBeside(edge).filter((cell) => cell !== OUTSIDE);
  return {
    graph: alongSides(space),
    reads: space.cells.map((cell) => numberSite(space, cell)),
    nameOf: (cell, options) => numberName(space, options, cell),
    words: { left: 'short', does: 'fills' },
    bar(edge, options) {
      const cells = beside[edge] as number[];
      for (let at = 0; at < cells.length; at++) {
        const cell = cells[at] as number;
        const number = numberIn(space, options, cell);
        if (number !== BLANK && countOf(sides[cell] as number[], options, YES) === number) return cell;
      }
      return undefined;
    },
    unmet(loop, options) {
      const linesOf = (cell: number): number => (sides[cell] as number[]).filter((edge) => loop.has(edge)).length;
      return space.cells.find((cell) => numberIn(space, options, cell) > linesOf(cell));
    },
  };
}

const blankOf = rememberedWeakly((space: Space) => {
  const sites = space.cells.length + space.edges.length;
  const blank = new Int32Array(cornerSite(space, space.cells.length, 0))
    .fill(EITHER, 0, sites)
    .fill(ANY_NUMBER, numberSite(space, 0))
    .fill(ANY_AT_CORNER, cornerSite(space, 0, 0));
  const graph = alongSides(space);
  const rules = [
    twoOrNone(graph),
    ...numbers(space),
    onlyWayOn(graph, 'only way on'),
    oneLoop(loopingOf(space), 'no early loop'),
    shades(space),
    shades(space, 'inside and outside'),
  ];
  return { sites, firstSupposed: space.cells.length, blank, rules };
});

export function modelFor(clues: Clues): Model {
  const space = spaceOf(clues);
  const givens = clues.numbers.flatMap((number, cell) =>
    number === BLANK ? [] : { site: numberSite(space, cell), value: number + 1 },
  );
  return { ...blankOf(space), givens };
}
