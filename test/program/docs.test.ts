import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { environment, PROGRAM } from '../support/program.ts';

const pages = [
  'README.md',
  ...fs.readdirSync('docs', { recursive: true }).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const blocks = pages.flatMap((page) => [...fs.readFileSync(page, 'utf8').matchAll(/```console\n(.*?)```/gs)]);
const examples = blocks.flatMap(([, block]) =>
  [...block.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)].map(([, command, output]) => [command, output]),
);

test.each(examples)('the manual is right about: %s', (command, output) => {
  const script = `puzzle-arcade() { node "$0" "$@"; }; ${command}`;
  const { stdout, stderr } = spawnSync('bash', ['--norc', '-c', script, PROGRAM], {
    env: environment(),
    encoding: 'utf8',
  });
  expect(stdout + stderr).toBe(output);
});
