import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { CATALOG, GAMES } from '../../source/catalog.ts';
import { USUAL_SETTINGS } from '../../source/core/records.ts';
import { attempt } from '../../source/core/refusal.ts';
import { canUndo, reduceSession, replay, reviewOf, statusOf, stepsTo } from '../../source/core/session.ts';
import { widthOf } from '../../source/ui/measure.ts';
import { createTheme } from '../../source/ui/theme.ts';
import { facts, hintOf, move, said, start } from '../support/play.ts';

const TEXTS = [
  '1',
  '2',
  '4',
  '17',
  '99',
  'ABCD',
  'AABBC',
  'CCCFGC',
  'even 10',
  '17 500; odd 3',
  'repeat',
  'low',
  'high',
  'correct',
  '',
  '?!',
];
const asStored = (schema, value) => v.parse(schema, JSON.parse(JSON.stringify(value)));

describe.each(GAMES)('$name', ({ game }) => {
  const options = (game.options ?? []).map(({ name, range }) => [
    name,
    range ? fc.integer({ min: range.min, max: Math.min(range.max, 5000) }).map(String) : fc.constantFrom('yes', 'no'),
  ]);
  const setups = fc.record({
    level: fc.constantFrom(...game.levels.map(({ name }) => name)),
    seed: fc.nat().map(String),
    ...Object.fromEntries(options),
  });

  /** Plays hints and stray text, and checks something at every position. */
  const always = (check) =>
    fc.assert(
      fc.property(
        setups,
        fc.array(fc.option(fc.constantFrom(...TEXTS), { freq: 2 }), { minLength: 12, maxLength: 20 }),
        (values, texts) => {
          let session = start(game, values);
          for (const text of texts) {
            check(session, values);
            if (statusOf(session) !== 'playing') break;
            session = attempt(() => move(session, text ?? hintOf(session).move)).value ?? session;
          }
        },
      ),
      { numRuns: 8 },
    );

  test('a save, read back and replayed, equals live play', () =>
    always((session) => {
      const moves = stepsTo(session.turn).map((step) => asStored(game.moveSchema, step.move));
      const replayed = replay(game, session.setup, asStored(game.puzzleSchema, session.puzzle), moves);
      expect([said(replayed), facts(replayed), statusOf(replayed)]).toEqual([
        said(session),
        facts(session),
        statusOf(session),
      ]);
    }));

  test('a refusal changes nothing, and neither does a move change the position before it', () =>
    always((session) => {
      const before = [said(session), facts(session)];
      expect(attempt(() => move(session, '?!')).error).toBeTruthy();
      for (const text of TEXTS) attempt(() => move(session, text));
      expect([said(session), facts(session)]).toEqual(before);
    }));

  test('a hint is a legal move, with a reason', () =>
    always((session) => {
      const hint = attempt(() => hintOf(session)).value;
      if (!hint) return;
      expect(move(session, hint.move).turn.number).toBe(session.turn.number + 1);
      expect(hint.reason).toMatch(/\.$/);
    }));

  test('a secret shows only at the end, and a review covers every move', () =>
    always((session) => {
      if (statusOf(session) === 'playing') expect(facts(session).secret).toBeUndefined();
      else if (game.review && session.turn.from) expect(reviewOf(session).moves).toHaveLength(session.turn.number);
    }));

  test('undo and redo cancel out, or undo is refused', () =>
    always((session) => {
      const undone = attempt(() => reduceSession(session, { type: 'undo' })).value;
      expect(Boolean(undone)).toBe(statusOf(session) === 'playing' && canUndo(session) && session.turn.number > 0);
      if (undone) expect(reduceSession(undone, { type: 'redo' }).turn.state).toEqual(session.turn.state);
    }));
});

test.each(CATALOG)('$name fits the menu', ({ preview, blurb, hue }) => {
  const picture = preview(createTheme(USUAL_SETTINGS, 24, hue));
  expect(blurb.length).toBeLessThanOrEqual(46);
  expect(picture.length).toBeLessThanOrEqual(8);
  expect(Math.max(...picture.map(widthOf))).toBeLessThanOrEqual(30);
});
