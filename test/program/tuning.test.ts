import fs from 'node:fs';
import fc from 'fast-check';
import seedrandom from 'seedrandom';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { simpleSegmenter, simpleWidth } from '../../build/runtime/shortcuts.ts';
import { CATALOG } from '../../source/catalog.ts';
import { range } from '../../source/core/lists.ts';
import { loadRate } from '../../source/tools/password/strength.ts';
import { ctrl, DOWN, ENTER, ESC, paste, RIGHT, TAB, UP } from '../support/keys.ts';
import { open } from '../support/open.ts';
import { run, temporaryFolder } from '../support/program.ts';
import { MENU_KEYS, randomKeyOrPaste } from '../support/random-play.ts';

const cellsOf = (terminal) =>
  range(24).map((row) =>
    range(80)
      .map((column) => terminal.cell(column, row))
      .map((cell) =>
        [
          cell.getChars() || ' ',
          cell.getFgColor(),
          cell.getBgColor(),
          cell.isBold(),
          cell.isInverse(),
          cell.isUnderline(),
          cell.isBlink(),
        ].join(),
      )
      .join(' '),
  );

test('the tuned bundle draws the same cells as the source on untouched libraries', async () => {
  const both = await Promise.all([open(), open([], { command: [process.execPath, '--import', 'tsx', 'cli.tsx'] })]);
  const steps = [
    [DOWN.repeat(4), 'Play money'],
    [`c${paste('名❤️e\u0301🙂◽')}${UP}${RIGHT}`, 'reduced'],
    [`${ESC}1${TAB}42${ENTER}aabc${ENTER}`, 'still fit'],
    [`${ESC}5${DOWN}${TAB}${DOWN}42${ENTER}${ENTER} `, 'You win'],
    [`${ESC}3${TAB}${DOWN}7${ENTER}`, 'I am thinking'],
    [`${ESC}a2${RIGHT}`, 'red on red'],
    ['3', '[styles]'],
    [`4${DOWN}`, 'color 22'],
    [`5${RIGHT}?`, 'Keys'],
    [ESC, '[true]'],
    [`${ESC}1n${DOWN}${TAB}${'long seed '.repeat(9)}${ENTER}`, '… ─╮'],
  ];
  for (const [keys, result] of steps) {
    await Promise.all(both.map((terminal) => terminal.type(keys, result)));
    expect(cellsOf(both[0]), both[0].text).toEqual(cellsOf(both[1]));
  }
});

test('the tuned bundle survives random keys and pastes on every screen', async () => {
  const terminal = await open();
  const random = seedrandom('bundle');
  for (const [index, { title }] of CATALOG.entries()) {
    await terminal.type(MENU_KEYS[index], `╭─ ${title}`);
    const events = range(150).map(() => randomKeyOrPaste(random));
    await terminal.type(`${events.join('')}${ctrl('g')}${ESC.repeat(4)}`, 'q quit');
  }
  expect(terminal.ending).toBeUndefined();
});

test('the shortcuts for simple text agree with the libraries', () => {
  const simple = range(0x10000)
    .map((unit) => String.fromCharCode(unit))
    .filter((character) => simpleWidth(character) !== undefined);
  expect(simple.filter((character) => stringWidth(character) !== 1)).toEqual([]);
  expect([...new Intl.Segmenter().segment(simple.join(''))]).toHaveLength(simple.length);

  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom('a', '█', '▶', '\ufe0f', '\u0301', '\r', '\n', '\x1b[1m', '🙂') }),
      (text) => {
        expect(simpleWidth(text) ?? stringWidth(text)).toBe(stringWidth(text));
        const [ours, theirs] = [simpleSegmenter, new Intl.Segmenter()].map((segmenter) => segmenter.segment(text));
        expect([...ours]).toEqual([...theirs]);
        expect(ours.containing(2)).toEqual(theirs.containing(2));
      },
    ),
  );
});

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
  const [bundle, cache] = [`${copy}/cli.cjs`, `${copy}/cache/cli.cjs.v8`];
  const answer = () => run(['compare', '1', '1'], { program: `${copy}/puzzle-arcade.cjs` });
  const says = (word) => ({ status: 0, stderr: '', stdout: `The two numbers are ${word}.\n` });
  expect(answer()).toMatchObject(says('equal'));

  // The same length, which is all that V8 itself compares.
  fs.writeFileSync(bundle, fs.readFileSync(bundle, 'utf8').replace('are equal', 'are alike'));
  expect(answer()).toMatchObject(says('alike'));
  for (const damage of [(bytes) => bytes.fill(255, 200, 9000), (bytes) => bytes.subarray(0, 999), () => '']) {
    fs.writeFileSync(cache, damage(fs.readFileSync(cache)));
    expect(answer()).toMatchObject(says('alike'));
  }
  fs.rmSync(`${copy}/cache`, { recursive: true });
  fs.writeFileSync(`${copy}/cache`, '');
  expect(answer()).toMatchObject(says('alike'));
});
