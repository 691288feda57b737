import { describe, expect, test } from 'vitest';
import { between, randomFor } from '../../../source/core/random.ts';
import { finish } from '../../../source/core/work.ts';
import { State } from '../../../source/engine/state.ts';
import { explain } from '../../../source/puzzles/kit/explain.ts';
import { enterPosition } from '../../../source/puzzles/kit/glance.ts';
import { startState } from '../../../source/puzzles/kit/positions.ts';
import { asSentence } from '../../../source/puzzles/kit/wording.ts';
import { cluesFor } from '../../../source/puzzles/nonogram/clues.ts';
import { kind } from '../../../source/puzzles/nonogram/kind.ts';
import { finishedRuns } from '../../../source/puzzles/nonogram/progress.ts';
import { reasoner } from '../../../source/puzzles/nonogram/reasoner.ts';
import { lineRules } from '../../../source/puzzles/nonogram/steps.ts';
import { canLie } from './checker.ts';
import { agrees, placementsOf, runsOf, solutionsOf, written } from './oracle.ts';

const explained = (clues, solution) => finish(explain({ kind, reasoner }, startState(kind, clues, solution)));
const marksOf = (line) => Uint8Array.from(line, (symbol) => '.#x'.indexOf(symbol));

/** For a row with these runs, what each technique finds among some marks. */
function finderFor(runs, length) {
  const clues = { rows: 1, columns: length, runs: [runs, ...Array(length).fill([1])] };
  const [model, rules] = [
    kind.model(clues),
    lineRules(clues).map((rule) => ({ ...rule, parts: rule.parts.slice(0, 1) })),
  ];
  return (line) => {
    const state = enterPosition(new State(model, rules), { marks: marksOf(line) });
    return rules.flatMap(({ technique }, rule) => state.findAll(rule).map((finding) => ({ technique, ...finding })));
  };
}

function noise(random, rows, columns, density) {
  const picture = Uint8Array.from({ length: rows * columns }, () => (random() < density ? 1 : 2));
  return { picture, clues: cluesFor({ rows, columns }, picture) };
}

test.each([
  [
    'overlap',
    [2, 2, 2],
    '##xx......',
    /must still fit the runs 2 2 .* keeps the first 2 within r1c5-r1c7/,
    [0, 1, 2, 3],
  ],
  ['overlap', [4], '.....x.', /^Row 1 must fit a run of 4 into its 7 cells(?!.*slide)/, []],
  [
    'out of reach',
    [2, 1],
    '..##....x.',
    /^From the left, row 1's first run is 2, and must be the block r1c3-r1c4$/,
    [2, 3],
  ],
  ['squeeze', [3, 1], '.x.....x', /With r1c2 crossed out, the 3 can lie only at r1c3-r1c5/, [1, 7]],
  ['all placements', [2, 2], '...x#.....#.', /the run through r1c5 can only be a 2 at r1c5-r1c6/, [3, 4]],
  [
    'all placements',
    [1, 2, 1],
    '........x#xx...',
    /first 1 over r1c10 would leave too little room after it for the runs 2 1\. The 2 does not fit over r1c10\. So r1c10 belongs to the last 1\..* comes before the last 1$/,
    [8, 9, 10, 11],
  ],
])('%s with the runs %j in %s names what it rests on', (name, runs, line, reason, facts) => {
  const why = finderFor(
    runs,
    line.length,
  )(line)
    .filter(({ technique }) => technique === name)
    .map(({ explain }) => explain())
    .map((each) => ({
      ...each,
      words: [...(each.lead ?? []), each]
        .map(({ because }) => asSentence(because))
        .join(' ')
        .slice(0, -1),
    }));
  expect(why).toContainEqual(expect.objectContaining({ words: expect.stringMatching(reason), facts }));
});

test('on every line of 6 cells, each step follows from the marks that it cites, and together they find all there is', () => {
  const linesOf = (symbols) =>
    Array.from({ length: symbols.length ** 6 }, (_, code) =>
      code
        .toString(symbols.length)
        .padStart(6, '0')
        .replace(/./g, (digit) => symbols[digit]),
    );
  const [seenLines, used, faults] = [linesOf('.#x'), new Set(), []];
  for (const runs of new Map(linesOf('#x').map((line) => [String(runsOf(line)), runsOf(line)])).values()) {
    const [all, findingsIn] = [placementsOf(runs, 6), finderFor(runs, 6)];
    for (const seen of seenLines.filter((line) => all.some((way) => agrees(line, way)))) {
      const [marks, last] = [marksOf(seen), [...seen]];
      for (const { technique, changes, explain } of findingsIn(seen)) {
        const { facts, because } = explain();
        const denials = changes.flatMap((site, at) => (at % 2 === 0 ? [[site, changes[at + 1]]] : []));
        const followsFrom = (sites) => {
          const cited = marks.map((mark, site) => (sites.includes(site) ? mark : 0));
          return denials.every(([site, lost]) => !canLie(runs, cited.with(site, lost)));
        };
        const isWhole = technique === 'all placements';
        const hasSpare = isWhole && facts.some((_, at) => followsFrom(facts.toSpliced(at, 1)));
        if (!followsFrom(facts) || hasSpare || /undefined|NaN|with ,/.test(because))
          faults.push([technique, runs, seen, facts, because]);
        for (const [site, lost] of denials) last[site] = '.x#'[lost];
        used.add(technique);
      }
      const ways = all.filter((way) => agrees(seen, way));
      const agreed = ways[0].replace(/./g, (symbol, place) =>
        ways.every((way) => way[place] === symbol) ? symbol : '.',
      );
      if (last.join('') !== agreed) faults.push([runs, seen, last]);
    }
  }
  expect(faults.slice(0, 3)).toEqual([]);
  expect(used.size).toBe(reasoner.techniques.length - 1);
});

describe('on any clues', () => {
  test('the search agrees with brute force, and every step holds in every solution', () => {
    const random = randomFor('test', 'loose', 'noise', 0);
    const [counts, used] = [new Set(), new Set()];
    for (let round = 0; round < 200; round++) {
      const { clues } = noise(random, between(random, 1, 6), between(random, 4, 10), 0.4 + random() * 0.3);
      // Swapping two rows' clues keeps the totals, and often leaves no solution.
      const isSwapped = round % 5 === 0 && clues.rows > 2;
      if (isSwapped) clues.runs = [clues.runs[1], clues.runs[0], ...clues.runs.slice(2)];
      const all = solutionsOf(clues);
      const found = finish(reasoner.search(clues)).map(written);
      expect(new Set(found).size).toBe(Math.min(2, all.length));
      expect(all).toEqual(expect.arrayContaining(found));
      counts.add(found.length);
      for (const step of found.length > 0 ? explained(clues, marksOf(found[0])).steps : []) {
        used.add(step.technique);
        const holds = ({ site, value }) => all.every((way) => way[site] === '.#x'[value]);
        expect(step.edits.every(holds), step.reason).toBe(true);
      }
    }
    expect([...counts].sort()).toEqual([0, 1, 2]);
    expect([...used]).toEqual(expect.arrayContaining(['squeeze', 'suppose']));
  });

  test('lines of more than 32 cells are solved, and a large board is explained with each cell marked once', () => {
    const { clues, picture } = noise(randomFor('test', 'wide', 'noise', 0), 6, 100, 0.85);
    expect(finish(reasoner.search(clues))).toEqual([picture]);
    const { steps, state } = explained(clues, picture);
    expect(written(state.marks).replaceAll('.', 'x')).toBe(written(picture));
    const sites = steps.flatMap(({ edits }) => edits.map(({ site }) => site));
    expect(sites).toHaveLength(new Set(sites).size);
  });

  test('a large puzzle with very many solutions is told from one with none', () => {
    expect(finish(reasoner.search(kind.read(`60x60:${Array(120).fill(1).join('/')}`)))).toHaveLength(2);
    expect(finish(reasoner.search(kind.read(`60x60:2/${Array(119).fill(1).join('/')}`)))).toEqual([]);
  });
});

test.each([
  ['##.....', [true, false]],
  ['...#...', [false, false]],
  ['..##..#', [true, true]],
  ['#......', [false, false]],
  ['###....', undefined],
])('with the runs 2 1, the finished ones in %s are %j', (line, finished) => {
  const marks = marksOf(line);
  expect(finishedRuns({ clues: { rows: 1, columns: 7, runs: [[2, 1]] }, marks }, 0)).toEqual(finished);
});
