import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { LEVELS, PUZZLES } from '../../source/catalog.ts';
import { addDays } from '../../source/core/dates.ts';
import { range, sum } from '../../source/core/lists.ts';
import { rotaOn } from '../../source/play/rota.ts';
import { PLAYABLE } from '../support/home.ts';
import { MORE_PUZZLES } from '../support/more-puzzles.ts';

const LOCK_MINUTES = 3;
const DATES = range(366).map((day) => addDays('2027-06-01', day));
const FIRST = PUZZLES.filter(({ name }) => ['sudoku', 'greater', 'stars', 'nonogram', 'mines'].includes(name));
const catalogOf = (count) => [...FIRST, ...MORE_PUZZLES].slice(0, count);
const yearOf = (members) => DATES.map((date) => rotaOn(date, members));
const gamesIn = (days) => new Set(days.flat().map(({ game }) => game));
const weeksIn = (days) => range(days.length - 6).map((first) => days.slice(first, first + 7));

describe.each([
  ['the catalog', PUZZLES.map((puzzle) => ({ ...puzzle, since: undefined }))],
  ...range(16, 5).map((count) => [`${count} puzzles`, catalogOf(count)]),
])('a year of %s', (_, members) => {
  const days = yearOf(members);
  const memberOf = ({ game }) => members.find(({ name }) => name === game);

  test('has four kinds a day, and every kind in any seven days running', () => {
    for (const day of days) {
      expect(day.map(({ level }) => level).join(' ')).toMatch(/^easy easy normal (hard|expert)$/);
      expect(gamesIn([day]).size).toBe(4);
    }
    expect(Math.min(...weeksIn(days).map((week) => gamesIn(week).size))).toBe(members.length);
  });

  test('takes about a quarter of an hour a day', () => {
    const totals = days.map((day) => LOCK_MINUTES + sum(day.map((slot) => memberOf(slot).minutes[slot.level])));
    expect(Math.min(...totals)).toBeGreaterThanOrEqual(12);
    expect(Math.max(...totals)).toBeLessThanOrEqual(24);
    expect(sum(totals) / totals.length).toBeLessThan(18.5);
  });

  test('mixes the families, and moves each kind through the levels that the time allows', () => {
    const mixed = days.filter((day) => new Set(day.map((slot) => memberOf(slot).section)).size > 1);
    expect(mixed.length / days.length).toBeGreaterThan(0.97);
    for (const { name, minutes } of members) {
      const met = days.flat().flatMap(({ game, level }) => (game === name ? [level] : []));
      const quick = ['easy', 'normal', 'hard'].filter((level) => minutes[level] <= 6);
      expect([...new Set(met)], name).toEqual(expect.arrayContaining(quick));
    }
  });
});

test('an expert comes up where it fits', () => {
  const experts = yearOf(catalogOf(17)).flatMap((day) => day.filter(({ level }) => level === 'expert'));
  expect(experts.length).toBeGreaterThan(10);
});

test.each([5, 6, 13, 17])('puzzles added to %i change no earlier set, and leave out no kind for a week', (count) => {
  const since = DATES[100];
  const added = catalogOf(count + 3).slice(count);
  const [before, after] = [catalogOf(count), [...added.map((puzzle) => ({ ...puzzle, since })), ...catalogOf(count)]];
  const days = yearOf(after);
  expect(days.slice(0, 100)).toEqual(yearOf(before).slice(0, 100));
  expect(gamesIn(days.slice(100, 107)).size).toBe(count + 3);
  for (const week of weeksIn(days.slice(90, 110))) {
    expect([...gamesIn(week)]).toEqual(expect.arrayContaining(before.map(({ name }) => name)));
  }
});

test('the order of the catalog changes no set', () => {
  expect(yearOf(catalogOf(17).reverse())).toEqual(yearOf(catalogOf(17)));
});

test.each(PUZZLES)("$name's line has rising minutes for just the levels that it has", ({ name, minutes = {} }) => {
  const levels = PLAYABLE[name].rules.levels.map((level) => level.name);
  expect([Object.keys(minutes), levels]).toEqual([levels, LEVELS.slice(0, Math.max(3, levels.length))]);
  expect(Object.values(minutes)).toEqual(Object.values(minutes).toSorted((a, b) => a - b));
  // A daily's id is read by this pattern.
  expect(name).toMatch(/^[a-z]+$/);
});

test('the sets of past days are those that release 3.0.0 gave', () => {
  const sets = range(366).map((day) =>
    rotaOn(addDays('2026-01-01', day), PUZZLES).map(({ game, level }) => [game, level]),
  );
  expect(createHash('sha256').update(JSON.stringify(sets)).digest('hex').slice(0, 16)).toBe('bd8050cdf93ebb2e');
});
