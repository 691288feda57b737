import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { range } from '../source/core/lists.ts';
import { environment, PROGRAM, temporaryFolder } from '../test/support/program.ts';
import { compared, heading } from './figures.ts';

/** Below this, Node has not yet grown its heap to the size at which it stays. */
const SMALL_BYTES = 5_000_000;
/** The collector's timing moves peak memory by a few percent from run to run. */
const SAME_MEMORY = 1.1;
const REPORT = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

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

/** CPU time and peak memory. A shell stands between, as a child would inherit this process's own peak. */
function costOf(file: string, flags: readonly string[]): { ms: number; megabytes: number } {
  const command = [process.execPath, '--import', REPORT, PROGRAM, 'colors', 'decode', '--color', 'always', ...flags];
  const script = 'cat "$0" | "$@" | cat >/dev/null';
  const { stderr } = spawnSync('sh', ['-c', script, file, ...command], { env: environment(), encoding: 'utf8' });
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(stderr);
  return { ms: (userCPUTime + systemCPUTime) / 1000, megabytes: maxRSS / 1024 };
}

export function benchDecoding(): void {
  heading('`colors decode`, 50 MB', '5 MB');
  for (const [name, unit, flags] of STREAMS) {
    const [large, small] = [costOf(fileOf(unit, 10), flags), costOf(fileOf(unit, 1), flags)];
    compared(`${name}: CPU time`, large.ms, small.ms, 'ms', 11);
    compared(`${name}: peak memory`, large.megabytes, small.megabytes, 'MB', SAME_MEMORY);
  }
}
