import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadRate } from '../../source/tools/password/strength.ts';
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

test('a code cache that is stale, damaged or unwritable changes nothing', async () => {
  const copy = temporaryFolder();
  for (const name of fs.readdirSync('dist').filter((file) => file.endsWith('.cjs')))
    fs.copyFileSync(`dist/${name}`, `${copy}/${name}`);
  const name = fs.readdirSync(copy).find((file) => fs.readFileSync(`${copy}/${file}`).includes('numbers are equal'));
  const [bundle, cache] = [`${copy}/${name}`, `${copy}/cache/${name}.v8`];
  const answer = () => run(['compare', '1', '1'], { program: `${copy}/puzzle-arcade.cjs` });
  const says = (word) => ({ status: 0, stderr: '', stdout: `The two numbers are ${word}.\n` });
  expect(answer()).toMatchObject(says('equal'));

  // The same length, which is all that V8 itself compares.
  fs.writeFileSync(bundle, fs.readFileSync(bundle, 'utf8').replace('numbers are equal', 'numbers are alike'));
  expect(answer()).toMatchObject(says('alike'));
  for (const damage of [
    (bytes) => bytes.fill(255, fs.statSync(bundle).size + 60, fs.statSync(bundle).size + 300),
    (bytes) => bytes.subarray(0, -2),
    () => '',
  ]) {
    fs.writeFileSync(cache, damage(fs.readFileSync(cache)));
    expect(answer()).toMatchObject(says('alike'));
  }
  fs.rmSync(`${copy}/cache`, { recursive: true });
  fs.writeFileSync(`${copy}/cache`, '');
  expect(answer()).toMatchObject(says('alike'));
});
