// The mistakes that people make in writing the six rules.
import { itemAt, keysOf, range } from '../../../core/lists.ts';
import {
  type Comparison,
  codeFor,
  GAPS,
  isTrue,
  type Numbers,
  SIGNS,
  type Supposed,
  signOf,
} from '../../../core/lock-code.ts';
import { remembered } from '../../../core/remembered.ts';
import { six } from '../../code/generators.ts';
import { COMPARISONS, remainderIn } from './code-cases.ts';

export interface Outcome {
  numbers: Numbers;
  /** What one rule printed for them. */
  letter: string;
}

/** A small mistake in a rule, and what its comparisons come to with it. */
export interface Slip {
  /** Absent where many mistakes look alike, as every limit that is too low does. */
  written?: string;
  /** Another way to write it, with the same effect. */
  alike?: string;
  meant: string;
  about?: Comparison;
  /** There are so many of its kind that it is named only if it accounts for every letter. */
  farFetched?: boolean;
  suppose(numbers: Numbers): Supposed;
}

function slipsIn(meant: Comparison): Slip[] {
  const [sign, gapOf] = [signOf(meant), GAPS[meant]];
  const slip = (written: string | undefined, holds: (numbers: Numbers) => boolean): Slip => ({
    written,
    meant,
    about: meant,
    suppose: (numbers) => ({ [meant]: holds(numbers) }),
  });
  const signs = keysOf(SIGNS).filter((other) => other !== sign && (sign !== '==' || other === '!='));
  const slips = signs.map((other) => slip(meant.replace(sign, other), (numbers) => SIGNS[other](gapOf(numbers))));
  const remainder = remainderIn(meant);
  if (remainder) {
    const { index, divisor } = remainder;
    const others = [2, 3, 4, 5, 8].filter((other) => other !== divisor);
    const dividing = (other: number) => (numbers: Numbers) => itemAt(numbers, index) % other === 0;
    return [...slips, ...others.map((other) => slip(`n${index + 1} % ${other} == 0`, dividing(other)))];
  }
  const shifts = / \d+$/.test(meant) ? [-1, 1] : [];
  return [...slips, ...shifts.map((by) => slip(undefined, (numbers) => SIGNS[sign](gapOf(numbers) - by)))];
}

/** Conditions that read well in English, and always hold in C, C++ and JavaScript. */
const ALWAYS_TRUE: Partial<Record<Comparison, [written: string, meant: string, alike?: string]>> = {
  'n3 <= 66': ['34 <= n3 <= 66', '34 <= n3 && n3 <= 66', '34 <= n3 || n3 <= 66'],
  'n6 <= 140': ['70 <= n6 <= 140', '70 <= n6 && n6 <= 140', '70 <= n6 || n6 <= 140'],
  'n6 > n2': ['n6 > n1 && n2', 'n6 > n1 && n6 > n2'],
};

function misreadings(about: Comparison): Slip[] {
  const otherNumbers = [...about.matchAll(/n(\d)/g)].flatMap(([name, index]) =>
    range(6, 1)
      .filter((other) => !about.includes(`n${other}`))
      .map((other): Slip => {
        const swapped = (numbers: Numbers): Numbers =>
          six((at) => numbers[at + 1 === Number(index) ? other - 1 : at] as number);
        const suppose = (numbers: Numbers): Supposed => ({ [about]: isTrue(about, swapped(numbers)) });
        return { written: about.replace(name, `n${other}`), meant: about, about, suppose };
      }),
  );
  const [written, meant, alike] = ALWAYS_TRUE[about] ?? [];
  const alwaysTrue = written && meant ? [{ written, alike, meant, about, suppose: () => ({ [about]: true }) }] : [];
  return [...alwaysTrue, ...otherNumbers].map((slip) => ({ ...slip, farFetched: true }));
}

/** A sum with one of its signs changed, or a remainder taken for a quotient. */
function miscalculations(about: Comparison): Slip[] {
  const slip = (written: string, holds: (numbers: Numbers) => boolean): Slip => {
    return { written, meant: about, about, farFetched: true, suppose: (numbers) => ({ [about]: holds(numbers) }) };
  };
  const remainder = remainderIn(about);
  if (remainder) {
    // Whole-number division gives 0 for a small number, and Python's and JavaScript's never does.
    const isBelow = (limit: number) => (numbers: Numbers) => itemAt(numbers, remainder.index) < limit;
    return [remainder.divisor, 0].map((limit) => slip(about.replace('%', '/'), isBelow(limit)));
  }
  return [...about.matchAll(/\+ n(\d)/g)].map(([term, index]) =>
    slip(about.replace(term, `- n${index}`), (numbers) =>
      isTrue(
        about,
        six((at) => itemAt(numbers, at) * (at + 1 === Number(index) ? -1 : 1)),
      ),
    ),
  );
}

function joinedWrongly(comparisons: readonly Comparison[], meant: '&&' | '||'): Slip {
  const suppose = (numbers: Numbers): Supposed => {
    const result = comparisons[meant === '&&' ? 'some' : 'every']((comparison) => isTrue(comparison, numbers));
    return Object.fromEntries(comparisons.map((comparison) => [comparison, result]));
  };
  return { written: meant === '&&' ? '||' : '&&', meant, suppose, farFetched: true };
}

export const slipsAt = remembered((position: number): Slip[] => {
  const comparisons = COMPARISONS[position] ?? [];
  const joiner = position === 3 ? '&&' : position === 4 ? '||' : undefined;
  return [
    ...comparisons.flatMap(slipsIn),
    ...(joiner ? [joinedWrongly(comparisons, joiner)] : []),
    ...comparisons.flatMap(miscalculations),
    ...comparisons.flatMap(misreadings),
  ];
});

/** The letter that a rule gives, rightly or with a slip in it. */
export function letterWith(position: number, { numbers }: Outcome, slip?: Slip): string | undefined {
  return codeFor(numbers, slip?.suppose(numbers))[position];
}
