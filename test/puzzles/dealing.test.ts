// The shortcuts that make dealing quick, each against the slow way.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { randomFor, shuffle } from '../../source/core/random.ts';
import { finish } from '../../source/core/work.ts';
import { deal, grade } from '../../source/engine/deal.ts';
import { settle } from '../../source/engine/ladder.ts';
import { NEVER, someEarly, timesIn } from '../../source/engine/mend.ts';

const NAMES = fs.readdirSync('source/puzzles').filter((name) => fs.existsSync(`source/puzzles/${name}/draft.ts`));

async function dealt(name, level, seed) {
  const { reasoner } = await import(`../../source/puzzles/${name}/reasoner.ts`);
  const random = randomFor(name, seed, 'deal', 0);
  return { reasoner, random, ...finish(reasoner.generate(level, random, {})) };
}

test.each(NAMES)('every rule of %s is woken by each change that lets it find more', async (name) => {
  const { reasoner, random, clues, solution } = await dealt(name, 'hard', 'waking');
  const ladder = reasoner.ladderOf(clues);
  const right = Array.from(solution, (value, site) => ({ site, value })).filter(({ value }) => value > 0);
  const entries = [...shuffle(random, [...ladder.model.givens]), ...shuffle(random, right)];
  const missed = new Set();
  // Each rule works alone, so that no other finds first what it would miss.
  for (const rung of ladder.all) {
    const { parts, technique, isIdleAtFirst, onlyChecks } = ladder.rules[rung];
    if (isIdleAtFirst && ladder.start([]).findAll(rung).length > 0) missed.add(technique ?? rung);
    // A trail is never without its first and last numbers.
    const state = name === 'trail' ? ladder.start() : ladder.start([]);
    entries.forEach(({ site, value }, at) => {
      state.enter(site, value);
      if (at % 8 > 0) return;
      if (onlyChecks && state.findAll(rung).length > 0) missed.add(technique ?? rung);
      while (!state.contradiction && state.applyAll(rung, false));
      if (parts.some((_, part) => state.findIn(rung, part).length > 0)) missed.add(technique ?? rung);
    });
  }
  expect([...missed]).toEqual([]);
});

test.each(['bridges', 'loop', 'pearls'])('a rule of %s that is covered by another finds no more', async (name) => {
  const missed = new Set();
  for (const seed of ['a', 'b', 'c', 'd']) {
    const { reasoner, clues } = await dealt(name, 'expert', seed);
    const ladder = reasoner.ladderOf(clues);
    const { model, rules, all } = ladder;
    for (const cover of new Set(rules.flatMap(({ coveredBy }) => coveredBy ?? []))) {
      const isCovered = (rung) => rules[rung].coveredBy === cover;
      const last = rules.findLastIndex(({ technique }) => technique === cover);
      const others = all.filter((rung) => rung <= last && !isCovered(rung));
      // With a clue missing, the rules stick in other places.
      for (const givens of [model.givens, ...model.givens.map((_, at) => model.givens.toSpliced(at, 1))]) {
        const state = ladder.start(givens);
        settle(state, others);
        for (const rung of all.filter(isCovered)) if (state.findAll(rung).length > 0) missed.add(rules[rung].technique);
      }
    }
  }
  expect([...missed]).toEqual([]);
});

test.each([
  ['lights', 'cells', (clue) => clue >= 0, async () => (await import('../../source/puzzles/lights/text.ts')).WALL],
  ['pearls', 'pearls', (clue) => clue > 0, () => 0],
])('%s keeps no clue that its techniques can do without', async (name, key, isClue, blankOf) => {
  const { reasoner, clues } = await dealt(name, 'expert', 'thinning');
  const blank = await blankOf();
  const places = range(clues[key].length).filter((at) => isClue(clues[key][at]));
  const isNeeded = (at) => grade(reasoner.ladderOf({ ...clues, [key]: clues[key].with(at, blank) }), 'expert').stuck;
  expect(places.length).toBeGreaterThan(10);
  expect(places.filter((at) => !isNeeded(at))).toEqual([]);
});

test('a change is aimed at the pieces that the ladder settled first', async () => {
  const { reasoner, random, clues, solution } = await dealt('hitori', 'easy', 'aiming');
  const order = [7, 3, 20, 11];
  const times = timesIn(reasoner.ladderOf(clues).start(order.map((site) => ({ site, value: solution[site] }))));
  expect([...order, 0].map((site) => times[site])).toEqual([0, 1, 2, 3, NEVER]);
  const picks = range(40).map(() =>
    someEarly(random, range(25), (site) => times[site], { changed: 0.07, early: 0.15 }),
  );
  expect(new Set(picks.map(({ length }) => length))).toEqual(new Set([2]));
  expect(new Set(picks.flat())).toEqual(new Set(order));
});

// Each limit is about twice the mean.
test.each([
  ['hitori', 55],
  ['suns', 6],
])('an expert %s takes fewer than %i drafts', async (name, most) => {
  const { reasoner } = await import(`../../source/puzzles/${name}/reasoner.ts`);
  const random = randomFor(name, 'drafts', 'deal', 0);
  let drafts = 0;
  const counted = (draft) => {
    drafts += Number(Boolean(draft));
    return draft && { ...draft, changed: (graded) => counted(draft.changed(graded)) };
  };
  function* newDraft() {
    return counted(yield* reasoner.draft('expert', random, reasoner.ladderOf));
  }
  for (const _ of range(20)) finish(deal('expert', reasoner.ladderOf, newDraft));
  expect(drafts / 20).toBeLessThan(most);
});
