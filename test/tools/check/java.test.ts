import { expect, test } from 'vitest';
import { Refusal } from '../../../source/core/refusal.ts';
import { checked } from './programs.ts';

// What OpenJDK 17 prints.
const NO_MAIN = 'Error: Could not find or load main class';
const NO_INPUT = `Exception in thread "main" java.util.NoSuchElementException
\tat java.base/java.util.Scanner.throwFor(Scanner.java:937)
\tat Main.main(Main.java:9)`;

const failuresOf = async (answer) => (await checked({ exercise: 'compare' }, answer)).failures;

test.each([
  ['keep it open. See Main.java:9.', NO_INPUT, 'NoSuchElementException'],
  [
    'did not compile',
    "Main.java:7: error: ';' expected\nMain.java:9: error: ';' expected\n2 errors\nerror: compilation failed",
    "Main.java:7: error: ';' expected",
  ],
])('an error from Java is told: %s', async (cause, errors, got) => {
  expect(await failuresOf(() => ({ errors, status: 1 }))).toMatchObject([
    { rule: 'run', cause: expect.stringContaining(cause), got: expect.stringContaining(got) },
  ]);
});

test.each([
  ['without ".class"', `${NO_MAIN} Main.class\nCaused by: java.lang.ClassNotFoundException: Main.class`, 'Main.class'],
  [
    'java hw1.Main',
    `${NO_MAIN} Main\nCaused by: java.lang.NoClassDefFoundError: Main (wrong name: hw1/Main)`,
    'class Main',
  ],
  ['was not found', `${NO_MAIN} Mian\nCaused by: java.lang.ClassNotFoundException: Mian`, 'Mian'],
  ['was not found', 'Error: Unable to access jarfile x.jar', 'x.jar'],
])('a program that Java cannot find is refused, not failed: %s', async (advice, errors, said) => {
  const refusal = await failuresOf(() => ({ errors, status: 1 })).catch((error) => error);
  expect(refusal).toBeInstanceOf(Refusal);
  expect(refusal.message).toContain(advice);
  expect(refusal.message.split('The command said')[1]).toContain(said);
});

test('a Scanner that would wait for more is no crash', async () => {
  const failures = await failuresOf((_words, isOpen) =>
    isOpen ? { ending: 'waiting' } : { errors: NO_INPUT, status: 1 },
  );
  expect(failures).toMatchObject([{ rule: 'run', cause: expect.stringContaining('waits for more input') }]);
});
