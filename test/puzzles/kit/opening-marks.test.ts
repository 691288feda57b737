import { expect, test } from 'vitest';
import { rewindWords } from '../../../source/core/rewind.ts';
import { ownPuzzle } from '../../../source/puzzles/kit/files/found.ts';
import { entry } from '../../../source/puzzles/sudoku/index.ts';
import { kind } from '../../../source/puzzles/sudoku/kind.ts';
import { facts, gameOf, move, reviewOf, send, start } from '../../support/play.ts';

const puzzle = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const game = await gameOf(entry);

test('marks that come with a puzzle are on the board, and are no move of the player’s', () => {
  const session = start(game, { puzzle, marks: 'r1c3 4; r1c4 not 2' });
  expect(facts(session).grid[0]).toBe('534.7....');
  expect(session.turn.state.ruledOut[3]).toBe(0b10);
  expect(() => send(session, 'undo')).toThrow('There is no move to undo.');
  expect(reviewOf(move(session, 'r1c4 6')).moves.map((each) => each.move)).toEqual(['r1c4 6']);
  expect(facts(move(session, 'r1c3 clear')).grid[0]).toBe('53..7....');
});

test('a rewind says when the mistake came with the puzzle', () => {
  const session = start(game, { puzzle, marks: 'r1c3 1' });
  expect(rewindWords(session, session)).toBe('A mistake is among the marks that came with the puzzle.');
});

test.each([
  ['r1c3 4', 50, 'They go on from its marks.'],
  ['r1c3 1', 51, 'Its marks have a mistake, so they start from the clues.'],
])('--solve with the marks %s takes %i steps', async (marks, count, words) => {
  const answers = (await entry.command()).run({ solve: '-' }, { read: () => [`${puzzle}\nMarks: ${marks}`] });
  const { text, json } = (await answers.next()).value;
  expect([json.steps.length, text.includes(words)]).toEqual([count, true]);
});

test('marks that the rules refuse are named with their line', () => {
  const finder = { inLines: () => [{ line: 3, read: () => kind.read(puzzle), marks: () => 'r1c1 2' }] };
  expect(() => ownPuzzle(kind, finder, '', 1)).toThrow('Line 3: r1c1 is given, so it cannot be changed.');
});
