import { listed } from '../../../core/words.ts';
import { RULES, SPECIALS, VALID } from '../../password/rules.ts';
import type { Ask, Assessment, Exercise, Failure, Seen } from '../exercise.ts';
import { excerptOf } from '../output.ts';
import { answerShown, matchesOf, spacingNotes, wordingSlip } from './messages.ts';
import * as cases from './password-cases.ts';

type Tried = Seen<cases.Password>;
type Message = (typeof cases.MESSAGES)[number];
/** A mistake in a rule, by the passwords that it lets through. */
type Slip = [accepts: (password: string) => boolean, cause: string];

const { messagesIn } = cases;
/** One more than the largest limit that a beginner is likely to make up. */
const LONGEST = 129;
/** So long that a program which writes past the end of its array is sure to crash. */
const HUGE = 100_000;

function slipsIn(rule: string, accepted: readonly string[]): Slip[] {
  const holds = (text: string): boolean => RULES.some((each) => each.name === rule && each.holds(text, text.length));
  const missing = [...SPECIALS].filter((special) => !accepted.includes(`abCde${special}fgh`));
  return [
    [(text) => !holds(text), 'Is your test the wrong way around?'],
    [() => false, 'No password gets through. Test one character at a time, and join the tests with ||, not &&.'],
    [({ length }) => length === 8, 'Only exactly 8 characters get through. Did you write != 8 for < 8?'],
    [({ length }) => length >= 7, '7 characters get through. Is your limit 7, or do you count the line end?'],
    [(text) => holds(text.slice(0, 8)), 'Only the first 8 characters are looked at. Loop to its length.'],
    [(text) => /[a-z]/i.test(text), 'Either case gets through. Both are needed: did you mix up || and &&?'],
    [(text) => holds(text.slice(-1)), 'Only the last character counts. Does an else undo what your loop found?'],
    [(text) => holds(text.slice(0, 1)), 'Only the first character counts. Does an else end your loop early?'],
    [
      (text) => rule === 'special' && holds([...text].filter((symbol) => !missing.includes(symbol)).join('')),
      `${listed(missing, 'and')} ${missing.length > 1 ? 'are' : 'is'} missing from your special characters.`,
    ],
  ];
}

function causeOf({ name: rule, text: message }: Message, failed: Tried, seen: readonly Tried[]): string {
  if (seen.every(({ text }) => cases.password('').looksRight(text)))
    return 'Every password gets the answer for an empty one. Is it read?';
  const accepted = seen.filter(({ text }) => !messagesIn(text).includes(message)).map(({ input }) => input);
  if (accepted.length === seen.length) {
    const hint = rule === 'special' ? " A test such as c == '$' || '!' is always true." : '';
    const never = `No password got this message. Check its condition, and compare it word for word.${hint}`;
    return wordingSlip(message, failed, seen) ?? never;
  }
  const isDue = failed.due.includes(message);
  if (rule === 'valid') {
    return isDue
      ? 'No rule failed, so the password is valid. Check the condition for saying so.'
      : 'A rule failed, so it is not valid. All three must hold: did you write || for &&, or hang an else on one if?';
  }
  const explains = ([accepts]: Slip): boolean => seen.every(({ input }) => accepts(input) === accepted.includes(input));
  const plain = `The password ${isDue ? 'breaks' : 'keeps'} this rule. Check its condition.`;
  return slipsIn(rule, accepted).find(explains)?.[1] ?? failed.causes[rule] ?? plain;
}

function breaks({ name, text: message }: Message, { due, text }: Tried): boolean {
  const printed = messagesIn(text);
  if (printed.includes(message) === due.includes(message)) return false;
  // A verdict that follows from the program's own complaints is the fault of the rule behind them.
  return name !== 'valid' || printed.includes(VALID) === printed.some((each) => each !== VALID);
}

function failureOf(message: Message, seen: readonly Tried[]): Failure[] {
  const failed = seen.find((each) => breaks(message, each));
  const shown = failed ?? seen.find(({ text }) => matchesOf(message.text, text).length > 1);
  if (!shown) return [];
  const { input, expected, text } = shown;
  const [got, cause] = failed
    ? [answerShown(messagesIn(text), text), causeOf(message, failed, seen)]
    : [excerptOf(text, 4), 'Its message is printed more than once. Say it once, after your loop.'];
  return [{ rule: message.name, input, expected, got, cause }];
}

/** The shortest password that a program turns down, and whether that is because it overruns an array. */
async function findLimit(ask: Ask, usual: Tried): Promise<{ run: Tried; overrun: boolean } | undefined> {
  const probe = async (length: number): Promise<Tried | undefined> => {
    // What did not fit an array may be read as another password, after this one was called valid.
    const looksRight = (text: string): boolean => {
      const [valid] = matchesOf(VALID, text);
      return valid !== undefined && messagesIn(text.slice(0, valid.index)).length === 0;
    };
    const [run] = await ask([{ ...usual, input: usual.input.padEnd(length, 'x'), looksRight, isProbe: true }]);
    return run && (run.trouble || !looksRight(run.text)) ? run : undefined;
  };
  let [taken, run] = [usual.input.length, await probe(LONGEST)];
  if (!run) return undefined;
  while (run.input.length > taken + 1) {
    const length: number = (taken + run.input.length) >> 1;
    const refusal = await probe(length);
    if (refusal) run = refusal;
    else taken = length;
  }
  // Just past its end, an array spoils the variables beside it without a crash.
  const isTooLong = /too (?:short|long)|at most|maximum/i.test(run.text);
  return { run, overrun: !isTooLong && [run, await probe(HUGE)].some((each) => each?.trouble === 'crash') };
}

async function examine(ask: Ask): Promise<Assessment> {
  const seen = await ask([cases.password('abCde#fghi')]);
  const limit = seen[0]?.looksRight(seen[0].text) ? await findLimit(ask, seen[0]) : undefined;
  const most = (limit?.run.input.length ?? Infinity) - 1;
  // A made-up maximum must not count against the other rules. An array must hold the exercise's own examples.
  seen.push(...(await ask(cases.passwords(limit?.overrun ? Infinity : most))));
  // The other symbols go several to a password. If one of those is the first to fail, find the very symbol.
  const mixed = seen.find(({ input, text, looksRight }) => input.startsWith(cases.STEM) && !looksRight(text));
  const symbols = [...(mixed?.input.slice(cases.STEM.length) ?? '')];
  if (mixed) seen.splice(seen.indexOf(mixed), 0, ...(await ask(symbols.map((one) => cases.withOtherSymbols([one])))));

  const failures = cases.MESSAGES.flatMap((message) => failureOf(message, seen));
  const notes = spacingNotes(seen);
  const placesIn = (text: string): number[] => messagesIn(text).map((each) => matchesOf(each, text)[0]?.index ?? 0);
  if (seen.some(({ text }) => placesIn(text).some((place, at, places) => place < (places[at - 1] ?? 0))))
    notes.push('The exercise prints its messages in this order: length, case, special. Yours differs.');
  if (limit?.overrun) {
    notes.push(`It breaks down on passwords of over ${most} characters. Is its array too small?`);
  } else if (limit) {
    const { input, expected, text } = limit.run;
    const cause = `It takes ${most} characters, but not ${most + 1}. The exercise has no longest password.`;
    failures.push({ rule: 'length', input, expected, got: answerShown(messagesIn(text), text), cause });
  }
  return { failures, notes };
}

export const passwordExercise: Exercise = {
  task: 'reads a password and prints its messages',
  inputName: 'password',
  rules: {
    ...Object.fromEntries(RULES.map(({ name, label }) => [name, label.toLowerCase()])),
    valid: 'says valid when all three hold',
  },
  hasAnswer: (text) => messagesIn(text).length > 0,
  examine,
};
