import fs from 'node:fs';
import { expect, test } from 'vitest';
import { listingNamed } from '../../source/catalog.ts';
import { stepsToReview } from '../../source/core/history.ts';
import { finish } from '../../source/core/work.ts';
import { streakOf } from '../../source/play/dailies.ts';
import { loadCourses, suggestionFor } from '../../source/play/train/courses.ts';
import { dueIn, progressIn, strengthOf, troubleIn, usualSeconds } from '../../source/play/train/progress.ts';
import { nextInRound } from '../../source/play/train/round.ts';
import { recordDrill, recordTroubles } from '../../source/play/train/schedule.ts';
import { arcadeIn, filesIn, play, win } from '../support/home.ts';

const COURSES = await loadCourses(['sudoku', 'suns'].map(listingNamed));
const [{ trainer }] = COURSES;
const PAIR = { game: 'suns', technique: 'pair', level: 'easy', puzzle: 'any', outcome: 'right', seconds: 5 };

function student(home = undefined) {
  let now = new Date(2027, 0, 15, 12);
  const arcade = arcadeIn(home, { now: () => now });
  return {
    ...arcade,
    goTo: (date) => {
      now = new Date(`${date}T12:00`);
    },
    drill: (change) => recordDrill(arcade.archive, { ...PAIR, ...change }),
    progress: () => finish(progressIn(arcade.archive)),
  };
}

/** The dates on which a technique comes due, if each drill is done on its date. */
function datesAfter(...drills) {
  const { drill, progress, goTo } = student();
  return drills.map((change) => {
    drill(change);
    goTo(progress()[0].due);
    return progress()[0].due;
  });
}

test('finds come further and further apart, a slow one less so, and a miss or a hint is due at once', () => {
  const dates = datesAfter({}, {}, {});
  const gaps = dates.map((date, at) => Date.parse(date) - Date.parse(dates[at - 1] ?? '2027-01-15'));
  expect(gaps[0] > 0 && gaps[1] > gaps[0] && gaps[2] > gaps[1]).toBe(true);
  expect(datesAfter({}, { seconds: 31 })[1] < dates[1]).toBe(true);
  expect(datesAfter({}, { seconds: 31, level: 'hard' })[1]).toBe(dates[1]);
  for (const outcome of ['missed', 'helped']) expect(datesAfter({}, { outcome })[1]).toBe(dates[0]);
});

test('cramming in one day does not make a technique solid, and its time is the median of its latest finds', () => {
  const { drill, progress, goTo } = student();
  for (const seconds of [25, 25, 25, 25, 25, 25, 9, 2, 4, 8, 20]) drill({ seconds });
  goTo('2027-01-16');
  drill({ technique: 'gap', outcome: 'missed' });
  expect(progress().map((each) => [strengthOf(each).word, usualSeconds(each)])).toEqual([
    ['fair', 8],
    ['learning', undefined],
  ]);
});

test('a clock that is put back loses no drill, and the last one decides', () => {
  const { drill, progress, goTo } = student();
  drill();
  goTo('2026-06-01');
  drill({ outcome: 'missed' });
  expect(progress()[0].drills.map(({ outcome }) => outcome)).toEqual(['right', 'missed']);
});

test('two windows, a cut line and a synced copy lose nothing, and drills are no part of stats or the streak', () => {
  const one = student();
  const other = student(one.home);
  one.drill();
  other.drill();
  const file = `${one.home}/train/drills-2027-01.jsonl`;
  fs.copyFileSync(file, file.replace('.jsonl', ' (conflicted copy).jsonl'));
  fs.appendFileSync(file, '{"format":3,"id":"cut","at');
  one.drill();
  const later = student(one.home);
  expect(later.progress()[0].drills).toHaveLength(3);
  expect([later.notices, later.results(), streakOf(later.archive)]).toEqual([[], [], 0]);
});

test('a hint in a real game brings its technique and its position back, until that is solved', () => {
  const { archive, start, progress, drill } = student();
  let game = start('sudoku', { level: 'normal', seed: '1' });
  const hintAt = ({ session }) => finish(game.game.solver.hint(session.turn.state));
  while (hintAt(game).technique !== 'locked candidates') game = play(game, hintAt(game).move);
  const { marks } = game.session.turn.state;
  finish(recordTroubles(win(play(game, 'hint')), trainer));
  const [due, ...others] = dueIn(progress(), archive.today());
  expect([due.technique, due.drills, others]).toEqual(['locked candidates', [], []]);

  const turn = finish(nextInRound(archive, COURSES, [], Math.random));
  expect([turn.isRecalled, turn.drill.state.marks]).toEqual([true, marks]);
  const answered = { game: 'sudoku', technique: 'locked candidates', recalls: turn.trouble.id };
  drill({ ...answered, outcome: 'missed' });
  expect(troubleIn(progress()[0])).toBeDefined();
  const again = finish(nextInRound(archive, COURSES, [{ ...PAIR, ...answered }], Math.random));
  expect([again.isRecalled, again.trouble]).toEqual([false, undefined]);
  drill(answered);
  expect(troubleIn(progress()[0])).toBeUndefined();
});

test('a mistake counts although it was undone, and a clean game leaves no record', () => {
  const { home, start, progress } = student();
  const game = start('sudoku', { seed: '1' });
  finish(recordTroubles(win(game), trainer));
  expect(Object.keys(filesIn(home)).filter((name) => name.startsWith('train'))).toEqual([]);
  const { marks, solution } = game.session.turn.state;
  const cell = marks.indexOf(0);
  const wrong = `r1c${cell + 1} ${(solution[cell] % 9) + 1}`;
  finish(recordTroubles(win(play(start('sudoku', { seed: '1' }), wrong, 'undo')), trainer));
  expect(progress().flatMap(({ attempts }) => attempts.map(({ outcome }) => outcome))).toEqual(['mistake']);
});

test('a hint that only takes a mistake back is no second trouble', () => {
  let game = student().start('sudoku', { level: 'normal', seed: '1' });
  const hintAt = ({ session }) => finish(game.game.solver.hint(session.turn.state));
  const { marks, solution } = game.session.turn.state;
  const cell = marks.indexOf(0);
  game = play(game, `r1c${cell + 1} ${(solution[cell] % 9) + 1}`, 'hint');
  const mending = stepsToReview(play(game, hintAt(game).move).session).at(-1).step;
  expect([mending.helped, finish(trainer.troublesIn([mending]))]).toEqual([true, []]);
});

test('a round takes each due technique, a missed one twice, and ends after three minutes', () => {
  const { archive, drill } = student();
  for (const technique of ['pair', 'gap']) drill({ technique, outcome: 'missed' });
  drill({ technique: 'sign' });
  const done = [];
  const next = () => finish(nextInRound(archive, COURSES, done, Math.random));
  for (let turn = next(); turn; turn = next()) {
    const { technique } = turn.drill;
    done.push({ ...PAIR, technique, outcome: technique === 'gap' ? 'missed' : 'right' });
    drill(done.at(-1));
  }
  expect(done.map(({ technique }) => technique).sort()).toEqual(['gap', 'gap', 'pair']);
  expect(finish(nextInRound(archive, COURSES, [{ ...PAIR, seconds: 180 }], Math.random))).toBeUndefined();
});

test('the next thing is a lesson, then what is due, then the technique after the hardest found', () => {
  const { archive, drill, progress } = student();
  const next = () => suggestionFor(COURSES, progress(), archive.today(), () => true).words;
  expect(next()).toBe('learn Sudoku in a minute');
  drill({ technique: 'gap', outcome: 'missed' });
  expect(next()).toBe('practice, with 1 due');
  drill({ technique: 'gap' });
  expect(next()).toBe('drill full line in Sun and Moon');
});
