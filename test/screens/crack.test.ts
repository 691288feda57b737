import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { USUAL_SETTINGS } from '../../source/core/records.ts';
import { finish } from '../../source/core/work.ts';
import { LETTER_SPOTS } from '../../source/games/crack/face.ts';
import { crack } from '../../source/games/crack/rules.ts';
import { solver } from '../../source/games/crack/solver.ts';
import { view } from '../../source/games/crack/view.ts';
import { widthOf } from '../../source/ui/measure.ts';
import { unmarked } from '../../source/ui/pointer.ts';
import { createTheme } from '../../source/ui/theme.ts';
import { BACKSPACE, DOWN, ENTER, ESC, paste } from '../support/keys.ts';
import { show } from '../support/show.ts';

// Seed 42 hides BEDB on easy.
const easy = (options) => show('crack', { level: 'easy', seed: '42' }, { depth: 0, ...options });
/** The row being typed, with a dot for each empty dial. */
const typing = (text) => /▸ ?\d+ {2}((?:[A-G_·] {2}){3}[A-G_·])/.exec(text)[1].replaceAll(' ', '').replace('_', '·');
const letter = (dial, name) => ({ spot: 'letter', index: dial * LETTER_SPOTS + 'ABCDEFG'.indexOf(name) });

test('letters are typed in the list, and clues differ by shape', async () => {
  const screen = await easy();
  expect(typing(await screen.type('Be'))).toBe('BE··');
  expect(await screen.type(`ba${ENTER}`)).toMatch(/1 {2}B {2}E {2}B {2}A {3}● ● ○ ·/);
  expect(await screen.type(paste('b e d b') + ENTER)).toMatch(/WIN.*cracked BEDB in 2 tries/s);
});

test('a refusal keeps the dials and costs no try', async () => {
  const screen = await easy();
  expect(await screen.type(`be${ENTER}`)).toContain('2 are still empty');
  expect(await screen.type('g')).toContain('there is no G');
  expect(await screen.type('daa')).toContain('All 4 dials are set');
  expect(await screen.type(`${BACKSPACE}b${ENTER}`)).toContain('in 1 try');
});

test('h j k l and clicks turn the dials, passing letters that are crossed out', async () => {
  const screen = await easy();
  expect(typing(await screen.type(`jjlkl${DOWN}hk`))).toBe('BEA·');
  await screen.click(letter(2, 'B'), { button: 'right' });
  await screen.click({ spot: 'dial', index: 2 });
  await screen.click(letter(3, 'F'));
  expect(typing(screen.text())).toBe('BECF');
});

test('notes and pins outlast a try, and Esc keeps them with the half-set dials', async () => {
  const screen = await easy();
  await screen.type(`xxaxcbpccc${ENTER}e`);
  const board = () => screen.text().split('\n').slice(1, 17).join('\n');
  const before = board();
  expect(typing(before)).toBe('BE··');
  expect(before).toMatch(/✗ +✗ +✗ .*\n.*\[B\]/);
  await screen.type(ESC + ENTER);
  expect(board()).toBe(before);
  expect(await screen.type('hha')).toContain('Dial 1 is pinned to B');
  expect(await screen.type('pxxa')).toMatch(/ A +A +A +A .*\n.*\n.* ✗ +C +C +C /);
});

test('r recalls earlier tries in turn, and a repeat is marked and free', async () => {
  const screen = await easy();
  expect(typing(await screen.type(`aabc${ENTER}ddef${ENTER}r`))).toBe('DDEF');
  expect(await screen.type('r')).toContain('= try 1');
  expect(await screen.type(ENTER)).toMatch(/▸ 3 .*already tried AABC/s);
});

test('a try that contradicts a clue is marked, unless that is turned off', async () => {
  const keys = `aabc${ENTER}bcde`;
  expect(await (await easy()).type(keys)).toMatch(/✗ clue 1.*Try 1 would get ○ ○ · ·/s);
  expect(await (await easy()).type(`aabc${ENTER}bdde`)).not.toContain('✗');
  expect(await (await easy({ settings: { preferences: { 'lock-warnings': 'off' } } })).type(keys)).not.toContain('✗');
});

test('a nudge keeps the try back, and giving up shows the code', async () => {
  const screen = await easy();
  const { move } = finish(solver.hint(crack.start({ level: 'easy', secret: 'BEDB' })));
  expect(await screen.type('t')).not.toContain(move);
  expect(await screen.type('t')).toContain(`→ ${move}`);
  expect(await screen.type('qy')).toContain('The code was BEDB');
});

test('the review compares with the solver, and lists the codes once they are few', async () => {
  const screen = await easy();
  const summary = await screen.type(['aabc', 'ddef', 'bdde', 'bedb', ''].join(ENTER) + ENTER);
  expect(summary).toMatch(/solver.*takes.*you.*took.*4/s);
  expect(await screen.type('hh')).toMatch(/Still\sfit:[A-F ]* BEDB/);
});

test.each(['easy', 'normal', 'hard', 'factory'])('%s shows every try in any room, and stays inside it', (level) => {
  const theme = createTheme(USUAL_SETTINGS, 0, 'gold');
  let state = crack.start({ level, secret: { easy: 'FFFF', normal: 'FFFFF' }[level] ?? 'CCCFGC' });
  for (const index of range(state.lock.tries)) {
    state = crack.reduce(state, 'ABCD'[index >> 2] + 'ABCD'[index % 4].repeat(state.lock.dials - 1));
    if (index % 4 !== 1 && index !== state.lock.tries - 1) continue;
    for (const [columns, rows] of [
      [33, 15],
      [56, 15],
      [50, 21],
      [76, 21],
      [111, 45],
      [196, 57],
    ]) {
      const lines = view({ state, over: false, stage: 'review' }, { columns, rows }, theme);
      expect(lines.length).toBeLessThanOrEqual(rows);
      expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(columns);
      const letters = stripVTControlCharacters(unmarked(lines.join('\n'))).replace(/[ │]/g, '');
      for (const [place, { code }] of state.tries.entries()) expect(letters).toContain(`${place + 1}${code}`);
    }
  }
});

test('the help tells how to cross a letter out on all dials', async () => {
  expect(await (await easy()).type('?')).toMatch(/x x +cross out on all dials/);
});
