import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { PUZZLES } from '../../source/catalog.ts';
import { printableKinds, readKinds } from '../../source/commands/print/kinds.ts';
import { range } from '../../source/core/lists.ts';
import { usualPaper } from '../../source/play/printing.ts';
import { exportFile, requireWritable } from '../../source/store/export.ts';
import { ctrl } from '../support/keys.ts';
import { open } from '../support/open.ts';
import { pagesIn, wordsIn } from '../support/pdf.ts';
import { run, temporaryFolder } from '../support/program.ts';

function print(args, input) {
  const cwd = temporaryFolder();
  const result = run(['print', ...args.split(' ')], { cwd, input });
  return { ...result, files: fs.readdirSync(cwd), pdf: () => fs.readFileSync(`${cwd}/out.pdf`) };
}

/** The digits of the grid that is rightmost on a page, by where they stand. Every row and column must have one. */
function rightmostSudoku(words, below) {
  const digits = words.filter(({ text, top, bottom }) => /^\d$/.test(text) && top > below && bottom < 780);
  const placesOf = (side) => [...new Set(digits.map((digit) => Math.round(digit[side])))].sort((a, b) => a - b);
  const digitAt = (x, y) => digits.find(({ left, bottom }) => Math.abs(left - x) < 2 && Math.abs(bottom - y) < 2);
  const apart = (places) => places.filter((place, index) => !(place - places[index - 1] < 3));
  const [xs, ys] = ['left', 'bottom'].map((side) => apart(placesOf(side)).slice(-9));
  return ys.flatMap((y) => xs.map((x) => digitAt(x, y)?.text ?? '.')).join('');
}

test('the seed on the paper deals the puzzle under it, and its solution is at the back', () => {
  const { stdout, pdf } = print('Solo --count 2 --level normal -o out.pdf');
  expect(stdout).toBe('Wrote out.pdf: 2 puzzles on page 1, and the solutions on page 2.\n');
  const [page] = pagesIn(pdf());
  const [, seed] = / 2 Digits 1–9 · Normal · seed (\S+)/.exec(page);
  const [, command] = /puzzle-arcade (.*) SEED/.exec(page);
  const played = run([...command.split(' '), seed, '--json'], { input: 'give up\n' }).objects();
  const [front, back] = wordsIn(pdf());
  const under = front.find(({ text }) => text === seed).bottom + 4;
  const givens = front
    .filter(({ text, top, bottom }) => /^\d$/.test(text) && top > under && bottom < 780)
    .sort((one, other) => Math.round(one.top - other.top) || one.left - other.left);
  expect(givens.map(({ text }) => text).join('')).toBe(played[0].puzzle.replaceAll('.', ''));
  expect(rightmostSudoku(back, 0)).toBe(played[1].solution.join(''));
});

test('every puzzle but Mines prints, under rules that name no key', () => {
  const { objects, pdf } = print('all --count 1 --seed 1 --paper LETTER --json -o out.pdf');
  const kinds = PUZZLES.filter(({ name }) => name !== 'mines');
  const pages = pagesIn(pdf());
  expect(objects()).toMatchObject([
    {
      paper: 'letter',
      pages: pages.length,
      puzzlePages: kinds.length,
      puzzles: kinds.map(({ name }) => ({ game: name })),
    },
  ]);
  expect(pdf().includes('/MediaBox [0 0 612 792]')).toBe(true);
  for (const [index, { title }] of kinds.entries()) {
    expect(pages[index]).toMatch(new RegExp(`^${title} .{60,} ${index + 1} .*Easy · seed 1 `));
    expect(pages[index]).not.toMatch(/click|press|\bdrag|\bkey|Space|cursor|mouse/i);
    expect(pages.slice(kinds.length).join(' ')).toContain(`${title} ${index + 1}`);
  }
  expect(pages.map((page) => /Page (\d+) of/.exec(page)[1])).toEqual(range(pages.length, 1).map(String));
  expect(pages[kinds.findIndex(({ name }) => name === 'stars')]).toContain('1 star ·');
});

test("a file's titles stay text, and a puzzle that cannot be played is named and left out", () => {
  const puzzle = '3x2:1/2/1/3/1';
  const title = 'Été (1) \\) Tj <b>&amp;';
  const lines = [`# ${title}`, puzzle, '# Кошка', puzzle, '2x2:1/1/1/1', ...range(12).map(() => puzzle)];
  const { status, stderr, pdf } = print('picross --open - -o out.pdf', lines.join('\r\n'));
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^.*Line 4: .*"Кошка".*\n.*Line 5: .*more than one.*\n$/),
  ]);
  const text = pagesIn(pdf()).join(' ');
  expect(text).toContain(`1 ${title} Easy · line 2 `);
  expect(text).toMatch(/ 2 Easy · line 4 .* 3 Easy · line 6 .* 14 Easy · line 17 /);
  expect(text.match(/A clue of 3 1/g)).toHaveLength(1);
  expect(pdf().includes(Buffer.from('Кошка', 'utf16le').swap16())).toBe(true);
});

// Dealing these would take minutes.
test.each([
  ['killer --level expert --count 500 -o no/out.pdf', 'its folder does not exist'],
  ['killer --level expert --count 500 -o notes.txt', 'does not end in .pdf'],
  ['sudoku --seed 数独 -o out.pdf', 'could not be read back'],
])('print %s is refused at once', (args, cause) => {
  expect(print(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause), files: [] });
});

test('a terminal shows progress, and Ctrl+C leaves the old file as it was', async () => {
  const folder = temporaryFolder();
  fs.writeFileSync(`${folder}/out.pdf`, 'old');
  const args = ['print', 'killer', '--level', 'expert', '--count', '500', '--force', '-o', `${folder}/out.pdf`];
  const terminal = await open(args, {}, 'Dealing Killer Sudoku: 1 of 500');
  await terminal.send(ctrl('c'), () => terminal.ending);
  expect([fs.readdirSync(folder), fs.readFileSync(`${folder}/out.pdf`, 'utf8')]).toEqual([['out.pdf'], 'old']);
});

test('a file is replaced only on request, and only by a whole one', () => {
  const folder = temporaryFolder();
  const file = `${folder}/out.pdf`;
  exportFile(file, Buffer.from('first'), false);
  expect(() => requireWritable(file, false)).toThrow('--force');
  expect(() => exportFile(file, Buffer.from('second'), false)).toThrow('--force');
  expect(() => exportFile(folder, Buffer.from('second'), true)).toThrow('a folder');
  const full = vi.spyOn(fs, 'writeFileSync').mockImplementationOnce((descriptor) => {
    fs.writeSync(descriptor, 'sec');
    throw Object.assign(new Error(), { code: 'ENOSPC' });
  });
  expect(() => exportFile(file, Buffer.from('second'), true)).toThrow('disk is full');
  full.mockRestore();
  expect([fs.readdirSync(folder), fs.readFileSync(file, 'utf8')]).toEqual([['out.pdf'], 'first']);
  exportFile(file, Buffer.from('third'), true);
  expect([fs.readdirSync(folder), fs.readFileSync(file, 'utf8')]).toEqual([['out.pdf'], 'third']);
});

test('names are read as people type them', async () => {
  const kinds = await printableKinds();
  const namesIn = (text) => readKinds(text.split(' '), kinds).map(({ listing }) => listing.name);
  expect(namesIn('Killer Sudoku sudoku,KenKen, loop the loop queens star-battle')).toEqual([
    'killer',
    'sudoku',
    'calcudoku',
    'loop',
    'stars',
  ]);
  expect(() => namesIn('sudoku minesweeper')).toThrow('Mines cannot be played on paper');
  expect(() => namesIn('sodoku')).toThrow('There is no puzzle "sodoku"');
  expect(() => namesIn('')).toThrow('Name the puzzles');
});

test('the paper follows the locale', () => {
  const locales = [{ LANG: 'en_US.UTF-8' }, { LANG: 'en_US.UTF-8', LC_PAPER: 'de_DE' }, { LANG: 'C.UTF-8' }, {}];
  expect(locales.map(usualPaper)).toEqual(['letter', 'a4', 'a4', 'a4']);
});

test('the command at the foot and the seed are quoted for a shell', () => {
  const cwd = temporaryFolder();
  const flags = ['--size', '4', '--technique', 'hidden single', '--seed', 'week 3', '--count', '1'];
  run(['print', 'sudoku', ...flags, '-o', 'out.pdf'], { cwd });
  expect(pagesIn(fs.readFileSync(`${cwd}/out.pdf`))[0]).toMatch(
    /Easy, technique hidden single · seed 'week 3'.*--size 4 --technique 'hidden single' --seed SEED/,
  );
});
