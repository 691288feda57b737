// Plays the built program in a pseudo-terminal and saves what it draws, for the README.
import fs from 'node:fs';
import { DOWN, ENTER, LEFT, paste, RIGHT, UP } from '../test/support/keys.ts';
import { removeTemporaryFolders, run, temporaryFolder } from '../test/support/program.ts';
import { Terminal } from '../test/support/terminal.ts';
import { drawCheckPicture } from './check-picture.ts';
import { drawPrintedPages } from './printed-pages.ts';
import { svgOf } from './svg.ts';

/** So many `hints` are played first. With `until`, they go on to one whose reason matches, and that is left on show. */
interface Picture {
  args: string;
  hints?: number;
  until?: RegExp;
  keys?: string;
  /** Text that shows the last key has been answered. */
  ready?: string | RegExp;
}

const tries = (...codes: string[]): string => codes.map((code) => code + ENTER).join('');

const PICTURES: Record<string, Picture> = {
  sudoku: { args: 'sudoku --level hard --seed 7', until: /wing|fish/i, keys: 'ftt', ready: 'play it' },
  menu: { args: '' },
  train: { args: 'sudoku --drill swordfish --seed 1', keys: 'tt', ready: 'ANSWER' },
  stars: { args: 'stars --level normal --seed 4', hints: 6 },
  nonogram: { args: 'nonogram --level normal --seed 2', hints: 18, keys: 'tt', ready: 'play it' },
  killer: { args: 'killer --level easy --seed 2', hints: 14 },
  loop: {
    args: 'loop --level hard --seed 2',
    hints: 70,
    until: /1.of.[4-9]/,
    keys: RIGHT.repeat(3),
    ready: /4.of.\d/,
  },
  bridges: { args: 'bridges --level normal --seed 2', hints: 12 },
  lights: { args: 'lights --level normal --seed 2', hints: 4 },
  mines: { args: 'mines --level normal --seed 2', hints: 22, keys: 'tt', ready: 'play it' },
  review: {
    args: 'crack --seed 42',
    keys: `${tries('aabb', 'ccdd', 'ffff', 'bdeb', 'bedb')}${ENTER}${LEFT.repeat(3)}`,
    ready: 'move 3 of',
  },
  roulette: {
    args: 'roulette --level european --seed 7',
    keys: `${paste('red 50; 17-20 20')} ${'r '.repeat(15)}r${UP}${UP}${RIGHT}${ENTER}`,
    ready: 'Stake 80',
  },
  shapes: { args: 'shapes' },
  guess: { args: 'guess --seed 42 --name Player', keys: tries('25', '12', '6'), ready: '4 attempts' },
  balls: { args: 'balls --seed 1', keys: `2${ENTER}`, ready: /1\d balls left/ },
  code: { args: 'code' },
  password: { args: 'password', keys: 'Summer2027!', ready: /17 minutes.*is valid/s },
  compare: { args: 'compare', keys: tries('-5', '1,000'), ready: 'larger' },
  estimate: { args: 'estimate' },
  colors: { args: 'colors', keys: `4${DOWN.repeat(8)}${RIGHT.repeat(12)}`, ready: 'color 208' },
};

async function followHints(terminal: Terminal, { hints = 0, until }: Picture): Promise<void> {
  for (let count = 0; count < hints || until; count++) {
    await terminal.type('tt', 't play it');
    if (count >= hints && until?.test(terminal.text)) return;
    await terminal.type('t', 't hint');
  }
}

fs.rmSync('docs/pictures', { recursive: true, force: true });
fs.mkdirSync('docs/pictures');
for (const [name, picture] of Object.entries(PICTURES)) {
  const env = { PUZZLE_ARCADE_HOME: temporaryFolder() };
  run(['settings', '--motion', 'reduced', '--clock', 'hidden'], { env });
  const terminal = new Terminal(picture.args.split(' ').filter(Boolean), { env, colors: { 11: '#14151a' } });
  await terminal.until(' help ');
  await followHints(terminal, picture);
  await terminal.type(picture.keys ?? '', picture.ready);
  fs.writeFileSync(
    `docs/pictures/${name}.svg`,
    svgOf(`puzzle-arcade: ${name}`, 80, 24, (column, row) => terminal.cell(column, row)),
  );
  terminal.close();
}
await drawCheckPicture();
await drawPrintedPages();
removeTemporaryFolders();
