import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { countAt, drawingAt } from '../../../build/pictures/gallery.ts';
import { readSubjects, UNUSED, WANTED } from '../../../build/pictures/subjects.ts';
import { addDays, dayNumberOf } from '../../../source/core/dates.ts';
import { range } from '../../../source/core/lists.ts';
import { between, randomFor } from '../../../source/core/random.ts';
import { remembered } from '../../../source/core/remembered.ts';
import { finish } from '../../../source/core/work.ts';
import { marginsFor } from '../../../source/figure/terminal/margins.ts';
import { dailySetup } from '../../../source/play/dailies.ts';
import { explain, levelOf } from '../../../source/puzzles/kit/explain.ts';
import { startState, statusOf } from '../../../source/puzzles/kit/positions.ts';
import { figure } from '../../../source/puzzles/nonogram/figure.ts';
import { dailyPatternsOf, easyDaily, subjectFor } from '../../../source/puzzles/nonogram/generate.ts';
import { kind } from '../../../source/puzzles/nonogram/kind.ts';
import { hardestAt, puzzleOf } from '../../../source/puzzles/nonogram/levels.ts';
import { has, inkOf, insideOf, pictureOf } from '../../../source/puzzles/nonogram/pictures/drawing.ts';
import { FAMILIES, patternsOf } from '../../../source/puzzles/nonogram/pictures/patterns.ts';
import { reasoner } from '../../../source/puzzles/nonogram/reasoner.ts';
import { PALETTES } from '../../../source/ui/palettes.ts';
import { PLAYABLE } from '../../support/home.ts';
import { facts, start } from '../../support/play.ts';
import { run } from '../../support/program.ts';
import { solutionsOf, written } from './oracle.ts';

const logic = { kind, reasoner };
const reversed = (row) => [...row].reverse().join('');
const dailySeed = (level, day) =>
  dailySetup(PLAYABLE.nonogram.rules, { date: addDays('2027-01-01', day), game: 'nonogram', level }).seed;

describe.each([
  ['easy', 50, '2988404541c5778e'],
  ['normal', 184, '8bfbbc4f3f2e79cd'],
  ['hard', 400, '73b1636fa056d41a'],
  ['expert', 400, '2885cc97b8410982'],
])('%s', (level, fewest, hash) => {
  const generated = remembered(() =>
    run(['nonogram', '--generate', '100', '--level', level, '--seed', 'pin', '--json']),
  );
  const sampled = (count) => {
    const random = randomFor('test', level, 'sample', 0);
    return range(count).map(() => drawingAt(level, between(random, 0, countAt(level) - 1)));
  };

  test('has enough subjects, each with a pose and a name of its own', () => {
    const used = readSubjects().filter((subject) => subject[level] !== UNUSED);
    expect(used.filter((subject) => subject[level] === WANTED)).toEqual([]);
    expect(new Set(used.map(({ name }) => name)).size).toBe(used.length);
    expect(used.length).toBeGreaterThanOrEqual(fewest);
  });

  test('deals what it did, and the same from source as from the build', () => {
    expect(createHash('sha256').update(generated().stdout).digest('hex').slice(0, 16)).toBe(hash);
    for (const { seed, puzzle } of generated().objects().slice(0, 3))
      expect(facts(start(PLAYABLE.nonogram, { level, seed })).puzzle).toBe(puzzle);
  });

  test('deals are seldom mirror images, reach every side, and fit an 80x24 window', () => {
    const deals = generated().objects();
    const mirrored = deals.filter(({ solution }) => solution.every((row) => row === reversed(row)));
    expect(mirrored.length).toBeLessThanOrEqual(deals.length / 4);
    for (const { puzzle, solution } of deals) {
      const sides = [0, solution.length - 2].flatMap((from) => [
        solution.slice(from, from + 2),
        solution.map((row) => row.slice(from, from + 2)),
      ]);
      const drawn = figure(startState(kind, kind.read(puzzle), new Uint8Array()));
      const { columns, rows } = marginsFor(drawn, { columns: 999, rows: 999 }, true).margin;
      // The largest cells and their lines take 34 by 15 of 50 by 21, and their numbers 3 by 1.
      const fits = solution.length <= 15 && columns <= 13 && rows <= 5;
      expect([sides.every((side) => side.join().includes('#')), fits], puzzle).toEqual([true, true]);
    }
  });

  test('listed poses have one solution, and the hints finish them at the level', () => {
    for (const drawing of sampled(2)) {
      const { clues, solution } = puzzleOf(inkOf(drawing));
      const explanation = finish(explain(logic, startState(kind, clues, solution)));
      expect([statusOf(kind, explanation.state), levelOf(logic, explanation)], drawing.name).toEqual(['won', level]);
      expect(solutionsOf(clues, 2), drawing.name).toEqual([written(solution)]);
      const supposed = explanation.steps.filter(({ technique }) => technique === 'suppose');
      if (level === 'expert') expect(supposed.length, drawing.name).toBeGreaterThanOrEqual(3);
    }
  });

  test('listed poses pass the grader, and stand out from the backdrop in each theme with 16 colors', () => {
    for (const drawing of sampled(10)) {
      const [{ name, backdrop, hues }, inside] = [pictureOf(drawing), insideOf(drawing.shape)];
      const rim = hues.filter((_, cell) => has(drawing.shape, cell) && !has(inside, cell));
      const isHidden = (hue) => Object.values(PALETTES).some((each) => each[hue].basic === each[backdrop].basic);
      expect([Boolean(hardestAt(level, inkOf(drawing))), rim.filter(isHidden)], name).toEqual([true, []]);
    }
  });

  test.each([1, 7])('dailies played every %i days go through the subjects before any comes again', (step) => {
    const count = countAt(level) + (level === 'easy' ? FAMILIES : 0);
    const subjects = range(count).map((turn) => subjectFor(level, Math.random, dailySeed(level, step * turn)));
    expect(subjects.sort((one, other) => one - other)).toEqual(range(count));
    expect(count).toBeGreaterThan(183);
  });
});

test("a daily shows its day's subject, also to --generate, and line mode names it only at the end", () => {
  const seed = dailySeed('hard', 1);
  const { name } = drawingAt('hard', subjectFor('hard', Math.random, seed));
  const args = ['nonogram', '--level', 'hard', '--seed', seed.toUpperCase(), '--json'];
  const answers = run(args, { input: 'r1c1 cross\ngive up\n' }).objects();
  expect(answers.map(({ picture }) => picture)).toEqual([undefined, undefined, name]);
  expect(answers[2].message).toContain(`You gave up. The picture is ${name}.`);
  expect(run([...args, '--generate', '1']).objects()[0].puzzle).toBe(answers[2].puzzle);
});

test('no easy daily has the board of another within four years', () => {
  const easyOnes = remembered((family) => [...dailyPatternsOf(family)].filter((rows) => hardestAt('easy', rows)));
  const rowsOn = (day) => {
    const daily = easyDaily(subjectFor('easy', Math.random, dailySeed('easy', day)), dayNumberOf('2027-01-01') + day);
    return 'family' in daily ? easyOnes(daily.family)[daily.place] : inkOf(daily);
  };
  expect(new Set(range(1463).map((day) => rowsOn(day).join())).size).toBe(1463);
  for (const day of range(8)) {
    const { puzzle } = facts(start(PLAYABLE.nonogram, { level: 'easy', seed: dailySeed('easy', day) }));
    expect(puzzle).toBe(kind.write(puzzleOf(rowsOn(day)).clues));
  }
});

test('every family has an easy pattern, which is the same upside down and not in a mirror', () => {
  const random = randomFor('test', 'patterns', 'sample', 0);
  for (const family of range(FAMILIES)) {
    const rows = [...patternsOf(family, random)].find((each) => hardestAt('easy', each));
    const cells = written(puzzleOf(rows).solution);
    expect([reversed(cells) === cells, cells.replace(/.{5}/g, reversed) === cells]).toEqual([true, false]);
  }
});

test('the build credits the icon sets', () => {
  const notices = fs.readFileSync('dist/THIRD-PARTY-LICENSES.txt', 'utf8');
  expect(notices).toMatch(/Fluent Emoji Flat, by Microsoft[^@]*Permission is hereby granted/);
  expect(notices).toMatch(/Material Design Icons, by Pictogrammers[^@]*Apache License/);
});
