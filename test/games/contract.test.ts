import fc from 'fast-check';
import { simpleWidth } from 'string-width';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { CATALOG, FAMILY_KEYS, listingCalled, MENU, namesOf } from '../../source/catalog.ts';
import { stepsTo } from '../../source/core/history.ts';
import { USUAL_SETTINGS } from '../../source/core/records.ts';
import { attempt } from '../../source/core/refusal.ts';
import { isOver, openSession, reduceSession, statusOf, undoKind } from '../../source/core/session.ts';
import { finish } from '../../source/core/work.ts';
import { LARGE, SMALL } from '../../source/figure/terminal/glyphs.ts';
import { widthOf } from '../../source/ui/measure.ts';
import { createTheme } from '../../source/ui/theme.ts';
import { PLAYABLE } from '../support/home.ts';
import { facts, followHints, hintOf, move, reviewOf, said, send, start } from '../support/play.ts';

const TEXTS =
  '1|2|4|17|99|B 1|ABCD|AABBC|CCCFGC|even 10|17 500; odd 3|repeat|r1c1 1|r2c1-r2c3 not 2|r1c2 star|r1c1-r4c1 cross|r3c3 fill|r2c2 flag|r1c1 clear||?!'.split(
    '|',
  );
const asStored = (schema, value) => v.parse(schema, JSON.parse(JSON.stringify(value)));

describe.each(Object.values(PLAYABLE).filter(({ name, rules }) => name === rules.name))('$name', (game) => {
  const { rules } = game;
  // The hardest levels take long to deal, and each puzzle's own tests cover them.
  const levels = rules.levels.map(({ name }) => name).filter((name) => name !== 'expert' && name !== 'hard');
  const numbers = (rules.options ?? []).flatMap(({ name, range }) =>
    range ? [[name, fc.integer({ min: range.min, max: Math.min(range.max, 5000) }).map(String)]] : [],
  );
  const setups = fc.record({
    level: fc.constantFrom(...levels),
    seed: fc.nat().map(String),
    ...Object.fromEntries(numbers),
  });

  /** Plays hints and stray text, and checks something at every position. */
  const always = (check) =>
    fc.assert(
      fc.property(
        setups,
        fc.array(fc.option(fc.constantFrom(...TEXTS), { freq: 2 }), { minLength: 8, maxLength: 14 }),
        (values, texts) => {
          let session = start(game, values);
          for (const text of texts) {
            check(session);
            if (isOver(session)) break;
            session =
              text === null
                ? move(session, hintOf(session).move)
                : (attempt(() => move(session, text)).value ?? session);
          }
        },
      ),
      { numRuns: 4 },
    );

  test('a save, read back and replayed, equals live play', () =>
    always((session) => {
      const puzzle = asStored(rules.puzzleSchema, session.puzzle);
      expect(finish(game.solver.isSound(puzzle, session.setup))).toBe(true);
      const replayed = stepsTo(session.turn).reduce(
        (current, step) =>
          reduceSession(current, { type: 'move', move: asStored(rules.moveSchema, step.move), seconds: 0 }),
        openSession(rules, session.setup, puzzle),
      );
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

  test('there is always a hint: a legal move, with a reason', () =>
    always((session) => {
      if (isOver(session)) return;
      const hint = hintOf(session);
      expect(move(session, hint.move).turn.number).toBe(session.turn.number + 1);
      expect(hint.reason).toMatch(/\.\)?$/);
    }));

  test('no secret shows before the end', () =>
    always((session) => {
      const { secret, solution, lie } = facts(session);
      if (!isOver(session)) expect([secret, solution, lie]).toEqual([undefined, undefined, undefined]);
    }));

  test('following the hints ends the game, and its review has a position for each move', () => {
    const ended = followHints(start(game, { seed: '42' }));
    const { moves, graph } = reviewOf(ended);
    expect(statusOf(ended)).toBe('won');
    expect(moves.length).toBeGreaterThan(0);
    for (const { turn } of moves) expect(turn).toBeLessThanOrEqual(ended.turn.number);
    expect(graph.values).toHaveLength(moves.length + 1);
  });

  test('undo and redo cancel out, or undo is refused', () =>
    always((session) => {
      const undone = attempt(() => send(session, 'undo')).value;
      expect(Boolean(undone)).toBe(!isOver(session) && undoKind(session) !== undefined && session.turn.number > 0);
      if (undone) expect(send(undone, 'redo').turn.state).toEqual(session.turn.state);
    }));
});

test.each(CATALOG)('every name of $name finds it, and its key can be reached', (listing) => {
  const { key, section } = listing;
  expect(namesOf(listing).map((name) => listingCalled(name)?.name)).toEqual(namesOf(listing).map(() => listing.name));
  if (key.length > 1) expect(key).toMatch(new RegExp(`^${FAMILY_KEYS[section]}[a-pr-z]$`));
  else expect([...'hjklq/?', ...Object.values(FAMILY_KEYS)]).not.toContain(key);
  const rivals = MENU.filter((other) => other.section === section && other.key.at(-1) === key.at(-1));
  expect(rivals).toEqual(key ? [listing] : []);
});

/** Such text loads Unicode's rules and emoji tables, which takes 40 ms and 4 MB. */
const isSlowToMeasure = (text) => simpleWidth(text) === undefined;

test('every emblem of a board is quick to measure', () => {
  expect([...Object.values(SMALL), ...Object.values(LARGE).flat(2)].filter(isSlowToMeasure)).toEqual([]);
});

test.each(CATALOG)('$name fits the menu, under a key of its own', async ({ load, blurb, hue, key, title }) => {
  const picture = (await load()).preview?.(createTheme(USUAL_SETTINGS, 24, hue), { columns: 30, rows: 8 }) ?? [];
  expect(MENU.filter((other) => other.key === key)).toHaveLength(key ? 1 : 0);
  expect(title.length).toBeLessThanOrEqual(16);
  expect(blurb.length).toBeLessThanOrEqual(56);
  expect(picture.length).toBeLessThanOrEqual(8);
  expect(Math.max(...picture.map(widthOf))).toBeLessThanOrEqual(30);
  expect(picture.filter(isSlowToMeasure)).toEqual([]);
});
