// What the kit does for a puzzle that is not yet in the catalog.
import { expect, test } from 'vitest';
import { finish } from '../../../source/core/work.ts';
import { EITHER, NO, YES } from '../../../source/engine/model.ts';
import { startState } from '../../../source/puzzles/kit/positions.ts';
import { reasonerOf } from '../../../source/puzzles/kit/reasoner.ts';

/** It concludes without looking at the cell, as a pattern among printed clues may. */
const firstIsEmpty = {
  technique: 'corner',
  parts: [[0]],
  look(_part, _options, found) {
    found.enter(0, NO);
    found.step(() => ({ facts: [], because: 'the corner takes nothing' }));
  },
};
const clues = { rows: 1, columns: 1 };
const kind = {
  marks: [
    { value: YES, verb: 'fill', symbol: '#', noun: 'a fill', predicate: ['is filled', 'are filled'] },
    { value: NO, verb: 'cross', symbol: 'x', noun: 'a cross', predicate: ['is empty', 'are empty'], isAid: true },
  ],
  model: () => ({ sites: 1, blank: Int32Array.of(EITHER), givens: [], rules: [firstIsEmpty] }),
};

test('a step against a wrong mark concludes in marks, and not in the numbers behind them', () => {
  const reasoner = reasonerOf(kind, { techniques: [{ name: 'corner', level: 'easy' }] });
  const links = finish(reasoner.refute(startState(kind, clues, Uint8Array.of(NO)), { site: 0, bits: NO }, 1e6, []));
  expect(links.map(({ reason }) => reason)).toContain('The corner takes nothing, so r1c1 is empty.');
});

test('a level that only supposes is an error, and not an endless deal', () => {
  let drafts = 0;
  const reasoner = reasonerOf(kind, {
    techniques: [
      { name: 'corner', level: 'easy' },
      { name: 'suppose', level: 'normal' },
    ],
    *draft() {
      if (++drafts > 100) throw new Error('endless');
      return { clues };
    },
  });
  expect(finish(reasoner.generate('easy', Math.random)).hardest).toBe('corner');
  expect(() => finish(reasoner.generate('normal', Math.random))).toThrow('needs a technique other than "suppose"');
});
