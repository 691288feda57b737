import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { range } from '../source/core/lists.ts';
import { run, temporaryFolder } from '../test/support/program.ts';
import { median, timed } from './figures.ts';

const SAMPLE = 'docs/examples/lock.cpp';
const ROUNDS = 5;
const TARGET_MS = 2000;

const DRAW = 'int draw() { return rand() % 200 + 1; }';

function printing(engine: string): (source: string) => string {
  const draw = `${engine} engine;\nint draw() { int n = engine() % 200 + 1; cout << n << '\\n'; return n; }`;
  return (source) => `#include <random>\n${source.replace(DRAW, draw).replace('srand(seed)', 'engine.seed(seed)')}`;
}

/** Ways to write the sample, each as a change to its source. */
const STYLES: Record<string, (source: string) => string> = {
  '`rand()`': (source) => source,
  '`rand()`, asking again forever': (source) =>
    `${source.replace('int main', 'void once')}int main() { for (;;) once(); }`,
  '`std::mt19937`, numbers printed': printing('mt19937'),
  'An unknown generator, numbers printed': printing('ranlux24'),
};

/** Needs g++. Every style has the sample's one mistake, and must be told just that. */
export function benchCheck(): void {
  const program = path.join(temporaryFolder(), 'lock');
  console.log(
    '\n| `check code` on a C++ program | Cases | Time | The same runs, one by one | Target |\n|---|--:|--:|--:|---|',
  );
  for (const [style, rewrite] of Object.entries(STYLES)) {
    execFileSync('g++', ['-x', 'c++', '-', '-o', program], { input: rewrite(fs.readFileSync(SAMPLE, 'utf8')) });
    let cases = 0;
    const checkOnce = (): void => {
      const [report] = run(['check', 'code', '--json', '--', program]).objects();
      if (report.failures.length !== 1 || report.failures[0].rule !== 'letter 3')
        throw new Error(JSON.stringify(report));
      cases = report.cases;
    };
    const time = median(range(ROUNDS).map(() => timed(checkOnce)));
    // A program that asks forever is cut off at its first screenful.
    const bare = timed(() => range(cases).map((seed) => spawnSync(program, { input: `${seed}\n`, maxBuffer: 2000 })));
    const verdict = time <= TARGET_MS ? 'met' : '**missed**';
    console.log(
      `| ${style} | ${cases} | ${time.toFixed(0)} ms | ${bare.toFixed(0)} ms | ≤ ${TARGET_MS} ms, ${verdict} |`,
    );
  }
}
