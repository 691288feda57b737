// How a Greater Than is drafted. Released seeds depend on every draw here.
import { type Random, shuffle } from '../../core/random.ts';
import { UNWRITTEN } from '../../engine/model.ts';
import { type Square, squareOf } from '../latin/houses.ts';
import { afterCuts, givensIn, type Recipe } from '../latin/released/dealer.ts';
import { BROKEN, type Workings } from '../latin/released/workings.ts';
import { SIZES } from './kind.ts';
import { TECHNIQUES } from './lessons.ts';
import { modelWith } from './model.ts';
import { ABOVE, BELOW, Signs } from './signs.ts';
import { twoSigns } from './techniques.ts';
import { DIRECTIONS, type GreaterClues, greaterOf, neighborOf, type Sign } from './text.ts';

/** The share of neighbors that start with a sign. With more, hardly any givens are left. */
const SIGNED = 0.7;
const EASY_CLUES = 9;

/** Signs are kept in the order of the text form, so that a puzzle has the same hints after it is saved. */
function someSigns(square: Square, solution: Uint8Array, random: Random): Sign[] {
  const signs: Sign[] = [];
  for (const greater of square.cells) {
    for (const direction of DIRECTIONS) {
      const lesser = neighborOf(square, greater, direction);
      const holds = lesser !== undefined && (solution[greater] as number) > (solution[lesser] as number);
      if (holds && random() < SIGNED) signs.push({ greater, lesser });
    }
  }
  return signs;
}

function isKnown({ greater, lesser }: Sign, options: readonly number[]): boolean {
  const high = options[greater] as number;
  return ((options[lesser] as number) & ~UNWRITTEN) < (high & -high);
}

/**
 * The signs, for the dealer's workings. An empty neighbor counts as if it had the `assumed` digits as well as its own.
 */
function narrowing(assumed: number): Workings<Sign>['narrow'] {
  return (options, signs) => {
    let narrowed = 0;
    for (let at = signs.length - 1; at >= 0; at--) {
      if (isKnown(signs[at] as Sign, options)) {
        signs[at] = signs[signs.length - 1] as Sign;
        signs.pop();
        continue;
      }
      const { greater, lesser } = signs[at] as Sign;
      const high = options[greater] as number;
      const low = options[lesser] as number;
      const highLeft = high & ABOVE.allowed(low & UNWRITTEN ? low | assumed : low);
      const lowLeft = low & (UNWRITTEN | BELOW.allowed(high & UNWRITTEN ? (high ^ UNWRITTEN) | assumed : high));
      if (highLeft === high && lowLeft === low) continue;
      if ((highLeft & ~UNWRITTEN) === 0) return BROKEN;
      options[greater] = highLeft;
      options[lesser] = lowLeft;
      narrowed++;
    }
    return narrowed;
  };
}

export function recipeFor(level: string): Recipe<GreaterClues, Sign> {
  const square = squareOf(SIZES[level as keyof typeof SIZES]);
  return {
    square,
    techniques: TECHNIQUES,
    isPlain: level === 'easy' || level === 'normal',
    fewestClues: level === 'easy' ? EASY_CLUES : 0,
    draft(solution, random) {
      const signs = someSigns(square, solution, random);
      const cells = shuffle(random, square.cells.slice());
      // Half the givens are nearly always enough to start from. The rest go before any sign does.
      const givenCuts = cells.splice(0, cells.length / 2).map((cell) => givensIn([cell]));
      const signCuts = signs.map((sign) => ({ cells: [], extra: sign }));
      const { givens } = afterCuts({ givens: solution, extras: [] }, [givensIn(cells)]);
      return { givens, extras: signs, cuts: [...givenCuts, ...shuffle(random, signCuts)] };
    },
    cluesOf: ({ givens, extras }) => greaterOf(square.size, givens, extras),
    rulesOf(clues) {
      // The signs are built afresh and not cached, since drafts are many and short-lived.
      const signs = new Signs(clues);
      return { own: modelWith(signs).rules, further: () => [twoSigns(signs)], clashes: signs.clashes };
    },
    extras: {
      narrow: narrowing(level === 'easy' ? square.allDigits : 0),
      opposite: ({ greater, lesser }) => ({ greater: lesser, lesser: greater }),
      isKnown,
    },
  };
}
