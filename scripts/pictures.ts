// Plays the built program in a pseudo-terminal and saves what it draws, for the README.
import fs from 'node:fs';
import { DOWN, ENTER, LEFT, paste, RIGHT, UP } from '../test/support/keys.ts';
import { removeTemporaryFolders, run, temporaryFolder } from '../test/support/program.ts';
import { Terminal } from '../test/support/terminal.ts';
import { drawCheckPicture } from './check-picture.ts';
import { drawPrintedPages } from './printed-pages.ts';
import { svgOf } from './svg.ts';

/** `hints` are played first. `until` stops them early, at a hint whose reason matches. */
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
  sudoku: { args: 'sudoku --level hard --seed 7', hints: 99, until: /wing|fish/i, keys: 'ftt', ready: 'play it' },
  menu: { args: '' },
  stars: { args: 'stars --level normal --seed 4', hints: 6 },
  nonogram: { args: 'nonogram --level normal --seed 2', hints: 18, keys: 'tt', ready: 'play it' },
  killer: { args: 'killer --level easy --seed 2', hints: 14 },
  loop: { args: 'loop --level normal --seed 2', hints: 14, keys: 'tt', ready: 'play it' },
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
  colors: { args: 'colors', keys: `4${DOWN.repeat(8)}${RIGHT.repeat(12)}`, ready: 'color 208' },
};

async function followHints(terminal: Terminal, { hints = 0, until }: Picture): Promise<void> {
  for (let count = 0; count < hints; count++) {
    await terminal.type('tt', 't play it');
    if (until?.test(terminal.text)) return;
    await terminal.type('t', 't hint');
  }
}

fs.rmSync('docs/pictures', { recursive: true, force: true });
fs.mkdirSync('docs/pictures');
for (const [name, picture] of Object.entries(PICTURES)) {
  const env = { PUZZLE_ARCADE_HOME: temporaryFolder() };
  run(['settings', '--motion', 'reduced', '--clock', 'hidden'], { env });
  const terminal = new Terminal(picture.args.split(' ').filter(Boolean), { env, colors: { 11: '#14151a' } });
  await terminal.until(picture.args.includes('--seed') ? 'seed' : 'help');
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
