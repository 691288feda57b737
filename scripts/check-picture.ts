import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { temporaryFolder } from '../test/support/program.ts';
import { Terminal } from '../test/support/terminal.ts';
import { svgOf } from './svg.ts';

const [COLUMNS, ROWS] = [80, 19];

/** The report on the manual's sample program. Needs g++. */
export async function drawCheckPicture(): Promise<void> {
  const lock = path.join(temporaryFolder(), 'lock');
  execFileSync('g++', ['docs/examples/lock.cpp', '-o', lock]);
  const terminal = new Terminal(['check', 'code', '--', lock], {
    columns: COLUMNS,
    rows: ROWS,
    colors: { 11: '#14151a' },
  });
  terminal.emulator.write('$ puzzle-arcade check code -- ./lock\r\n');
  await terminal.exit();
  const picture = svgOf('puzzle-arcade: check', COLUMNS, ROWS - 1, (column, row) => terminal.cell(column, row));
  fs.writeFileSync('docs/pictures/check.svg', picture);
}
