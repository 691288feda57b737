export type Numbers = readonly [number, number, number, number, number, number];

export const HIGHEST_NUMBER = 200;

export interface Dial {
  letter: string;
  /** The comparison that chose the letter, with its numbers. */
  reason: string;
}

export const SIGNS = {
  '<': (gap) => gap < 0,
  '<=': (gap) => gap <= 0,
  '>': (gap) => gap > 0,
  '>=': (gap) => gap >= 0,
  '==': (gap) => gap === 0,
  '!=': (gap) => gap !== 0,
} satisfies Record<string, (gap: number) => boolean>;
export type Sign = keyof typeof SIGNS;

/** Every comparison that the six rules make, with how far its left side is above its right. */
export const GAPS = {
  'n1 % 2 == 0': (n) => n[0] % 2,
  'n2 > n4': (n) => n[1] - n[3],
  'n2 % 4 == 0': (n) => n[1] % 4,
  'n3 < 34': (n) => n[2] - 34,
  'n3 <= 66': (n) => n[2] - 66,
  'n6 > n1': (n) => n[5] - n[0],
  'n6 > n2': (n) => n[5] - n[1],
  'n5 + n6 >= n2 + n4': (n) => n[4] + n[5] - n[1] - n[3],
  'n4 >= 120': (n) => n[3] - 120,
  'n6 < 70': (n) => n[5] - 70,
  'n6 <= 140': (n) => n[5] - 140,
} satisfies Record<string, (numbers: Numbers) => number>;
export type Comparison = keyof typeof GAPS;

/** Other results for some comparisons, to see what a mistaken program would print. */
export type Supposed = Partial<Record<Comparison, boolean>>;

type Rule = (holds: (comparison: Comparison) => boolean, numbers: Numbers) => Dial;

const SIGN_IN = new Map(Object.keys(GAPS).map((comparison) => [comparison, comparison.replace(/[^<=>]/g, '')]));

export function signOf(comparison: Comparison): Sign {
  return SIGN_IN.get(comparison) as Sign;
}

export function isTrue(comparison: Comparison, numbers: Numbers): boolean {
  return SIGNS[signOf(comparison)](GAPS[comparison](numbers));
}

function dial(letter: string, reason: string): Dial {
  return { letter, reason };
}

const first: Rule = (holds, [n1]) =>
  holds('n1 % 2 == 0') ? dial('C', `n1 (${n1}) is even`) : dial('E', `n1 (${n1}) is odd`);

const second: Rule = (holds, [, n2, , n4]) => {
  if (holds('n2 > n4')) return dial('G', `n2 (${n2}) > n4 (${n4})`);
  const notAbove = `n2 (${n2}) <= n4 (${n4}), and 4`;
  return holds('n2 % 4 == 0') ? dial('E', `${notAbove} divides n2`) : dial('C', `${notAbove} does not divide n2`);
};

const third: Rule = (holds, [, , n3]) => {
  if (holds('n3 < 34')) return dial('C', `n3 (${n3}) < 34`);
  return holds('n3 <= 66') ? dial('B', `34 <= n3 (${n3}) <= 66`) : dial('E', `n3 (${n3}) > 66`);
};

const fourth: Rule = (holds, [n1, n2, , , , n6]) => {
  if (!holds('n6 > n1')) return dial('F', `n6 (${n6}) <= n1 (${n1})`);
  if (!holds('n6 > n2')) return dial('F', `n6 (${n6}) <= n2 (${n2})`);
  return dial('A', `n6 (${n6}) > n1 (${n1}) and > n2 (${n2})`);
};

const fifth: Rule = (holds, [, n2, , n4, n5, n6]) => {
  const [left, right] = [`n5+n6 (${n5 + n6})`, `n2+n4 (${n2 + n4})`];
  if (holds('n5 + n6 >= n2 + n4')) return dial('G', `${left} >= ${right}`);
  return holds('n4 >= 120') ? dial('G', `n4 (${n4}) >= 120`) : dial('B', `${left} < ${right}, and n4 (${n4}) < 120`);
};

const sixth: Rule = (holds, numbers) => {
  const n6 = numbers[5];
  if (holds('n6 < 70')) return dial(first(holds, numbers).letter, `n6 (${n6}) < 70, so letter 1 again`);
  return holds('n6 <= 140') ? dial('D', `70 <= n6 (${n6}) <= 140`) : dial('G', `n6 (${n6}) > 140`);
};

export function dialsFor(numbers: Numbers, supposed: Supposed = {}): Dial[] {
  const holds = (comparison: Comparison): boolean => supposed[comparison] ?? isTrue(comparison, numbers);
  return [first, second, third, fourth, fifth, sixth].map((rule) => rule(holds, numbers));
}

export function codeFor(numbers: Numbers, supposed?: Supposed): string {
  return dialsFor(numbers, supposed)
    .map(({ letter }) => letter)
    .join('');
}

export function spaced(code: string): string {
  return [...code].join(' ');
}

/** Every code the rules can make, in alphabetical order. A last C or E can only repeat the first letter. */
export function possibleCodes(): string[] {
  return ['CE', 'CEG', 'BCE', 'AF', 'BG', 'CDEG']
    .reduce((starts, letters) => starts.flatMap((start) => [...letters].map((letter) => start + letter)), [''])
    .filter((code) => /^(.).{4}(?:\1|D|G)$/.test(code));
}
