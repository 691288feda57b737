import { describe, expect, test } from 'vitest';
import { PUZZLES } from '../../source/catalog.ts';
import { randomFor } from '../../source/core/random.ts';
import { attempt } from '../../source/core/refusal.ts';
import { finish } from '../../source/core/work.ts';
import { loadCourses } from '../../source/play/train/courses.ts';
import { explain, levelOf } from '../../source/puzzles/kit/explain.ts';
import { editFor } from '../../source/puzzles/kit/marks.ts';
import { withEdits } from '../../source/puzzles/kit/positions.ts';
import { dealAsked, openingOf } from '../../source/puzzles/kit/train/supply.ts';
import { drillInExample } from '../../source/puzzles/kit/train/trainer.ts';
import { choicesOn, range, solutionsOf } from '../puzzles/brute-force.ts';
import { nameOf, PATTERNS } from './sudoku-patterns.ts';

const COURSES = await Promise.all(
  (await loadCourses(PUZZLES)).map(async ({ listing: { name }, entry, trainer }) => ({
    name,
    rules: entry.rules,
    trainer,
    checker: await import(`../puzzles/${name}/checker.ts`),
    ...(await import(`../../source/puzzles/${name}/kind.ts`)),
    ...(await import(`../../source/puzzles/${name}/reasoner.ts`)),
  })),
);
const courseOf = (wanted) => COURSES.find(({ name }) => name === wanted);
const seeded = (seed) => randomFor('test', String(seed), 'deal', 0);
const drillOf = (name, technique, seed = 1, lastSeen = undefined) =>
  finish(courseOf(name).trainer.drill(technique, seeded(seed), lastSeen));
const judged = (name, drill, move) => finish(drill.judge(courseOf(name).rules.reduce(drill.state, move)));

describe.each(COURSES)('$name', ({ name, kind, reasoner, trainer, checker }) => {
  const logic = { kind, reasoner };

  test('every technique has an example that makes a drill, whose own answer is right', () => {
    for (const { name: technique, example } of reasoner.techniques) {
      const text = reasoner.examples[technique]?.puzzles[0] ?? example;
      const drill = finish(drillInExample(logic, text, technique, seeded(1)));
      expect(drill?.answer.technique).toBe(technique);
      expect(judged(name, drill, drill.answer.move)).toMatchObject({ outcome: 'right', step: { technique } });
    }
  });

  test.skipIf(kind.uncovering)(
    'a drill stands in the solution that brute force finds, and takes no move against it',
    () => {
      const drill = drillOf(name, reasoner.techniques.findLast(({ level }) => level === 'easy').name);
      const { state } = drill;
      const board = checker.read(drill.puzzle);
      const [solution] = solutionsOf(board.constraints, choicesOn(board), { wanted: 1 });
      const open = range(solution.length).filter((site) => solution[site] && !state.marks[site]);
      expect(
        range(solution.length).filter((site) => solution[site] && ![0, solution[site]].includes(state.marks[site])),
      ).toEqual([]);
      const outcomeOf = (site, value) =>
        attempt(() => finish(drill.judge(withEdits(kind, state, [editFor(site, { value })])))).value?.outcome;
      const outcomes = new Set(open.map((site) => outcomeOf(site, solution[site])));
      expect([...outcomes].filter((outcome) => !['right', 'true', 'plain'].includes(outcome))).toEqual([]);
      const site = open.find((each) => !state.ruledOut[each]);
      expect(
        outcomeOf(
          site,
          board.values[site].find((value) => value !== solution[site]),
        ),
      ).toBe('wrong');
    },
  );

  test('the first board is easy, and takes few steps', () => {
    const way = finish(explain(logic, finish(trainer.firstBoard())));
    expect(levelOf(logic, way)).toBe('easy');
    expect(way.steps.length).toBeLessThanOrEqual(18);
  });
});

describe('Sudoku, against a search for every pattern', () => {
  const names = Object.keys(PATTERNS);

  test.each(names)('%s is the simplest step, and just its moves are right', (technique) => {
    for (const seed of range(2)) {
      const drill = drillOf('sudoku', technique, seed);
      const grid = drill.candidates.flat();
      expect(names.slice(0, names.indexOf(technique)).flatMap((simpler) => PATTERNS[simpler](grid))).toEqual([]);
      const proven = new Set(PATTERNS[technique](grid));
      const moves = range(81).flatMap((cell) => {
        const digit = String(drill.state.solution[cell]);
        const strikes = [...grid[cell].replace(digit, '')].map((other) => `${nameOf(cell)} not ${other}`);
        // An entry is proven too where every other candidate is.
        if (strikes.length > 0 && strikes.every((move) => proven.has(move))) proven.add(`${nameOf(cell)} ${digit}`);
        return grid[cell] ? [`${nameOf(cell)} ${digit}`, ...strikes] : [];
      });
      const accepted = moves.filter((move) => judged('sudoku', drill, move).outcome === 'right');
      expect(accepted.sort()).toEqual([...proven].sort());
    }
  });
});

test('a mine that is opened is a miss, and a cell that a flood would reach proves nothing', () => {
  const drill = drillOf('mines', 'subset');
  const { clues, marks, solution } = drill.state;
  const cellName = (cell) => `r${Math.floor(cell / clues.columns) + 1}c${(cell % clues.columns) + 1}`;
  const hidden = range(marks.length).filter((cell) => !marks[cell]);
  expect(judged('mines', drill, `${cellName(hidden.find((cell) => solution[cell] === 1))} open`).outcome).toBe('wrong');
  const floods = hidden.filter(
    (cell) =>
      solution[cell] === 2 && clues.numbers[cell] === 0 && !drill.answer.focus.edits.some(({ site }) => site === cell),
  );
  const far = floods.filter(
    (cell) =>
      !marks.some(
        (mark, other) => mark && Math.abs((other % 16) - (cell % 16)) < 2 && Math.abs((other >> 4) - (cell >> 4)) < 2,
      ),
  );
  expect(new Set(far.map((cell) => judged('mines', drill, `${cellName(cell)} open`).outcome))).toEqual(
    new Set(['true']),
  );
});

test.each([
  ['subset', 0],
  ['subset', 6],
  ['overlap', 1],
  ['overlap', 3],
])('a drill of %s in Mines takes all that any two numbers prove', (technique, seed) => {
  const drill = finish(courseOf('mines').trainer.drill(technique, randomFor('mines', String(seed), 'deal', 0)));
  const { clues, marks } = drill.state;
  const [cells, { columns }] = [range(marks.length), clues];
  const around = (cell) =>
    cells.filter(
      (other) =>
        Math.abs((other % columns) - (cell % columns)) < 2 &&
        Math.abs(Math.floor(other / columns) - Math.floor(cell / columns)) < 2,
    );
  const numbers = cells
    .filter((cell) => marks[cell] === 2)
    .map((cell) => ({
      hidden: around(cell).filter((other) => !marks[other]),
      need: clues.numbers[cell] - around(cell).filter((other) => marks[other] === 1).length,
    }))
    .filter(({ hidden }) => hidden.length > 0);
  const moves = numbers.flatMap((one) =>
    numbers.flatMap((other) => {
      const [own, theirs] = [
        [one, other],
        [other, one],
      ].map(([a, b]) => a.hidden.filter((cell) => !b.hidden.includes(cell)));
      if (own.length === one.hidden.length || (technique === 'subset' && theirs.length > 0)) return [];
      const verb = one.need - other.need === own.length ? 'flag' : other.need - theirs.length === one.need && 'open';
      return verb ? own.map((cell) => `r${Math.floor(cell / columns) + 1}c${(cell % columns) + 1} ${verb}`) : [];
    }),
  );
  expect(new Set(moves.map((move) => judged('mines', drill, move).outcome))).toEqual(new Set(['right']));
});

test('a false move is refuted, and the marks of a drill cannot be taken away', () => {
  const drill = drillOf('sudoku', 'x-wing');
  const cell = drill.candidates.flat().findIndex(Boolean);
  const verdict = judged('sudoku', drill, `${nameOf(cell)} not ${drill.state.solution[cell]}`);
  expect(verdict.proof.reason).toMatch(/belongs there.* But then /);
  expect(verdict.proof.reason).not.toMatch(/rewind/);
  expect(() => judged('sudoku', drill, 'restart')).toThrow('they stay');
  expect(() => judged('sudoku', drill, `${nameOf(cell)} note 1`)).toThrow('only rules them out');
});

test('a puzzle that has been seen does not come again while there are others', () => {
  for (const [name, technique] of [
    ['suns', 'pair'],
    ['suns', 'suppose'],
  ]) {
    const seen = new Map();
    for (const turn of range(6)) seen.set(drillOf(name, technique, 1, (puzzle) => seen.get(puzzle)).puzzle, turn + 1);
    expect(seen.size).toBe(6);
  }
});

test('the stored examples of Sudoku are turned and relabeled', () => {
  expect(new Set(range(12).map((seed) => drillOf('sudoku', 'jellyfish', seed).puzzle)).size).toBe(12);
});

test.each([
  ['sudoku', 'hidden pair', 'normal'],
  ['sudoku', 'jellyfish', 'hard'],
  ['sudoku', 'hidden quad', 'hard'],
  ['sudoku', 'naked pair', 'hard'],
  ['suns', 'suppose', 'expert'],
  ['mines', 'overlap', 'normal'],
])('a whole %s that is asked to need %s does, and is %s', (name, technique, level) => {
  const logic = courseOf(name);
  const { clues } = finish(dealAsked(logic, level, seeded(1), { technique }));
  const way = finish(explain(logic, finish(openingOf(logic, logic.kind.write(clues)))));
  expect(way.steps.map((step) => step.technique)).toContain(technique);
  expect(levelOf(logic, way)).toBe(level);
});
