import { chunks, range } from '../../../core/lists.ts';
import { listed } from '../../../core/words.ts';
import { checkRules, RULES, SPECIALS, VALID } from '../../password/rules.ts';
import type { Ask, Case, Exercise, Failure, Findings, Seen } from '../exercise.ts';
import { answerShown, linesOf, patternFor } from '../output.ts';
import { wordingSlip } from '../wording.ts';
import { provenCause } from './password-causes.ts';
import { findLimit, TOO_SHORT } from './password-limit.ts';

type RuleName = (typeof RULES)[number]['name'] | 'valid';

interface Password extends Case {
  due: string[];
  /** What it would show about each rule, if no simpler password failed. */
  causes: Partial<Record<RuleName, string>>;
}

const MESSAGES = [
  ...RULES.map(({ name, failure }) => ({ name, text: failure })),
  { name: 'valid', text: VALID },
] as const;
const NEVER_READ =
  'Every password gets the answer for an empty one. Is it read? After nextInt() or cin >>, a line that is read is only the rest of that one.';
/** It lacks only a special character. */
const STEM = 'Abcdefg';
const OTHER_SYMBOLS = range(94, 33)
  .map((code) => String.fromCharCode(code))
  .filter((symbol) => !/[a-z\d]/i.test(symbol) && !SPECIALS.includes(symbol));

function messagesIn(text: string): string[] {
  return MESSAGES.flatMap((message) =>
    [...text.matchAll(patternFor(message.text))].some(([, length = '8']) => length === '8') ? message.text : [],
  );
}

function password(input: string, causes: Password['causes'] = {}): Password {
  const due = checkRules(input).messages;
  return { input, due, causes, expected: due.join('\n'), isRight: (text) => messagesIn(text).join() === due.join() };
}

function withOtherSymbols(symbols: readonly string[]): Password {
  return password(`${STEM}${symbols.join('')}`, {
    special: `${listed(symbols, 'or')} is not special here. Only ${[...SPECIALS].join(' ')} count.`,
  });
}

/** The simplest come first, since the report shows the first to fail. */
function passwords(longest: number): Password[] {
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
      password(`abCde${special}fgh`, { special: `${special} is missing from your special characters.` }),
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
    password('1234#6789', { case: 'It has no letters at all. Test that it has one of each case.' }),
    password('abCd0123456789', { special: 'Digits are not special characters.' }),
    ...chunks(OTHER_SYMBOLS, Math.min(8, longest - STEM.length)).map(withOtherSymbols),
  ].filter(({ input }) => input.length <= longest);
}

function breaks(rule: RuleName, message: string, { due, text }: Seen<Password>): boolean {
  const printed = messagesIn(text);
  if (printed.includes(message) === due.includes(message)) return false;
  // A verdict that follows from the program's own complaints is the fault of the rule behind them.
  return rule !== 'valid' || printed.includes(VALID) === printed.some((each) => each !== VALID);
}

function whyNeverPrinted(
  rule: RuleName,
  message: string,
  { text }: Seen<Password>,
  seen: readonly Seen<Password>[],
): string {
  const isBanner = (line: string): boolean => seen.every((each) => each.text.includes(line));
  const said = linesOf(text).filter((line) => !isBanner(line));
  const alwaysTrue =
    rule === 'special' && seen.some((each) => messagesIn(each.text).length > 0)
      ? " A test such as c == '$' || '!' is always true."
      : '';
  return (
    wordingSlip(message, said.join('\n')) ??
    `No password that was tried got this message. Check its condition, and compare it word for word.${alwaysTrue}`
  );
}

function causeOf(rule: RuleName, message: string, failed: Seen<Password>, seen: readonly Seen<Password>[]): string {
  const empty = password('');
  if (seen.every(({ text }) => empty.isRight(text))) return NEVER_READ;
  const outcomes = seen.map(({ input, text }) => ({ input, accepted: !messagesIn(text).includes(message) }));
  if (outcomes.every(({ accepted }) => accepted)) return whyNeverPrinted(rule, message, failed, seen);
  const due = failed.due.includes(message);
  if (rule === 'valid') {
    return due
      ? 'No rule failed, so the password is valid. Check the condition for saying so.'
      : 'A rule failed, so it is not valid. All three must hold: did you write || for &&, or hang an else on one if?';
  }
  const keeps = due ? 'breaks this rule, so the message is due' : 'keeps this rule, so the message is not due';
  return provenCause(rule, outcomes) ?? failed.causes[rule] ?? `The password ${keeps}. Check its condition.`;
}

function failureOf(rule: RuleName, { input, expected, text }: Seen<Case>, cause: string): Failure {
  return { rule, input, expected, got: answerShown(messagesIn(text), text), cause, spoilsAll: cause === NEVER_READ };
}

async function examine(ask: Ask): Promise<Findings> {
  const seen = await ask([password('abCde#fghi')]);
  // A program that finds even this one too short has a fault of another kind.
  const usual = seen.find((each) => !breaks('length', TOO_SHORT, each));
  const limit = usual && (await findLimit(ask, usual, messagesIn));
  const most = (limit?.run.input.length ?? Infinity) - 1;
  // A made-up maximum must not count against the other rules. An array must hold the exercise's own examples.
  seen.push(...(await ask(passwords(limit?.overrun ? Infinity : most))));
  // The other symbols go several to a password. If one of those is the first to fail, find the very symbol.
  const mixed = seen.find(({ input, text, isRight }) => input.startsWith(STEM) && !isRight(text));
  const singles = await ask([...(mixed?.input.slice(STEM.length) ?? '')].map((symbol) => withOtherSymbols([symbol])));
  if (mixed) seen.splice(seen.indexOf(mixed), 0, ...singles);

  const failures = MESSAGES.flatMap(({ name: rule, text: message }) => {
    const failed = seen.find((each) => breaks(rule, message, each));
    return failed ? failureOf(rule, failed, causeOf(rule, message, failed, seen)) : [];
  });
  if (!limit) return { failures };
  if (limit.overrun) {
    return {
      failures,
      notes: [
        `Your program breaks down on passwords of over ${most} characters. Is its array too small, or does it have a limit of its own?`,
      ],
    };
  }
  const cause = `It takes ${most} characters, but not ${most + 1}. The exercise has no longest password: take out that limit, or, if an array overflows, make it larger.`;
  return { failures: [...failures, failureOf('length', limit.run, cause)] };
}

export function passwordExercise(): Exercise {
  return {
    inputName: 'password',
    rules: {
      ...Object.fromEntries(RULES.map(({ name, label }) => [name, label.toLowerCase()])),
      valid: 'says valid when all three hold',
    },
    hasAnswer: (text) => messagesIn(text).length > 0,
    examine,
  };
}
