// A naked subset is tight among the options of a house's cells, and a hidden one among the places of its digits.
import { range } from '../../../core/lists.ts';
import { countWord } from '../../../core/words.ts';
import { lacking, type Rule } from '../../../engine/model.ts';
import { type House, type Square, without } from '../houses.ts';
import { cellList, digitList } from '../naming.ts';
import { candidatesIn, chosenOf, confined, digitsAt, placesByDigit, ruleOutOf } from './candidates.ts';
import { tightSets } from './tight-sets.ts';

export function nakedSubset(square: Square, size: number): Rule {
  const [count, sets] = [countWord(size), range(square.size)];
  return {
    parts: square.parts,
    isLong: size > 2,
    look(part, options, found) {
      const { name, cells } = square.houses[part] as House;
      for (let at = 0; at < cells.length; at++) sets[at] = digitsAt(options, cells[at] as number);
      for (const { chosen, union: digits } of tightSets(sets, size)) {
        const members = chosenOf(cells, chosen);
        ruleOutOf(found, without(cells, members), digits);
        found.step(() => ({
          facts: lacking(members, ~digits),
          lead: [{ because: `in ${name}, ${cellList(square, members)} can only be ${digitList(digits, 'or')}` }],
          because: `these ${count} cells use up those ${count} digits`,
          nudge: `Look in ${name} for ${count} cells with only ${count} digits between them.`,
          area: cells,
          candidates: candidatesIn(options, members, digits),
        }));
      }
    },
  };
}

export function hiddenSubset(square: Square, size: number): Rule {
  const [count, sets] = [countWord(size), range(square.size)];
  return {
    parts: square.parts,
    isLong: size > 2,
    look(part, options, found) {
      const { name, cells } = square.houses[part] as House;
      placesByDigit(options, cells, sets);
      found.spend(cells.length ** 2);
      for (const { chosen: digits, union } of tightSets(sets, size)) {
        const members = chosenOf(cells, union);
        ruleOutOf(found, members, square.allDigits & ~digits);
        found.step(() => ({
          ...confined(options, cells, digits),
          lead: [{ because: `${name} can only have its ${digitList(digits, 'and')} in ${cellList(square, members)}` }],
          because: `these ${count} digits fill those ${count} cells`,
          nudge: `Look in ${name} for ${count} digits with only ${count} places between them.`,
        }));
      }
    },
  };
}
