import { Refusal } from '../../core/refusal.ts';
import { characters, LONGEST_INPUT, tooLong } from '../../core/text.ts';

export const LONGEST_PASSWORD = 1024;
export const VALID = 'Thank you. Your password is valid.';

export const SPECIALS = '$!@%^&*#';

interface Rule {
  name: 'length' | 'case' | 'special';
  label: string;
  failure: string;
  holds(password: string, length: number): boolean;
}

export const RULES: readonly Rule[] = [
  {
    name: 'length',
    label: 'At least 8 characters',
    failure: 'Your password length is too short. Please choose a password that is at least 8 characters long.',
    holds: (_password, length) => length >= 8,
  },
  {
    name: 'case',
    label: 'Upper and lower case',
    failure: 'Your password is not a mixed case. Please choose a password with mixed case.',
    holds: (password) => /\p{Lu}/u.test(password) && /\p{Ll}/u.test(password),
  },
  {
    name: 'special',
    label: `One of ${[...SPECIALS].join(' ')}`,
    failure: 'You do not have a valid special character in your password. Please add at least one special character.',
    holds: (password) => [...SPECIALS].some((special) => password.includes(special)),
  },
];

export interface RuleCheck {
  valid: boolean;
  rules: { label: string; holds: boolean }[];
  messages: string[];
}

/** `subject` names the password in a refusal, which must never quote it. */
export function checkRules(password: string, subject = 'The password'): RuleCheck {
  const length = password.length > LONGEST_INPUT ? Infinity : characters(password).length;
  if (length > LONGEST_PASSWORD) throw new Refusal(tooLong(subject, LONGEST_PASSWORD));
  const failed = RULES.filter(({ holds }) => !holds(password, length));
  return {
    valid: failed.length === 0,
    rules: RULES.map((rule) => ({ label: rule.label, holds: !failed.includes(rule) })),
    messages: failed.length === 0 ? [VALID] : failed.map(({ failure }) => failure),
  };
}
