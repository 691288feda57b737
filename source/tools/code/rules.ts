import { itemAt } from '../../core/lists.ts';

export type Numbers = readonly [number, number, number, number, number, number];

export interface Dial {
  letter: string;
  /** The comparison that chose the letter, with its numbers. */
  reason: string;
}

export const HIGHEST_NUMBER = 200;

/** One word for each letter that can stand in each position. */
const WORDS: readonly Readonly<Record<string, string>>[] = [
  { C: 'Such', E: 'That' },
  { C: 'genuine', E: 'joyful', G: 'effortless' },
  { B: 'wit', C: 'kindness', E: 'creativity' },
  { A: 'enriches', F: 'brightens' },
  { B: 'any', G: 'every' },
  { C: 'room', D: 'day', E: 'team', G: 'conversation' },
];

function dial(letter: string, reason: string): Dial {
  return { letter, reason };
}

function firstDial([n1]: Numbers): Dial {
  return n1 % 2 === 0 ? dial('C', `n1 (${n1}) is even`) : dial('E', `n1 (${n1}) is odd`);
}

function secondDial([, n2, , n4]: Numbers): Dial {
  if (n2 > n4) return dial('G', `n2 (${n2}) > n4 (${n4})`);
  const notAbove = `n2 (${n2}) <= n4 (${n4}), and 4`;
  return n2 % 4 === 0 ? dial('E', `${notAbove} divides n2`) : dial('C', `${notAbove} does not divide n2`);
}

function thirdDial([, , n3]: Numbers): Dial {
  if (n3 < 34) return dial('C', `n3 (${n3}) < 34`);
  return n3 <= 66 ? dial('B', `34 <= n3 (${n3}) <= 66`) : dial('E', `n3 (${n3}) > 66`);
}

function fourthDial([n1, n2, , , , n6]: Numbers): Dial {
  if (n6 <= n1) return dial('F', `n6 (${n6}) <= n1 (${n1})`);
  if (n6 <= n2) return dial('F', `n6 (${n6}) <= n2 (${n2})`);
  return dial('A', `n6 (${n6}) > n1 (${n1}) and > n2 (${n2})`);
}

function fifthDial([, n2, , n4, n5, n6]: Numbers): Dial {
  const [left, right] = [`n5+n6 (${n5 + n6})`, `n2+n4 (${n2 + n4})`];
  if (n5 + n6 >= n2 + n4) return dial('G', `${left} >= ${right}`);
  return n4 >= 120 ? dial('G', `n4 (${n4}) >= 120`) : dial('B', `${left} < ${right}, and n4 (${n4}) < 120`);
}

function sixthDial(numbers: Numbers): Dial {
  const n6 = numbers[5];
  if (n6 < 70) return dial(firstDial(numbers).letter, `n6 (${n6}) < 70, so letter 1 again`);
  return n6 <= 140 ? dial('D', `70 <= n6 (${n6}) <= 140`) : dial('G', `n6 (${n6}) > 140`);
}

export function dialsFor(numbers: Numbers): Dial[] {
  return [firstDial, secondDial, thirdDial, fourthDial, fifthDial, sixthDial].map((rule) => rule(numbers));
}

export function codeOf(dials: readonly Dial[]): string {
  return dials.map(({ letter }) => letter).join('');
}

export function complimentFor(code: string): string {
  return `${[...code].map((letter, position) => itemAt(WORDS, position)[letter]).join(' ')}.`;
}

/** Every code the rules can make, in alphabetical order. A last C or E can only repeat the first letter. */
export function possibleCodes(): string[] {
  return WORDS.reduce(
    (starts, words) => starts.flatMap((start) => Object.keys(words).map((letter) => start + letter)),
    [''],
  ).filter((code) => /^(.).{4}(?:\1|D|G)$/.test(code));
}
