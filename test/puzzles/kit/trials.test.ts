import { expect, test } from 'vitest';
import { PUZZLES } from '../../../source/catalog.ts';
import { movesToRewind } from '../../../source/core/rewind.ts';
import { isUndoHarmless, reduceSession } from '../../../source/core/session.ts';
import { PLAYABLE } from '../../support/home.ts';
import { facts, hintOf, move, reviewOf, send, start } from '../../support/play.ts';

const SOLVED = '123456789456789123789123456214365897365897214897214365531642978642978531978531642';
const sudoku = () => start(PLAYABLE.sudoku, { puzzle: `...${SOLVED.slice(3, 80)}.` });
const hinted = (session) => move(session, hintOf(session).move);
const graded = (session) => reviewOf(session).moves.map(({ move, grade }) => `${move}: ${grade}`);

test.each(PUZZLES.map(({ name }) => name))('%s returns, keeps and restarts, and undo takes each back', (name) => {
  const clean = start(PLAYABLE[name]);
  const before = hinted(clean);
  const tried = hinted(move(before, ' Checkpoint '));
  expect(facts(tried).checkpoints).toBe(1);
  expect(facts(tried).grid).not.toEqual(facts(before).grid);
  const endings = { return: before, keep: tried, restart: clean };
  for (const [ending, like] of Object.entries(endings)) {
    expect(facts(move(tried, ending))).toEqual({ ...facts(like), checkpoints: undefined });
    expect(facts(send(move(tried, ending), 'undo'))).toEqual(facts(tried));
  }
});

test('trials nest up to a limit, and a return needs one', () => {
  const inner = move(sudoku(), 'checkpoint', 'r1c1 1', 'checkpoint', 'r1c2 2');
  expect(inner.rules.ask('show', inner.turn.state)).toMatch(/Provisional since the checkpoint: r1c1 and r1c2\.$/);
  expect(facts(move(inner, 'return')).grid[0]).toBe('1..456789');
  expect(facts(move(inner, 'keep', 'return')).grid[0]).toBe('...456789');
  expect(() => move(inner, 'keep', 'keep', 'return')).toThrow('no checkpoint');
  expect(() => move(inner, ...Array(8).fill('checkpoint'))).toThrow('9 checkpoints already');
});

test('a restart needs something to clear, and a line of its own', () => {
  expect(() => move(sudoku(), 'restart')).toThrow('clean already');
  expect(move(sudoku(), 'r1c1 teal', 'restart').turn.number).toBe(2);
  expect(() => move(sudoku(), 'checkpoint; r1c1 1')).toThrow('goes on a line of its own');
  expect(() => move(sudoku(), 'r1c1 red')).toThrow('orange, teal, violet and green');
});

test('a review blames a wrong mark that was kept, and not one that was dropped', () => {
  const tried = move(sudoku(), 'checkpoint', 'r1c1 2');
  expect(graded(move(tried, 'keep'))[1]).toBe('r1c1 2: mistake');
  expect(graded(send(move(tried, 'return'), 'undo'))[1]).toBe('r1c1 2: mistake');
  const { moves, summary } = reviewOf(move(tried, 'return'));
  expect(moves[1]).toMatchObject({ grade: 'forced', note: 'Tried, and dropped. It was wrong.' });
  expect(summary).toContain('3 moves, none wrong, leaving aside 1 tried and dropped.');
});

test('a mistake that a return brings back is rewound to where it was made', () => {
  const returned = move(sudoku(), 'r1c3 3', 'r1c1 2', 'checkpoint', 'r1c1 1', 'return');
  expect(movesToRewind(returned)).toBe(4);
  expect(reviewOf(returned).moves[4].note).toContain('brings back an earlier mistake');
});

test('in Mines, covering a cell again unranks, a mine still loses, and what was seen is no guess', () => {
  const tried = move(start(PLAYABLE.mines, { level: 'normal' }), 'checkpoint');
  const { marks, solution, clues } = tried.turn.state;
  const hidden = (value) => {
    const cell = solution.findLastIndex((each, at) => each === value && !marks[at]);
    return `r${Math.floor(cell / clues.columns) + 1}c${(cell % clues.columns) + 1}`;
  };
  const [safe, mine] = [hidden(marks[clues.start]), hidden(3 - marks[clues.start])];
  expect(move(tried, `${mine} flag`, 'return').assisted).toBe(false);
  const undoings = [[`${mine} flag`], [`${mine} flag`, 'restart'], [`${safe} open`]];
  expect(undoings.map((moves) => isUndoHarmless(move(tried, ...moves)))).toEqual([true, true, false]);
  // A stored undo that does not say that it was harmless unranked its game.
  const undone = (isHarmless) => reduceSession(move(tried, `${mine} flag`), { type: 'undo', seconds: 9, isHarmless });
  expect([undone(true).assisted, undone(undefined).assisted]).toEqual([false, true]);
  expect(() => move(tried, `${mine} open`, 'return')).toThrow('over');
  for (const ending of ['return', 'restart']) {
    const again = move(tried, `${safe} open`, ending, `${safe} open`);
    expect(again.assisted).toBe(true);
    expect(reviewOf(again).moves.map(({ grade }) => grade)).toEqual(['forced', 'weak', 'forced', 'forced']);
  }
});

test('a pen that backs up at once has made no mistake, but one that lingers has', () => {
  const backedUp = (pause) =>
    ['r1c1 top line', 'r1c2 top line', 'r1c2 top clear', 'r1c1 top clear'].reduce(
      (session, move, at) => reduceSession(session, { type: 'move', move, seconds: 1 + at / 2 + (at > 1 ? pause : 0) }),
      start(PLAYABLE.loop, { puzzle: '3x3:0g4' }),
    );
  expect(reviewOf(backedUp(0)).summary).toContain('none wrong');
  expect(reviewOf(backedUp(9)).summary).toContain('2 wrong');
});
