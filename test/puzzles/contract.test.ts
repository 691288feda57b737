// What every logic puzzle promises, tested against the checker in its folder here. A checker exports:
// - `read(text)`, as brute-force.ts describes. For a puzzle that uncovers, `read(text, marks)` gives the board as it then shows;
// - `loosened(text, random)`, the text of a puzzle with fewer clues, and so most likely more solutions;
// - `BREAKS`, for each rule a puzzle's text and a move that breaks that rule alone;
// - optionally `LEVELS`, if the others are too large for brute force;
// - optionally `implied(cited, area)`, constraints that follow from those cited and save brute force a long search.
import fs from 'node:fs';
import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { randomFor } from '../../source/core/random.ts';
import { remembered } from '../../source/core/remembered.ts';
import { finish } from '../../source/core/work.ts';
import { explain, gradingIn } from '../../source/puzzles/kit/explain.ts';
import { conflictsOf } from '../../source/puzzles/kit/glance.ts';
import { readParts, writeEdits } from '../../source/puzzles/kit/moves.ts';
import { startState, statusOf, withEdits } from '../../source/puzzles/kit/positions.ts';
import { brokenRules, choicesOn, range, solutionsOf } from './brute-force.ts';

const NAMES = fs.readdirSync('source/puzzles').filter((name) => fs.existsSync(`test/puzzles/${name}/checker.ts`));
const PUZZLES = await Promise.all(
  NAMES.map(async (name) => ({
    name,
    checker: await import(`./${name}/checker.ts`),
    ...(await import(`../../source/puzzles/${name}/kind.ts`)),
    ...(await import(`../../source/puzzles/${name}/reasoner.ts`)),
  })),
);

const bit = (value) => 1 << (value - 1);
const bySite = (edits) => edits.toSorted((one, other) => one.site - other.site);
const litIn = (text) => new Set(text.toLowerCase().match(/the lit \w+/g));
const words = (text) => text.split(' ').length;
/** The values that would make an edit wrong. */
const against = ({ verb, value }, values) =>
  values.filter((other) => (verb === 'mark' ? other !== value : value & bit(other)));

/** An edit of the step that some solution contradicts. */
function unforced({ edits, cells, area }, constraints, choices, values) {
  return edits.find((edit) => {
    const wrong = against(edit, values[edit.site]).filter((value) => choices[edit.site].includes(value));
    const options = { wanted: 1, first: [...cells, ...area] };
    return wrong.length > 0 && solutionsOf(constraints, choices.with(edit.site, wrong), options).length > 0;
  });
}

describe.each(PUZZLES)('$name', ({ name, kind, reasoner, checker }) => {
  const logic = { kind, reasoner };
  const levels = kind.levels.map((level) => level.name);
  const small = checker.LEVELS ?? levels;
  const dealsAt = remembered((level) =>
    remembered((seed) => finish(reasoner.generate(level, randomFor(name, String(seed), 'deal', 0)))),
  );
  const dealt = (level, seed) => dealsAt(level)(seed);
  const stepsOf = (clues, solution, isWanted) => finish(explain(logic, startState(kind, clues, solution), isWanted));

  const marksAfter = (clues, steps) =>
    steps.reduce((state, { edits }) => withEdits(kind, state, edits), startState(kind, clues, new Uint8Array())).marks;

  function expectEvidence(text, step, earlier) {
    const { values, constraints } = checker.read(text, kind.uncovering && marksAfter(kind.read(text), earlier));
    const isCited = (line, side) =>
      step.lines.some((each) => `${each.axis} ${each.index + 1}` === line && each.side === side);
    const cited = constraints.filter(
      ({ clue, line, side }) => (clue === undefined || step.cells.includes(clue)) && (!line || isCited(line, side)),
    );
    cited.push(...(checker.implied?.(cited, step.area) ?? []));
    const choices = values.slice();
    for (const { site, bits } of step.facts) choices[site] = choices[site].filter((value) => !(bits & bit(value)));
    expect(unforced(step, cited, choices, values), `${text}: ${step.reason}`).toBeUndefined();
  }

  test.each(levels)('%s deals read back, and the hints finish them at that level', (level) => {
    for (const seed of range(2)) {
      const { clues, solution, hardest } = dealt(level, seed);
      const text = kind.write(clues);
      expect(kind.write(kind.read(text))).toBe(text);
      const explanation = stepsOf(kind.read(text), solution);
      const grading = gradingIn(logic, explanation);
      expect([statusOf(kind, explanation.state), grading.level], text).toEqual(['won', level]);
      for (const name of [hardest, grading.hardest])
        expect(reasoner.techniques.find((technique) => technique.name === name).level).toBe(level);
      expect(brokenRules(checker.read(text, explanation.state.marks), [...solution]), text).toEqual([]);
      expect(conflictsOf(kind, explanation.state), text).toEqual([]);
      for (const { reason, links, nudge, edits } of explanation.steps) {
        expect(`${nudge} ${reason}`).not.toMatch(/undefined|NaN|\[object| {2}|\.\.| [.,]/);
        expect(Math.max(...(links ?? [{ reason }]).map((link) => words(link.reason))), reason).toBeLessThanOrEqual(
          links ? 40 : 50,
        );
        expect(bySite(readParts(kind, clues, writeEdits(kind, clues, edits)).flat())).toEqual(bySite(edits));
      }
      // Text has no board, so all that a reason calls lit is named, and nothing else is.
      for (const { reason, legend = '' } of explanation.steps.flatMap((step) => step.links ?? step))
        expect(litIn(legend), reason).toEqual(litIn(reason));
    }
  });

  // What is covered at the start leaves many solutions. The hints' evidence shows that none needs a guess.
  test.each(kind.uncovering ? [] : small)('%s deals have one solution', (level) => {
    for (const seed of range(2)) {
      const { clues, solution } = dealt(level, seed);
      const board = checker.read(kind.write(clues));
      expect(solutionsOf(board.constraints, choicesOn(board))).toEqual([[...solution]]);
      expect(finish(reasoner.search(clues))).toEqual([solution]);
    }
  });

  test.runIf(checker.loosened)('each step holds in every solution of a puzzle that has several', () => {
    let [several, steps] = [0, 0];
    for (let seed = 0; seed < 20 && (several < 3 || steps < 10); seed++) {
      const random = seedrandom(`${name} ${seed}`);
      const text = checker.loosened(kind.write(dealt(small[seed % 2], seed).clues), random);
      const [board, clues] = [checker.read(text), kind.read(text)];
      const solutions = solutionsOf(board.constraints, choicesOn(board));
      const found = finish(reasoner.search(clues));
      expect(found.length, text).toBe(solutions.length);
      for (const solution of found) expect(brokenRules(board, [...solution]), text).toEqual([]);
      if (solutions.length < 2) continue;
      several++;
      const explanation = stepsOf(clues, found[0]);
      expect(statusOf(kind, explanation.state), text).toBe('playing');
      for (const step of explanation.steps) {
        expect(unforced(step, board.constraints, choicesOn(board), board.values), `${text}: ${step.reason}`).toBe(
          undefined,
        );
        steps++;
      }
    }
    expect([several >= 2, steps >= 10], `${several} puzzles, ${steps} steps`).toEqual([true, true]);
  });

  test.each(small)('at %s, the facts and clues that a step cites are enough for it', (level) => {
    const { clues, solution } = dealt(level, 0);
    const used = new Map();
    const { steps } = stepsOf(clues, solution);
    for (const [at, step] of steps.entries()) {
      used.set(step.technique, (used.get(step.technique) ?? 0) + 1);
      if (used.get(step.technique) <= 4) expectEvidence(kind.write(clues), step, steps.slice(0, at));
    }
    expect(used.size).toBeGreaterThan(0);
  });

  test.each(reasoner.techniques)('the example of $name needs it, and cites enough', ({ name: technique, example }) => {
    const clues = kind.read(example);
    const [solution] = finish(reasoner.search(clues));
    const { steps } = stepsOf(clues, solution, (each) => each.technique === technique);
    const step = steps.pop();
    expect(step.technique).toBe(technique);
    expectEvidence(example, step, steps);
  });

  test('each rule has a board that breaks only it, and shows as a conflict', () => {
    const { clues: sample } = dealt(levels[0], 0);
    const rules = new Set(checker.read(kind.write(sample), marksAfter(sample, [])).constraints.map(({ rule }) => rule));
    expect(Object.keys(checker.BREAKS)).toEqual(expect.arrayContaining([...rules]));
    for (const [rule, [text, move]] of Object.entries(checker.BREAKS)) {
      const clues = kind.read(text);
      const start = startState(kind, clues, new Uint8Array());
      const state = withEdits(kind, start, readParts(kind, clues, move).flat());
      expect(brokenRules(checker.read(text, state.marks), [...state.marks])).toEqual([rule]);
      expect([conflictsOf(kind, start).length, conflictsOf(kind, state).length > 0], rule).toEqual([0, true]);
    }
  });
});
