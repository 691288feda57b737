import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attempt } from '../../source/core/refusal.ts';
import { characters, printable, quoted } from '../../source/core/text.ts';
import { readWholeNumber } from '../../source/core/whole-number.ts';
import { abridged, grouped } from '../../source/core/words.ts';
import { LOCKS, readCode } from '../../source/games/crack/locks.ts';
import { readBets, writeBets } from '../../source/games/roulette/notation.ts';
import { WHEELS } from '../../source/games/roulette/wheels.ts';
import { checkStored, headingSchema, parseJson, resultSchema, settingsSchema } from '../../source/store/format.ts';
import { readNumbers } from '../../source/tools/code/generators.ts';
import { decodeTyped } from '../../source/tools/colors/decode/typed.ts';
import { readColor } from '../../source/tools/colors/read-color.ts';
import { readSeconds } from '../../source/tools/estimate/estimate.ts';

const CONTROL = /[\0-\x1f\x7f-\x9f]/;
const PIECES = [
  '1',
  '00',
  '38',
  '5',
  '2',
  ';',
  ':',
  ',',
  '_',
  '.',
  ' ',
  '-',
  'e',
  'm',
  '\\e[',
  '\x1b[',
  'even',
  '1st',
  '12',
  '#',
  'rgb(',
  'hsl(',
  'color(',
  'lab(',
  'none',
  '%',
  '/',
  ')',
  '９',
  '🙂',
  '\n',
  'constructor',
  '__proto__',
];
const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.array(fc.constantFrom(...PIECES)).map((pieces) => pieces.join('')),
);

describe('whole numbers', () => {
  test.each([
    [' 42 ', 42n],
    ['+42', 42n],
    ['007', 7n],
    ['-5', -5n],
    ['−5', -5n],
    ['1,000', 1000n],
    ['1_000', 1000n],
    ['４２', 42n],
    ['-0', 0n],
    ['9'.repeat(1000), 10n ** 1000n - 1n],
  ])('reads case %#', (text, value) => expect(readWholeNumber(text)).toBe(value));

  test.each([
    ['3.5', 'decimal point'],
    ['1.000', 'fraction or thousands'],
    ['1,5', 'separator'],
    ['1e3', 'exponent'],
    ['0x10', 'base ten'],
    ['12abc', 'not a whole number'],
    ['1 2', 'space'],
    ['  ', 'No number'],
    ['1'.repeat(1001), '1,000 digits'],
  ])('refuses case %# with its cause', (text, cause) => expect(() => readWholeNumber(text)).toThrow(cause));

  test('groups digits as the locale does, and reads them back', () => {
    fc.assert(
      fc.property(fc.bigInt(), (value) => {
        expect(grouped(value)).toBe(value.toLocaleString('en-US'));
        expect(readWholeNumber(grouped(value))).toBe(value);
        expect(abridged(value, 13).length).toBeLessThanOrEqual(13);
      }),
    );
  });
});

test.each([
  ['numbers', readWholeNumber],
  ['seconds', readSeconds],
  ['six numbers', readNumbers],
  ['lock codes', (text) => readCode(text, LOCKS.easy)],
  ['bets', (text) => readBets(text, 'american', 1000)],
  ['sequences', decodeTyped],
  ['colors', readColor],
])('any text gives %s or a short, safe refusal', (_what, read) => {
  fc.assert(
    fc.property(anyText, (text) => {
      const { value, error } = attempt(() => read(text));
      if (value !== undefined) return;
      expect(error).toMatch(/^.{10,240}$/su);
      expect(error).not.toMatch(CONTROL);
    }),
    { numRuns: 2000 },
  );
  // Quadratic work on this much text would outlast the test's time limit.
  for (const piece of PIECES) expect(attempt(() => read(`${piece.repeat(3e5 / piece.length)}x!`)).error).toBeDefined();
});

test('bets survive being written and read', () => {
  const bet = fc.record({
    on: fc.constantFrom(...WHEELS.american, 'even', '2nd12', 'red'),
    amount: fc.integer({ min: 1, max: 999 }),
  });
  fc.assert(
    fc.property(fc.uniqueArray(bet, { minLength: 1, selector: ({ on }) => on }), (bets) => {
      expect(readBets(` ${writeBets(bets).toUpperCase()} ;`, 'american', 1000)).toEqual(bets);
    }),
  );
});

test('any text is stored data or a named problem', () => {
  const stored = fc.oneof(
    anyText,
    fc.json(),
    fc.object().map((fields) => JSON.stringify({ ...fields, format: 1 })),
  );
  fc.assert(
    fc.property(stored, fc.constantFrom(headingSchema, resultSchema, settingsSchema), (text, schema) => {
      expect(['damaged', 'newer']).toContain(checkStored(parseJson(text), schema).problem);
    }),
  );
  expect(checkStored(parseJson('['.repeat(1e6)), headingSchema).problem).toBe('damaged');
});

test('printable text holds nothing a terminal would obey', () => {
  expect(printable('a\x1b[2Jb\x1b]0;title\x07c\x9b31md\u202e')).toBe('abcd');
  fc.assert(fc.property(anyText, (text) => !CONTROL.test(printable(text) + quoted(text))));
});

test('a value that an arrow key spoiled is not named as if it were clean', () => {
  expect(quoted('15\x1b[D2')).toBe('"15^[[D2"');
});

test('characters are counted as people see them', () => {
  expect(characters('e\u0301👨‍👩‍👧🇫🇷x')).toHaveLength(4);
});
