import { itemAt } from '../../../core/lists.ts';
import { RULES, VALID } from '../../password/rules.ts';
import type { Ask, Case, Exercise, Failure, Findings, Seen } from '../exercise.ts';
import { answerShown, excerptOf, linesOf, patternFor } from '../output.ts';
import { wordingSlip } from '../wording.ts';
import {
  MESSAGES,
  messagesIn,
  type Password,
  password,
  passwords,
  type RuleName,
  STEM,
  withOtherSymbols,
} from './password-cases.ts';
import { provenCause } from './password-causes.ts';
import { findLimit, TOO_SHORT } from './password-limit.ts';

const NEVER_READ =
  'Every password gets the answer for an empty one. Is it read? After nextInt() or cin >>, a line that is read is only the rest of that one.';
const DOUBLED =
  'Its message is printed more than once. Find out first whether the rule is broken, and then say so once.';
const IN_LOOP =
  'It is printed again and again, more often for a longer password. Move it out of your loop, to after its end.';

function placesOf(message: string, text: string): number[] {
  return [...text.matchAll(patternFor(message))].map(({ index }) => index);
}

/** A program that asks again may repeat an answer too, but not by the length of the password. */
function repeatedIn(message: string, seen: readonly Seen<Password>[]): Seen<Password> | undefined {
  const counts = seen.map(({ text }) => placesOf(message, text).length);
  const isPerCharacter = seen.every(({ input }, at) => itemAt(counts, at) <= input.length + 1);
  return isPerCharacter && new Set(counts.filter(Boolean)).size > 2
    ? seen[counts.findIndex((count) => count > 1)]
    : undefined;
}

/** Rounds repeat all the messages in turn, never one of them by itself. */
function isDoubled(message: string, { text }: Seen<Password>): boolean {
  const others = messagesIn(text).flatMap((each) => (each === message ? [] : placesOf(each, text)));
  const [first = 0, second] = placesOf(message, text);
  return second !== undefined && others.length > 0 && !others.some((place) => place > first && place < second);
}

function isOutOfOrder({ text }: Seen<Password>): boolean {
  const places = messagesIn(text).map((message) => text.search(patternFor(message)));
  return places.some((place, at) => place < (places[at - 1] ?? 0));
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
    const repeated = repeatedIn(message, seen);
    if (repeated) return { ...failureOf(rule, repeated, IN_LOOP), got: excerptOf(repeated.text), spoilsAll: true };
    const failed = seen.find((each) => breaks(rule, message, each));
    if (failed) return failureOf(rule, failed, causeOf(rule, message, failed, seen));
    const doubled = seen.find((each) => isDoubled(message, each));
    return doubled ? { ...failureOf(rule, doubled, DOUBLED), got: excerptOf(doubled.text, 4) } : [];
  });
  const notes =
    failures.length === 0 && seen.some(isOutOfOrder)
      ? ['The exercise prints its messages in this order: length, case, special. Yours differs.']
      : [];
  if (!limit) return { failures, notes };
  if (limit.overrun) {
    return {
      failures,
      notes: [
        ...notes,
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
