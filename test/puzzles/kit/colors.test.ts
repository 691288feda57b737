import { expect, test } from 'vitest';
import { PLAYABLE } from '../../support/home.ts';
import { facts, hintOf, move, reviewOf, send, start } from '../../support/play.ts';

const SOLVED = '123456789456789123789123456214365897365897214897214365531642978642978531978531642';
const sudoku = () => start(PLAYABLE.sudoku, { puzzle: `...${SOLVED.slice(3, 80)}.` });
const colorsOf = ({ rules, turn }) => rules.ask('show', turn.state).match(/^Colored .*/gm);

test('a color is a move that is written back as it reads, and is undone', () => {
  const colored = move(sudoku(), 'R1C3-R1C4 Color Teal; r1c1 orange 1, 2', 'r1c1 uncolor 2');
  expect(colored.turn.from.turn.from.move).toBe('r1c3-r1c4 teal; r1c1 orange 12');
  expect(colorsOf(colored)).toEqual(['Colored orange: the 1 in r1c1.', 'Colored teal: r1c3 and r1c4.']);
  expect(colorsOf(send(send(colored, 'undo'), 'undo'))).toBeNull();
  expect(() => move(colored, 'r1c3 teal')).toThrow('changes nothing');
  expect(() => move(colored, 'r1c4 teal 4')).toThrow('holds a digit');
});

test('colors change no hint, and a review does not grade them', () => {
  const colored = move(sudoku(), 'r1c1 green 2; r1c2 violet');
  expect([hintOf(colored), facts(colored)]).toEqual([hintOf(sudoku()), facts(sudoku())]);
  const { moves } = reviewOf(move(colored, 'r1c1 2', 'r1c1 teal'));
  expect(moves.map(({ grade }) => grade)).toEqual(['forced', 'mistake', 'forced']);
  expect(moves[2].note).toBe('Colors.');
});

test.each([
  ['mines', 'r1c1 teal'],
  ['loop', 'r1c1 teal'],
  ['stars', 'r1c1 teal 2'],
])('%s does not take %s', (name, text) => {
  expect(() => move(start(PLAYABLE[name]), text)).toThrow('does not say what to do');
});
