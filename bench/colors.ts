import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { range } from '../source/core/lists.ts';
import { environment, PROGRAM, temporaryFolder } from '../test/support/program.ts';
import { compared, heading } from './figures.ts';

const SMALL_BYTES = 2_000_000;
const SAME_MEMORY = 1.1;

// Each is loaded into the program, and prints its figures as it exits.
const REPORT_USAGE = `process.on('exit', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  console.error((userCPUTime + systemCPUTime) / 1000, maxRSS / 1024);
})`;
/** Peak memory includes garbage that Node has not yet collected. This is the most that outlives a collection. */
const REPORT_HELD = `let most = 0;
setInterval(() => {
  gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  most = Math.max(most, heapUsed + arrayBuffers);
}, 200).unref();
process.on('exit', () => console.error(most / 2 ** 20))`;

const GREP_LINE = '\x1b[35m\x1b[Kmain.c\x1b[m\x1b[K:  return \x1b[01;31m\x1b[Kcolor\x1b[m\x1b[K + 1;\n';
const STREAMS: readonly [name: string, unit: string, flags: string[]][] = [
  ["grep's output", GREP_LINE, []],
  ["grep's output, `--json`", GREP_LINE, ['--json']],
  ['One line of true color', '\x1b[38;2;255;136;0;48;5;17m#', []],
  ['Source code', 'std::cout << "\\033[1;31m" << name << "\\033[0m\\n";\n', []],
];

function fileOf(unit: string, scale: number): string {
  const file = path.join(temporaryFolder(), 'stream');
  for (const _ of range(scale)) fs.appendFileSync(file, unit.repeat(SMALL_BYTES / unit.length));
  return file;
}

/** A shell stands between, as a child would inherit this process's own peak memory. */
function figuresOf(report: string, file: string, flags: readonly string[]): number[] {
  const node = [process.execPath, '--expose-gc', '--import', `data:text/javascript,${encodeURIComponent(report)}`];
  const command = [...node, PROGRAM, 'colors', 'decode', '--color', 'always', ...flags];
  const script = 'cat "$0" | "$@" | cat >/dev/null';
  const { stderr } = spawnSync('sh', ['-c', script, file, ...command], { env: environment(), encoding: 'utf8' });
  const figures = stderr.split(' ').map(Number);
  if (!figures.every((figure) => figure > 0)) throw new Error(`colors decode: ${stderr}`);
  return figures;
}

export function benchDecoding(): void {
  heading('`colors decode`, 20 MB', '2 MB');
  for (const [name, unit, flags] of STREAMS) {
    const runs = [fileOf(unit, 10), fileOf(unit, 1)].map((file) =>
      [REPORT_USAGE, REPORT_HELD].flatMap((report) => figuresOf(report, file, flags)),
    );
    const both = (index: number): [number, number] => runs.map((figures) => figures[index]) as [number, number];
    compared(`${name}: CPU time`, ...both(0), 'ms', 11);
    compared(`${name}: peak memory`, ...both(1), 'MB', SAME_MEMORY);
    compared(`${name}: memory held`, ...both(2), 'MB', SAME_MEMORY);
  }
}
