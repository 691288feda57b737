import { listed } from '../../../core/words.ts';
import { RULES, SPECIALS } from '../../password/rules.ts';

export type RuleName = (typeof RULES)[number]['name'];

/** Whether a program let a password through one rule. */
export interface Outcome {
  input: string;
  accepted: boolean;
}

/** A common mistake, by the passwords that it lets through. */
type Slip = [accepts: (password: string) => boolean, cause: string];

const hasCapital = (password: string): boolean => /[A-Z]/.test(password);
const hasSmall = (password: string): boolean => /[a-z]/.test(password);

function slipsIn(rule: RuleName, outcomes: readonly Outcome[]): Slip[] {
  const holds = (password: string): boolean =>
    RULES.some((each) => each.name === rule && each.holds(password, password.length));
  const reversed: Slip = [(password) => !holds(password), 'Is your test the wrong way around?'];
  if (rule === 'length') {
    return [
      reversed,
      [({ length }) => length === 8, 'Only exactly 8 characters get through. Did you write != 8 for < 8?'],
      [
        ({ length }) => length >= 7,
        '7 characters are too few. Is your limit 7, or do you count the line end that fgets keeps?',
      ],
    ];
  }
  const cutShort: Slip = [
    (password) => holds(password.slice(0, 8)),
    'Only the first 8 characters are looked at. Read the whole password, and loop to its length.',
  ];
  if (rule === 'case') {
    return [
      reversed,
      cutShort,
      [
        (password) => hasCapital(password) || hasSmall(password),
        'Either case gets through. Both are needed: did you mix up || and &&?',
      ],
      [
        (password) => hasCapital(password) === hasSmall(password),
        'It has no letters, so it is neither all capitals nor all small. Test that it has one of each.',
      ],
    ];
  }
  const missing = [...SPECIALS].filter(
    (special) =>
      !outcomes.some(
        ({ input, accepted }) => accepted && input.includes(special) && !holds(input.replaceAll(special, '')),
      ),
  );
  return [
    reversed,
    cutShort,
    [
      () => false,
      'No password gets through. Test one character at a time, and join the tests with ||, not &&. In Java, compare chars with ==, but Strings with equals().',
    ],
    [
      (password) => holds(password.slice(-1)),
      'Only the last character counts. Does an else in your loop undo what it found?',
    ],
    [(password) => holds(password.slice(0, 1)), 'Only the first character counts. Does an else end your loop early?'],
    [
      (password) => holds([...password].filter((symbol) => !missing.includes(symbol)).join('')),
      `${listed(missing, 'and')} ${missing.length > 1 ? 'are' : 'is'} missing from your special characters.`,
    ],
  ];
}

/** Names a mistake only if it accounts for what the program said of every password. */
export function provenCause(rule: RuleName, outcomes: readonly Outcome[]): string | undefined {
  return slipsIn(rule, outcomes).find(([accepts]) =>
    outcomes.every(({ input, accepted }) => accepts(input) === accepted),
  )?.[1];
}
