// Greater Than as it is printed, with its signs between the cells.
import { Refusal } from '../../core/refusal.ts';
import { type Drawing, pairsAt } from '../kit/files/drawing.ts';
import type { Signs } from '../kit/files/signs.ts';
import { type GreaterClues, greaterOf, readGreater, writeGreater } from './text.ts';

export const SIGNS: Signs = { cell: /^[\d._·□*-]$/, across: /[<>‹›]/, down: /[\^∧ʌΛvV∨]/ };

/** A sign points at the smaller digit. */
export function readDrawing(drawing: Drawing): GreaterClues {
  const { cells } = drawing;
  if (cells.length !== cells[0]?.length || cells.flat().some((cell) => !/^\D?$|^\d$/.test(cell)))
    throw new Refusal('The grid must be square, with at most one digit in a cell.');
  const signs = [
    ...pairsAt(drawing, /[>›]/, /[vV∨]/).map(([greater, lesser]) => ({ greater, lesser })),
    ...pairsAt(drawing, /[<‹]/, /[\^∧ʌΛ]/).map(([lesser, greater]) => ({ greater, lesser })),
  ];
  const givens = Uint8Array.from(cells.flat(), (cell) => Number(cell) || 0);
  return readGreater(writeGreater(greaterOf(cells.length, givens, signs)));
}
