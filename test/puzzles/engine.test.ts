// The engine's choices, on models so small that the right one can be read off.
import { expect, test } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { finish } from '../../source/core/work.ts';
import { deal } from '../../source/engine/deal.ts';
import { throughCenters } from '../../source/engine/graph.ts';
import { instancesOf } from '../../source/engine/instances.ts';
import { Ladder } from '../../source/engine/ladder.ts';
import { EITHER, NO, YES } from '../../source/engine/model.ts';
import { plan } from '../../source/engine/plan.ts';
import { refutationOf, stepsDeciding } from '../../source/engine/questions.ts';
import { counting } from '../../source/engine/rules/count.ts';
import { looseEnds } from '../../source/engine/rules/loose-ends.ts';
import { search } from '../../source/engine/search.ts';
import { lengthOf } from '../../source/engine/slice.ts';
import { spaceOf } from '../../source/engine/space.ts';

const TECHNIQUES = ['simple', 'harder', 'suppose'].map((name) => ({ name, level: name }));
const EFFORT = 1e6;

/** `sites` are those that can be marked, and so supposed. */
function ladderOf(size, rules, givens = [0], sites = size) {
  const blank = new Int32Array(size).fill(EITHER);
  return new Ladder({ sites, blank, rules, givens: givens.map((site) => ({ site, value: YES })) }, TECHNIQUES);
}

/** In each part, once the other sites are YES, so is the last. */
const implying = (technique, parts) => ({
  technique,
  parts,
  look(part, options, found) {
    const [facts, last] = [parts[part].slice(0, -1), parts[part].at(-1)];
    if (facts.some((site) => options[site] !== YES)) return;
    found.enter(last, YES);
    found.step(() => ({ facts, because: parts[part].join(' ') }));
  },
});

/** Each of these sites breaks the rule by being YES. */
const forbidding = (technique, ...sites) => ({
  technique,
  parts: sites.map((site) => [site]),
  look(part, options, found) {
    if (options[sites[part]] === YES) found.broken(() => ({ facts: [sites[part]], because: `not ${sites[part]}` }));
  },
});

/** Parts that lead from one site to a later one, through all between. */
const chain = (from, to) => range(to - from, from).map((site) => [site, site + 1]);
const told = (steps) => steps.map(({ why }) => why.because);

test('the dealer passes over a draft that needs its level too seldom, or that its puzzle turns down', () => {
  const drafts = [2, 3, 4];
  function* draft() {
    if (drafts.length === 0) throw new Error('No draft was taken.');
    return { clues: drafts.shift(), ownSteps: 2, isGood: (sites) => sites !== 3 };
  }
  const rulesFor = (sites) => chain(0, sites - 1).map((part) => implying('harder', [part]));
  const dealt = deal('harder', (sites) => ladderOf(sites, rulesFor(sites)), draft);
  expect(finish(dealt)).toMatchObject({ clues: 4, hardest: 'harder' });
});

test('a hint takes the way with the fewest steps, though it rests on more', () => {
  const rules = [
    implying('simple', [
      [0, 3],
      [0, 4],
      [3, 4, 5],
      [0, 1, 2, 7, 3, 6],
    ]),
  ];
  const ladder = ladderOf(8, rules, [0, 1, 2, 7]);
  const steps = finish(plan(ladder, ladder.start(), ({ site }) => site === 5 || site === 6));
  expect(told(steps)).toEqual(['0 3', '0 1 2 7 3 6']);
});

test('the supposition with the shortest proof comes first, and its length counts that proof', () => {
  const ladder = ladderOf(4, [implying('simple', chain(0, 3)), forbidding('simple', 3)], [], 2);
  const steps = finish(plan(ladder, ladder.start(), () => true));
  expect([steps.map(({ trial }) => told(trial.steps)), lengthOf(steps)]).toEqual([[['1 2', '2 3']], 3]);
});

test('a drill of supposing has a proof of at most eight steps', () => {
  const [eight, nine] = [7, 8].map((last) => {
    const ladder = ladderOf(last + 1, [implying('simple', chain(0, last)), forbidding('simple', last)], [], 1);
    return finish(instancesOf(ladder, ladder.start(), 'suppose'));
  });
  expect([lengthOf(eight.simplest()), nine]).toEqual([8, undefined]);
});

test('a question is answered by one harder step, and not by a long way of simple ones', () => {
  const ladder = ladderOf(7, [implying('simple', chain(0, 6)), implying('harder', [[0, 6]])]);
  expect(told(finish(stepsDeciding(ladder, ladder.start(), [6], EFFORT)))).toEqual(['0 6']);
});

test('a mark that breaks a rule outright is refuted by that rule, and not by what follows from it', () => {
  const rules = [implying(undefined, chain(0, 1)), forbidding(undefined, 1), forbidding('harder', 0)];
  const ladder = ladderOf(2, rules, []);
  const { steps, end } = finish(refutationOf(ladder, ladder.start(), { site: 0, bits: NO }, EFFORT));
  expect(told([...steps, end])).toEqual(['not 0']);
});

test('a search that has to probe still finds a second solution', () => {
  let looks = 0;
  const costly = { parts: [[0]], look: (_part, _options, found) => found.spend(looks++ === 0 ? 1e7 : 0) };
  expect(finish(search(ladderOf(1, [costly], [])))).toHaveLength(2);
});

test('a count says how many more a group needs', () => {
  const subjectOf = () => ({ name: 'row 1' });
  const rule = counting({
    technique: 'simple',
    groups: [[0, 1, 2]],
    needed: () => 3,
    noun: ['sun', 'suns'],
    subjectOf,
  });
  const [finding] = ladderOf(3, [rule]).start().findAll(0);
  expect(finding.explain().because).toBe('row 1 needs 2 more suns and has only 2 places left');
});

test('loose ends are counted on the smaller side of the only way out', () => {
  const space = spaceOf({ rows: 1, columns: 5 });
  const findings = ladderOf(space.size, [looseEnds(throughCenters(space), 'simple')], [])
    .start()
    .findAll(0);
  expect(findings.map(({ explain }) => explain().area)).toEqual([[4], [3, 4], [0, 1], [0]]);
});
