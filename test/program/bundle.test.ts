import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadRate } from '../../source/tools/password/strength.ts';
import { ctrl } from '../support/keys.ts';
import { open } from '../support/open.ts';
import { run, temporaryFolder } from '../support/program.ts';

test('the saved word index rates passwords as the library does', async () => {
  const rate = await loadRate();
  const part = fc.constantFrom(
    'P@ssw0rd',
    'dragon',
    'nogard',
    'Maria',
    'zxcvb',
    '1987',
    'onetwothree',
    'monday',
    'é',
    '$',
    'zygote',
    'aaa',
    'k9X',
  );
  const passwords = fc.sample(fc.array(part, { minLength: 1, maxLength: 4 }), 200).map((parts) => parts.join(''));
  expect(run(['password', '--json'], { input: passwords.join('\n') }).objects()).toMatchObject(passwords.map(rate));
});

function copyOfBundle() {
  const copy = temporaryFolder();
  for (const name of fs.readdirSync('dist').filter((file) => file.endsWith('.cjs')))
    fs.copyFileSync(`dist/${name}`, `${copy}/${name}`);
  return copy;
}

test('each build of Node has a code cache of its own', () => {
  const copy = copyOfBundle();
  const others = [
    "Object.defineProperty(process, 'version', { value: 'v20.99.0' })",
    "Object.defineProperty(process, 'arch', { value: 'riscv64' })",
    "Object.defineProperty(process.versions, 'v8', { value: '11.3.244.8-node.99' })",
  ];
  for (const disguise of ['', '', ...others]) {
    fs.writeFileSync(`${copy}/other.cjs`, `${disguise}; require('./puzzle-arcade.cjs');`);
    expect(run(['compare', '1', '1'], { program: `${copy}/other.cjs` }).status).toBe(0);
  }
  expect(fs.readdirSync(`${copy}/cache`)).toHaveLength(1 + others.length);
});

test('the code caches that the menu leaves are taken by the next launch', async () => {
  const copy = copyOfBundle();
  const cachesAfterLaunch = async () => {
    const terminal = await open([], { command: [process.execPath, `${copy}/puzzle-arcade.cjs`] });
    await terminal.send(ctrl('c'));
    await terminal.exit();
    const files = fs.readdirSync(`${copy}/cache`, { recursive: true }).filter((file) => file.endsWith('.v8'));
    return Object.fromEntries(files.map((file) => [file, fs.statSync(`${copy}/cache/${file}`).mtimeMs]));
  };
  const first = await cachesAfterLaunch();
  expect(Object.keys(first).length).toBeGreaterThan(5);
  // A command in a pipe runs under other flags of V8, and so must keep caches of its own.
  run(['compare', '1', '1'], { program: `${copy}/puzzle-arcade.cjs` });
  expect(await cachesAfterLaunch()).toMatchObject(first);
});

test('a code cache that is damaged or unwritable changes nothing', async () => {
  const copy = copyOfBundle();
  const name = fs.readdirSync(copy).find((file) => fs.readFileSync(`${copy}/${file}`).includes('numbers are equal'));
  const answer = () => run(['compare', '1', '1'], { program: `${copy}/puzzle-arcade.cjs` });
  const right = { status: 0, stderr: '', stdout: 'The two numbers are equal.\n' };
  expect(answer()).toMatchObject(right);
  const cache = `${copy}/cache/${fs.readdirSync(`${copy}/cache`)[0]}/${name}.v8`;
  // V8 itself compares only the length of the source, so the name must change with the code.
  expect(name).toMatch(/-[\w-]{8}\.cjs$/);

  for (const damage of [(bytes) => bytes.fill(255, 60, 300), (bytes) => bytes.subarray(0, -2), () => '']) {
    fs.writeFileSync(cache, damage(fs.readFileSync(cache)));
    expect(answer()).toMatchObject(right);
  }
  fs.rmSync(`${copy}/cache`, { recursive: true });
  fs.writeFileSync(`${copy}/cache`, '');
  expect(answer()).toMatchObject(right);
});
