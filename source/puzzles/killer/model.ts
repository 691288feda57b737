import { rememberedLately } from '../../core/remembered.ts';
import { cellName } from '../../engine/grid.ts';
import type { Model, Options } from '../../engine/model.ts';
import { type Cage, cagesOn } from '../../engine/rules/cage/cage.ts';
import { cageRules } from '../../engine/rules/cage/within.ts';
import { distinct, peersIn, writtenIn } from '../../engine/rules/distinct.ts';
import { latinModel } from '../latin/model.ts';
import type { Bar } from '../latin/singles.ts';
import { sudokuSquare } from '../sudoku/kind.ts';
import type { Clues } from './text.ts';

export const cagesOf = rememberedLately(({ cages }: Clues) => cagesOn(sudokuSquare(), cages));

export function modelFor(clues: Clues): Model {
  const [square, cages] = [sudokuSquare(), cagesOf(clues)];
  const cageAt = (cell: number): Cage => cages.find(({ cells }) => cells.includes(cell)) as Cage;
  // The houses already keep the other cells of a cage apart.
  const mates = peersIn(cages, square.cells.length, square.sees);
  const noRepeat = distinct(square, cages, mates);
  const bars = (cell: number, options: Options): Bar[] =>
    (mates[cell] as number[])
      .filter((mate) => writtenIn(options, mate))
      .map((mate) => ({
        digits: options[mate] as number,
        must: `not repeat its cage's ${writtenIn(options, mate)} in ${cellName(square, mate)}`,
        facts: [mate],
        clues: cageAt(cell).cells,
      }));
  return latinModel(square, { givens: clues.givens, rules: [noRepeat, ...cageRules(cages)], bars });
}
