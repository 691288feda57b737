// What is wrong with one rule. A mistake is named only if it gives every letter that the rule printed.
import { clamp, itemAt, keysOf, range } from '../../../../core/lists.ts';
import { six } from '../../../code/generators.ts';
import * as lock from '../../../code/lock-code.ts';
import { COMPARISONS, CORNERS } from './spots.ts';

const { codeFor, GAPS, isTrue, SIGNS } = lock;

export interface Outcome {
  numbers: lock.Numbers;
  /** What the rule printed for them. */
  letter: string;
}

/** A mistake, as it is written, and what the rule's comparisons come to with it. */
type Slip = [written: string, meant: string, suppose: (numbers: lock.Numbers) => lock.Supposed];

/** Conditions that read well in English, and always hold. */
const ALWAYS_TRUE: Partial<Record<lock.Comparison, [written: string, meant: string]>> = {
  'n3 <= 66': ['34 <= n3 <= 66', '34 <= n3 && n3 <= 66'],
  'n6 <= 140': ['70 <= n6 <= 140', '70 <= n6 && n6 <= 140'],
  'n6 > n2': ['n6 > n1 && n2', 'n6 > n1 && n6 > n2'],
};

function slipsIn(meant: lock.Comparison): Slip[] {
  const slip = (written: string, holds: (numbers: lock.Numbers) => boolean): Slip => {
    return [written, meant, (numbers) => ({ [meant]: holds(numbers) })];
  };
  const [sign, always] = [lock.signOf(meant), ALWAYS_TRUE[meant]];
  const signs = sign === '==' ? (['!='] as const) : keysOf(SIGNS);
  const otherNumbers = [...meant.matchAll(/n(\d)/g)].flatMap(([name, index]) =>
    range(6).map((other) => {
      const misread = (n: lock.Numbers): lock.Numbers => six((at) => itemAt(n, `${at + 1}` === index ? other : at));
      return slip(meant.replace(name, `n${other + 1}`), (numbers) => isTrue(meant, misread(numbers)));
    }),
  );
  // Several limits may give the same letters, so none is named.
  const shifts = /[<>]=? \d/.test(meant) ? range(201, -100) : [];
  const [, index, divisor] = /^n(\d) (% \d)/.exec(meant) ?? [];
  const otherDivisors = (divisor ? [2, 3, 4, 5, 8] : []).map((other) =>
    slip(`n${index} % ${other} == 0`, (numbers) => itemAt(numbers, Number(index) - 1) % other === 0),
  );
  return [
    ...signs.map((other) => slip(meant.replace(sign, other), (numbers) => SIGNS[other](GAPS[meant](numbers)))),
    ...(always ? [[...always, () => ({ [meant]: true })] satisfies Slip] : []),
    ...otherDivisors,
    ...otherNumbers,
    ...shifts.map((by) => slip('', (numbers) => SIGNS[sign](GAPS[meant](numbers) - by))),
  ];
}

function slipsAt(position: number): Slip[] {
  const comparisons = itemAt(COMPARISONS, position);
  const joinedBy = (join: 'some' | 'every') => (numbers: lock.Numbers) =>
    Object.fromEntries(comparisons.map((each) => [each, comparisons[join]((one) => isTrue(one, numbers))]));
  const joins: Record<number, Slip[]> = { 3: [['||', '&&', joinedBy('some')]], 4: [['&&', '||', joinedBy('every')]] };
  return [...comparisons.flatMap(slipsIn), ...(joins[position] ?? [])];
}

/** Whether the sixth letter is C or E is the first rule's doing. */
function choiceOf(position: number, letter = ''): string {
  return position === 5 ? letter.replace('E', 'C') : letter;
}

function slipBehind(position: number, outcomes: readonly Outcome[]): Slip | undefined {
  const gives = ([, , suppose]: Slip, { numbers, letter }: Outcome): boolean =>
    choiceOf(position, codeFor(numbers, suppose(numbers))[position]) === choiceOf(position, letter);
  const isWrong = (slip: Slip): boolean =>
    outcomes.some(({ numbers }) => !gives(slip, { numbers, letter: codeFor(numbers).charAt(position) }));
  return slipsAt(position).find((slip) => outcomes.every((outcome) => gives(slip, outcome)) && isWrong(slip));
}

/** Whether a rule's letters follow from these numbers: by a known slip, or as one letter for each branch and boundary. */
export function followsNumbers(position: number, outcomes: readonly Outcome[]): boolean {
  const branches = outcomes.map(({ numbers }) => [
    itemAt(COMPARISONS, position).map((each) => clamp(GAPS[each](numbers), -2, each.includes('%') ? 3 : 2)),
    CORNERS.filter((spot) => spot.position === position).map(({ fits }) => fits(numbers)),
  ]);
  const pairs = outcomes.map(({ letter }, at) => `${branches[at]} ${choiceOf(position, letter)}`);
  return new Set(pairs).size === new Set(branches.map(String)).size || slipBehind(position, outcomes) !== undefined;
}

export function adviceOn(
  position: number,
  wrong: readonly Outcome[],
  all: readonly Outcome[],
  isPython?: boolean,
): string {
  const code = (text: string): string => `\`${isPython ? text.replace('&&', 'and').replace('||', 'or') : text}\``;
  const [written, meant] = slipBehind(position, all) ?? [];
  if (written === '' && meant) return `Check the limit in ${code(meant)}.`;
  // In Python a chain of comparisons means what it says.
  if (written && meant && !(isPython && /<= n\d <=/.test(written)))
    return `Did you write ${code(written)} for ${code(meant)}?`;
  if (wrong.some(({ letter }) => letter.length > 1))
    return 'Two of your branches printed a letter: join them with else.';
  if (all.every(({ letter }) => letter === '')) return 'This letter is never printed.';
  const isAlways = (fits: (numbers: lock.Numbers) => boolean): boolean => wrong.every(({ numbers }) => fits(numbers));
  const tie = itemAt(COMPARISONS, position).find((each) => !each.includes('%') && isAlways((n) => GAPS[each](n) === 0));
  const only =
    tie?.replace(/[<>]=?/, '=') ?? CORNERS.find((spot) => spot.position === position && isAlways(spot.fits))?.name;
  if (only) return `It goes wrong only when ${only}. Is a < meant to be <=, or a > to be >=?`;
  if (wrong[0]?.letter === '') return 'None of your branches gave a letter from A to G.';
  return 'Compare each condition, and its letter, with the rule. Check their order too, and that no else is missing.';
}
