// Plays the built program in a pseudo-terminal and saves what it draws, for the README.
import fs from 'node:fs';
import { DOWN, ENTER, paste, RIGHT, TAB, UP } from '../test/support/keys.ts';
import { removeTemporaryFolders, run, temporaryFolder } from '../test/support/program.ts';
import { Terminal } from '../test/support/terminal.ts';
import { drawCheckPicture } from './check-picture.ts';
import { svgOf } from './svg.ts';

/** [file, arguments, keys, text that shows the last key has been answered]. */
const PICTURES: [string, string, string, string][] = [
  ['menu', '', '', 'Deduce'],
  ['crack', 'crack --level normal --seed 7', `aabbc${ENTER}h${TAB}hcafe`, ' E   │'],
  [
    'roulette',
    'roulette --level european --seed 7',
    `${paste('red 50; 2nd12 20')} ${'r '.repeat(15)}r${UP}${UP}${UP}${RIGHT}${ENTER}`,
    'Stake 80',
  ],
  ['review', 'guess --name Sam --seed 7', ['25', '10', '40', '32', ''].join(ENTER) + ENTER, 'Skill'],
  ['balls', 'balls --seed 7', `2${ENTER}3`, '[3]'],
  ['colors', 'colors', `4${DOWN.repeat(8)}${RIGHT.repeat(12)}`, 'color 208'],
  ['password', 'password', 'P@ssw0rd', 'passes the rules, yet'],
];

const env = { PUZZLE_ARCADE_HOME: temporaryFolder() };
run(['settings', '--motion', 'reduced'], { env });
fs.mkdirSync('docs/pictures', { recursive: true });
for (const [name, args, keys, ready] of PICTURES) {
  const terminal = await new Terminal(args.split(' ').filter(Boolean), { env }).until('help');
  await terminal.type(keys, ready);
  fs.writeFileSync(
    `docs/pictures/${name}.svg`,
    svgOf(`puzzle-arcade: ${name}`, 80, 24, (column, row) => terminal.cell(column, row)),
  );
  terminal.close();
}
await drawCheckPicture();
removeTemporaryFolders();
