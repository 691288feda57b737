import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import { between, randomFor } from '../../../source/core/random.ts';
import { USUAL_SETTINGS } from '../../../source/core/records.ts';
import { finish } from '../../../source/core/work.ts';
import { marginPainter } from '../../../source/figure/terminal/margins.ts';
import { layoutOf } from '../../../source/figure/terminal/paint.ts';
import { stacksOf } from '../../../source/figure/terminal/stacks.ts';
import { playOn } from '../../../source/play/beginning.ts';
import { reopen } from '../../../source/play/resume.ts';
import { startState } from '../../../source/puzzles/kit/positions.ts';
import { NO, YES } from '../../../source/puzzles/kit/puzzle.ts';
import { cluesFor } from '../../../source/puzzles/nonogram/clues.ts';
import { figure } from '../../../source/puzzles/nonogram/figure.ts';
import { kind } from '../../../source/puzzles/nonogram/kind.ts';
import { reveal } from '../../../source/puzzles/nonogram/reveal.ts';
import { createTheme } from '../../../source/ui/theme.ts';
import { arcadeIn, PLAYABLE, play, win } from '../../support/home.ts';
import { said, start } from '../../support/play.ts';

const PLAIN = createTheme(USUAL_SETTINGS, 0, 'teal');
const seeded = (name) => randomFor('test', name, 'pictures', 0);

describe('a win names the picture', () => {
  test.each([
    [{ level: 'easy', seed: '8' }, 'Solved! The picture is a daisy.'],
    [{ level: 'normal', seed: '42' }, 'Solved! The picture is the letter pi.'],
    [{ puzzle: '5x5:2/4/4/4/2/1.1/5/5/3/1' }, 'Solved!'],
  ])('%o', (values, words) => {
    expect(said(win(arcadeIn().start('nonogram', values)).session)).toBe(words);
  });

  test('after resuming, reopening and playing on', () => {
    const first = arcadeIn();
    play(first.start('nonogram', { level: 'normal', seed: '42' }), 'hint');
    const { archive, resume, results } = arcadeIn(first.home);
    const resumed = win(resume('nonogram'));
    const reopened = finish(reopen(archive, PLAYABLE.nonogram, results()[0]));
    const playedOn = win(playOn(reopened, reopened.session.turn.from.turn));
    for (const { session } of [resumed, reopened, playedOn]) expect(said(session)).toContain('the letter pi');
  });
});

test('with color off, the reveal is exactly the filled cells', () => {
  const { state } = start(PLAYABLE.nonogram, { level: 'normal', seed: '22' }).turn;
  const rows = reveal(state, { columns: 20, rows: 10 }, PLAIN);
  expect(rows.join('')).toBe(Array.from(state.solution, (mark) => (mark === YES ? '██' : '  ')).join(''));
});

test.each([
  ['3.1.1.5/11', '4.3.2.1/0'],
  ['1.1.1/1.11', '3.2.1/1.0'],
  ['9/11/12/13', '0/1/0/1'],
  ['1/1/1/1/1.1/11', '0/0/0/0/1.0/0'],
])('the column clues %s stand on the lines %s', (clues, lines) => {
  const stacks = stacksOf(
    clues.split('/').map((column) => column.split('.').map(Number)),
    5,
  );
  expect(stacks.map((stack) => stack.join('.')).join('/')).toBe(lines);
});

test('at no size do the clues of two columns touch, or does one leave its column', () => {
  const random = seeded('clues');
  const widths = new Set();
  for (const [rows, columns, gaps] of [
    [15, 15, 0.1],
    [25, 25, 0.1],
    [40, 12, 0.06],
    [100, 20, 0.01],
    [99, 100, 0.1],
    [100, 100, 0.2],
  ]) {
    const solution = Uint8Array.from({ length: rows * columns }, () => (random() < gaps ? NO : YES));
    const state = startState(kind, cluesFor({ rows, columns }, solution), solution);
    const drawn = figure(state);
    for (const room of [12, 15, 21, 28, 45, 110].map((height) => ({ columns: height * 3, rows: height }))) {
      const { tile } = layoutOf(drawn, room);
      const emphasis = { lights: new Map(), cursor: between(random, 0, rows * columns - 1) };
      const { top } = marginPainter({ figure: drawn, emphasis, tile, theme: PLAIN });
      const stacks = state.clues.runs.slice(rows).map((_, column) => top(column).map(stripVTControlCharacters));
      widths.add(tile.width);
      const touching = stacks.flatMap((stack, column) =>
        stack.filter(
          (text, line) =>
            text.length !== tile.width ||
            (column % (tile.every ?? 1) > 0 && /\S$/.test(stacks[column - 1][line]) && /^\S/.test(text)),
        ),
      );
      expect(touching, `${columns}x${rows} in ${room.rows} rows`).toEqual([]);
      for (const [column, stack] of stacks.entries()) {
        const shown = stack.join(' ').trim().split(/\s+/).join(' ');
        const pattern = ` ${shown.replace(/^… /, '.* ').replace(/ …$/, ' .*')} `;
        expect(` ${state.clues.runs[rows + column].join(' ')} `).toMatch(new RegExp(`^${pattern}$`));
      }
    }
  }
  expect([...widths]).toEqual(expect.arrayContaining([2, 3, 4]));
});
