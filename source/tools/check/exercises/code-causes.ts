import { itemAt, keysOf, minBy, range } from '../../../core/lists.ts';
import {
  type Comparison,
  codeFor,
  dialsFor,
  GAPS,
  HIGHEST_NUMBER,
  isTrue,
  type Numbers,
  SIGNS,
  type Supposed,
  signOf,
} from '../../../core/lock-code.ts';
import { listed, sentences } from '../../../core/words.ts';
import { six } from '../../code/generators.ts';
import { COMPARISONS, SPOTS_AT_ENDS } from './code-cases.ts';

export interface Outcome {
  numbers: Numbers;
  /** What one rule printed for them. */
  letter: string;
}

/** A small mistake in a rule, and what its comparisons come to with it. */
interface Slip {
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
  const [, index, divisor] = /^n(\d) % (\d)/.exec(meant) ?? [];
  if (index) {
    const others = [2, 3, 4, 5, 8].filter((other) => other !== Number(divisor));
    const dividing = (other: number) => (numbers: Numbers) => (numbers[Number(index) - 1] as number) % other === 0;
    return [...slips, ...others.map((other) => slip(`n${index} % ${other} == 0`, dividing(other)))];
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
  const [, index, divisor] = /^n(\d) % (\d)/.exec(about) ?? [];
  if (index) {
    // Whole-number division gives 0 for a small number, and Python's and JavaScript's never does.
    const isBelow = (limit: number) => (numbers: Numbers) => itemAt(numbers, Number(index) - 1) < limit;
    return [Number(divisor), 0].map((limit) => slip(about.replace('%', '/'), isBelow(limit)));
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

function slipsAt(position: number): Slip[] {
  const comparisons = COMPARISONS[position] ?? [];
  const joiner = position === 3 ? '&&' : position === 4 ? '||' : undefined;
  return [
    ...comparisons.flatMap(slipsIn),
    ...(joiner ? [joinedWrongly(comparisons, joiner)] : []),
    ...comparisons.flatMap(miscalculations),
    ...comparisons.flatMap(misreadings),
  ];
}

/** "n3 is 66", or "n6 and n1 are both 80". */
function valuesIn(comparison: Comparison, numbers: Numbers): string {
  const sides = comparison
    .replace(/ %.*/, '')
    .split(/ [<>]=? /)
    .filter((side) => side.startsWith('n'));
  const values = sides.map((side) =>
    (side.match(/\d/g) ?? []).reduce((total, index) => total + (numbers[Number(index) - 1] as number), 0),
  );
  if (values[0] === values[1]) return `${listed(sides, 'and')} are both ${values[0]}`;
  return listed(
    sides.map((side, index) => `${side} is ${values[index]}`),
    'and',
  );
}

/** For a letter that no known slip explains. `wrong` holds all of its rule's wrong letters. */
function generalAdvice(position: number, { letter, numbers }: Outcome, wrong: readonly Outcome[]): string {
  if (letter.length > 1) return 'Two of your branches printed a letter: join them with else.';
  const end = SPOTS_AT_ENDS.find(
    (spot) => spot.position === position && wrong.every((each) => spot.fits(each.numbers)),
  );
  if (end)
    return `It went wrong only when ${end.name}. The numbers run from 1 to ${HIGHEST_NUMBER}, both included: is a < meant to be <=, or a > to be >=?`;
  const ties = (COMPARISONS[position] ?? []).filter((each) => signOf(each) !== '==' && GAPS[each](numbers) === 0);
  if (!/^[A-G]$/.test(letter)) {
    return ties.length > 0
      ? 'None of your branches covers that: is a < meant to be <=?'
      : 'No letter from A to G was printed for it. Check that a branch covers it, and what that prints.';
  }
  const onlyTie = ties.find((tie) => wrong.every((outcome) => GAPS[tie](outcome.numbers) === 0));
  return onlyTie
    ? `It went wrong only when ${valuesIn(onlyTie, numbers)}. Is a > meant to be >=, or a < to be <=?`
    : 'Compare each condition, and its letter, with the rule. Check their order too, and that no else is missing. If all that is right, print your six numbers: one may differ from these.';
}

/** Points at a condition only if a slip in it gives the letter that was printed, and spoils no right one. Names the slip only if it gives them all. */
export function likelyCause(position: number, failed: Outcome, outcomes: readonly Outcome[]): string {
  const letterWith = ({ numbers }: Outcome, slip?: Slip): string | undefined =>
    codeFor(numbers, slip?.suppose(numbers))[position];
  const misses = (slip: Slip): Outcome[] => outcomes.filter((outcome) => letterWith(outcome, slip) !== outcome.letter);
  const { letter, reason } = dialsFor(failed.numbers)[position] ?? {};
  const wrong = outcomes.filter((outcome) => letterWith(outcome) !== outcome.letter);
  const fitting = slipsAt(position).filter(
    (slip) =>
      letterWith(failed, slip) === failed.letter &&
      misses(slip).every((miss) => !slip.farFetched && miss.letter !== letterWith(miss)),
  );
  if (fitting.length > 0) {
    const best = minBy(fitting, (slip) => misses(slip).length);
    const { written, alike, meant, about } = best;
    const facts = about ? valuesIn(about, failed.numbers) : reason;
    const advice =
      written && misses(best).length === 0
        ? `Did you write \`${written}\`${alike ? ` or \`${alike}\`` : ''} for \`${meant}\`?`
        : `Compare your condition with \`${meant}\`.`;
    // A number that is one too small settles a tie in the same way.
    const isTie =
      about !== undefined && /[<>]=? n/.test(about) && wrong.every(({ numbers }) => GAPS[about](numbers) === 0);
    return sentences(`${facts}, which should give ${letter}.`, advice, isTie && 'If not, does a draw lack its `+ 1`?');
  }
  return `${reason}, which should give ${letter}. ${generalAdvice(position, failed, wrong)}`;
}
