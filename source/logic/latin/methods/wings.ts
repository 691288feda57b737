import { bitCount, lowestBit } from '../../bits.ts';
import type { Candidate } from '../../puzzle.ts';
import { candidatesIn, type Explanation, type Finding, type Method, rulingOut } from '../method.ts';
import { optionsAt, type Sheet } from '../sheet.ts';
import { peersOf, sees } from '../square.ts';
import { cannotBe, digitList, nameOf, namesOf } from '../words.ts';

/** `shared` is the bit of the digit that both wings have. */
function explainWing(
  sheet: Sheet,
  pivot: number,
  wings: readonly number[],
  shared: number,
  outcome: string,
): Explanation {
  const digit = lowestBit(shared) + 1;
  const cells = [pivot, ...wings];
  const holders = cells.filter((cell) => optionsAt(sheet, cell) & shared);
  const cases = wings.map(
    (wing) => `If it is ${digitList(optionsAt(sheet, wing) & ~shared, 'or')}, ${nameOf(sheet, wing)} must be ${digit}.`,
  );
  return {
    nudge: `Look at what each digit left in ${nameOf(sheet, pivot)} would force.`,
    reason: `${nameOf(sheet, pivot)} is ${digitList(optionsAt(sheet, pivot), 'or')}. ${cases.join(' ')} So ${namesOf(sheet, holders, 'or')} is ${digit}, and whichever it is, ${outcome}.`,
    area: [pivot],
    cells,
    candidates: [
      ...candidatesIn(sheet, cells, shared),
      ...candidatesIn(sheet, cells, ~shared).map((candidate): Candidate => ({ ...candidate, role: 'off' })),
    ],
  };
}

/** A pivot with so many options sees two cells of two options, which have one digit in common. */
function* wingsAround(sheet: Sheet, pivotOptions: 2 | 3): Iterable<Finding> {
  const { square, options } = sheet;
  for (const [pivot, held] of options.entries()) {
    if (bitCount(held) !== pivotOptions) continue;
    const pairs = peersOf(square, pivot).filter((cell) => bitCount(optionsAt(sheet, cell)) === 2);
    for (const first of pairs) {
      for (const second of pairs) {
        const shared = optionsAt(sheet, first) & optionsAt(sheet, second);
        const apart = optionsAt(sheet, first) ^ optionsAt(sheet, second);
        if (first >= second || bitCount(shared) !== 1 || (held & ~shared) !== apart) continue;
        const targets = peersOf(square, first).filter(
          (cell) => sees(square, second, cell) && (pivotOptions === 2 || sees(square, pivot, cell)),
        );
        const edits = rulingOut(sheet, targets, shared);
        if (edits.length === 0) continue;
        yield { edits, explain: () => explainWing(sheet, pivot, [first, second], shared, cannotBe(sheet, edits)) };
      }
    }
  }
}

export const xyWing: Method = {
  name: 'xy-wing',
  lesson: () =>
    'A cell has two digits left, and each of them would force the same third digit into another cell. One of those two cells holds it, so a cell that clashes with both cannot.',
  find: (sheet) => wingsAround(sheet, 2),
};

export const xyzWing: Method = {
  name: 'xyz-wing',
  lesson: () =>
    'A cell has three digits left, and two of them would each force the third into another cell. One of the three cells holds it, so a cell that clashes with all three cannot.',
  find: (sheet) => wingsAround(sheet, 3),
};
