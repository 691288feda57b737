import { minBy } from '../../../core/lists.ts';
import { type Comparison, dialsFor, GAPS, type Numbers, signOf } from '../../../core/lock-code.ts';
import { listed, sentences } from '../../../core/words.ts';
import { COMPARISONS, CORNERS, STRICT_OR_NOT } from './code-cases.ts';
import { letterWith, type Outcome, type Slip, slipsAt } from './code-slips.ts';

const OWN_NUMBERS = 'If all that is right, print your six numbers: one may differ from these.';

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
function generalAdvice(
  position: number,
  { letter, numbers }: Outcome,
  wrong: readonly Outcome[],
  outcomes: readonly Outcome[],
): string {
  if (letter.length > 1) return 'Two of your branches printed a letter: join them with else.';
  if (position < 5 && outcomes.every((each) => each.letter === '')) {
    return "It is never printed. Is it left out, or does the next rule assign to this letter's variable?";
  }
  const corner = CORNERS.find((spot) => spot.position === position && wrong.every((each) => spot.fits(each.numbers)));
  if (corner) return `It went wrong only when ${corner.name}. ${corner.advice}`;
  const ties = (COMPARISONS[position] ?? []).filter((each) => signOf(each) !== '==' && GAPS[each](numbers) === 0);
  if (!/^[A-G]$/.test(letter)) {
    return ties.length > 0
      ? `None of your branches covers that: ${STRICT_OR_NOT}`
      : 'No letter from A to G was printed for it. Check that a branch covers it, and what that prints.';
  }
  const onlyTie = ties.find((tie) => wrong.every((outcome) => GAPS[tie](outcome.numbers) === 0));
  return onlyTie
    ? `It went wrong only when ${valuesIn(onlyTie, numbers)}: ${STRICT_OR_NOT}`
    : `Compare each condition, and its letter, with the rule. Check their order too, and that no else is missing. ${OWN_NUMBERS}`;
}

/** Points at a condition only if a slip in it gives the letter that was printed, and spoils no right one. Names the slip only if it gives them all. */
export function likelyCause(
  position: number,
  failed: Outcome,
  outcomes: readonly Outcome[],
  isPython: boolean,
): string {
  const misses = (slip: Slip): Outcome[] =>
    outcomes.filter((outcome) => letterWith(position, outcome, slip) !== outcome.letter);
  const { letter, reason } = dialsFor(failed.numbers)[position] ?? {};
  const wrong = outcomes.filter((outcome) => letterWith(position, outcome) !== outcome.letter);
  const fitting = slipsAt(position).filter(
    (slip) =>
      letterWith(position, failed, slip) === failed.letter &&
      misses(slip).every((miss) => !slip.farFetched && miss.letter !== letterWith(position, miss)),
  );
  if (fitting.length > 0) {
    const best = minBy(fitting, (slip) => misses(slip).length);
    const { written, alike, meant, about } = best;
    const facts = about ? valuesIn(about, failed.numbers) : reason;
    const code = (text: string): string => `\`${isPython ? text.replace('&&', 'and').replace('||', 'or') : text}\``;
    // In Python a chain of comparisons means what it says.
    const guesses = [alike && isPython ? undefined : written, alike].flatMap((guess) => (guess ? code(guess) : []));
    const advice =
      written && misses(best).length === 0
        ? `Did you write ${guesses.join(' or ')} for ${code(meant)}?`
        : `Compare your condition with ${code(meant)}.`;
    // A number that is one too small settles a tie in the same way.
    const isTie =
      about !== undefined && /[<>]=? n/.test(about) && wrong.every(({ numbers }) => GAPS[about](numbers) === 0);
    return sentences(
      `${facts}, which should give ${letter}.`,
      advice,
      isTie && 'If not, does a draw lack its `+ 1`?',
      !isTie && misses(best).length > 0 && OWN_NUMBERS,
    );
  }
  return `${reason}, which should give ${letter}. ${generalAdvice(position, failed, wrong, outcomes)}`;
}
