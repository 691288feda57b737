import { capitalized } from '../../../core/words.ts';
import { candidatesIn, type Method, rulingOut, without } from '../method.ts';
import { optionsAt } from '../sheet.ts';
import { cannotBe, countWord, digitList, namesOf } from '../words.ts';
import { chosenOf, positionsOf, tightSets } from './tight-sets.ts';

type Size = 2 | 3 | 4;
const NAMES = { 2: 'pair', 3: 'triple', 4: 'quad' } as const;

export function nakedSubset(size: Size): Method {
  const count = countWord(size);
  return {
    name: `naked ${NAMES[size]}`,
    lesson: (unit) =>
      `When ${count} cells of a ${unit} have only ${count} digits between them, they use those digits up. No other cell there can have one.`,
    *find(sheet) {
      for (const unit of sheet.square.units) {
        const options = unit.cells.map((cell) => optionsAt(sheet, cell));
        for (const { chosen, union: digits } of tightSets(options, size)) {
          const cells = chosenOf(unit.cells, chosen);
          const edits = rulingOut(sheet, without(unit.cells, cells), digits);
          const fact = (): string => `${namesOf(sheet, cells)} can only be ${digitList(digits, 'or')}`;
          yield {
            edits,
            explain: () => ({
              nudge: `Look in ${unit.name} for ${count} cells with only ${count} digits between them.`,
              reason: `In ${unit.name}, ${fact()}. These ${count} cells use up those ${count} digits, so ${cannotBe(sheet, edits)}.`,
              area: unit.cells,
              cells,
              candidates: candidatesIn(sheet, cells, digits),
            }),
            premise: () => ({ cells, digits: ~digits, clause: fact() }),
          };
        }
      }
    },
  };
}

export function hiddenSubset(size: Size): Method {
  const count = countWord(size);
  return {
    name: `hidden ${NAMES[size]}`,
    lesson: (unit) =>
      `When ${count} digits have only ${count} cells to go to in a ${unit}, they fill those cells. No other digit fits in them.`,
    *find(sheet) {
      for (const unit of sheet.square.units) {
        const places = unit.cells.map((_, bit) => positionsOf(sheet, unit.cells, 1 << bit));
        for (const { chosen: digits, union } of tightSets(places, size)) {
          const cells = chosenOf(unit.cells, union);
          const edits = rulingOut(sheet, cells, ~digits);
          const fact = (): string =>
            `${unit.name} can only have its ${digitList(digits, 'and')} in ${namesOf(sheet, cells)}`;
          yield {
            edits,
            explain: () => ({
              nudge: `Look in ${unit.name} for ${count} digits with only ${count} places between them.`,
              reason: `${capitalized(fact())}. These ${count} digits fill those ${count} cells, so ${cannotBe(sheet, edits)}.`,
              area: unit.cells,
              cells,
              candidates: candidatesIn(sheet, cells, digits),
            }),
            premise: () => ({
              cells: without(unit.cells, cells),
              digits,
              clause: fact(),
            }),
          };
        }
      }
    },
  };
}
