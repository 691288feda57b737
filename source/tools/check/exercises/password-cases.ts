import { chunks, range } from '../../../core/lists.ts';
import { listed } from '../../../core/words.ts';
import { checkRules, RULES, SPECIALS, VALID } from '../../password/rules.ts';
import type { Case } from '../exercise.ts';
import { matchesOf } from './messages.ts';

type RuleName = (typeof RULES)[number]['name'] | 'valid';

export interface Password extends Case {
  due: string[];
  /** What it would show about each rule, if no simpler password failed. */
  causes: Partial<Record<RuleName, string>>;
}

export const MESSAGES = [
  ...RULES.map(({ name, failure }) => ({ name, text: failure })),
  { name: 'valid', text: VALID },
] as const;
/** It lacks only a special character. */
export const STEM = 'Abcdefg';
const OTHER_SYMBOLS = range(94, 33)
  .map((code) => String.fromCharCode(code))
  .filter((symbol) => !/[a-z\d]/i.test(symbol) && !SPECIALS.includes(symbol));

export function messagesIn(text: string): string[] {
  return MESSAGES.flatMap((message) =>
    matchesOf(message.text, text).some(([, length = '8']) => length === '8') ? message.text : [],
  );
}

export function password(input: string, causes: Password['causes'] = {}): Password {
  const due = checkRules(input).messages;
  const looksRight = (text: string): boolean =>
    messagesIn(text).join() === due.join() && due.every((message) => matchesOf(message, text).length === 1);
  return { input, due, causes, expected: due.join('\n'), looksRight };
}

export function withOtherSymbols(symbols: readonly string[]): Password {
  return password(`${STEM}${symbols.join('')}`, {
    special: `${listed(symbols, 'or')} is not special here. Only ${[...SPECIALS].join(' ')} count.`,
  });
}

/** The simplest come first, since the report shows the first to fail. */
export function passwords(longest: number): Password[] {
  const skips = (end: string): string => `Does your loop skip the ${end} character?`;
  const stopsEarly = 'It is missed when another rule fails too. Give each rule its own if, with no else or return.';
  const atEnd = (letter: string): string => `${letter} is a letter too. Did you write < for <=, or > for >=?`;
  const notLetter = (symbol: string): string => `${symbol} is not a letter, of either case. Test for letters only.`;
  return [
    password('bC#de'),
    password('abcde#fghi', { case: 'It has no capital. Test for one, from A to Z, as well as for a small letter.' }),
    password('BCDEF#GHIJ', { case: 'It has no small letter. Test for one, from a to z, as well as for a capital.' }),
    password('abCdefghij'),
    password('abC#efgh', { length: 'It has exactly 8 characters, which is enough. Did you write <= 8 for < 8?' }),
    password('abC#efg', { length: 'It has 7 characters, which is too few. The limit is 8.' }),
    password('abC#efghi', { length: 'It has 9 characters, which is enough. The limit is 8.' }),
    password('thisis!myPassWORD'),
    ...['bc#de', 'bCde', 'abcdefghij', 'thisis', 'a'].map((input) =>
      password(input, { case: stopsEarly, special: stopsEarly, length: stopsEarly }),
    ),
    ...[...SPECIALS].map((special) =>
      password(`abCde${special}fgh`, { special: `${special} is a special character too.` }),
    ),
    password('#bcDefghi', { special: `The special character comes first. ${skips('first')}` }),
    password('bcDefghi#', { special: `The special character comes last. ${skips('last')}` }),
    password('bcDefghi#j'),
    password('bc#Def!hi', { special: 'It has two special characters. The rule asks for at least one.' }),
    password('Bcde#fghi', { case: `The only capital comes first. ${skips('first')}` }),
    password('bcde#fghI', { case: `The only capital comes last. ${skips('last')}` }),
    password('bCDE#FGHI', { case: `The only small letter comes first. ${skips('first')}` }),
    password('BCDE#FGHi', { case: `The only small letter comes last. ${skips('last')}` }),
    ...[...'AZ'].map((letter) => password(`bcd${letter}#fghi`, { case: atEnd(letter) })),
    ...[...'az'].map((letter) => password(`BCD${letter}#FGHI`, { case: atEnd(letter) })),
    ...[...'@[1'].map((symbol) => password(`bcd${symbol}#fghi`, { case: notLetter(symbol) })),
    ...[...'`{1'].map((symbol) => password(`BCD${symbol}#FGHI`, { case: notLetter(symbol) })),
    ...[...'BCDEFGHIJKLMNOPQRSTUVWXY'].map((capital) => {
      const small = capital.toLowerCase();
      return password(`${capital}${small}#123456`, {
        case: `Its only letters are ${capital} and ${small}. Is one of them missing from your alphabet?`,
      });
    }),
    password('1234#6789', { case: 'It has no letters at all. Test that it has one of each case.' }),
    password('abCd0123456789', { special: 'Digits are not special characters.' }),
    password('123'),
    ...chunks(OTHER_SYMBOLS, Math.min(8, longest - STEM.length)).map(withOtherSymbols),
  ].filter(({ input }) => input.length <= longest);
}
