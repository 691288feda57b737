// The id of a killer in Tatham's Solo: the given digits, the walls between cages, and each cage's sum in one of its cells.
import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { checkRange } from '../../core/whole-number.ts';
import { counted } from '../../core/words.ts';
import { cellName, everyCell } from '../../engine/grid.ts';
import { type CageClue, LARGEST_CAGE } from '../../engine/rules/cage/cage.ts';
import { readRuns, refuseSeed, writeRuns } from '../kit/runs.ts';
import type { LatinClues } from '../latin/square.ts';
import { cagesWithin, wallsRound } from '../latin/walls.ts';
import { SIZE } from '../sudoku/text.ts';

export interface Clues extends LatinClues {
  /** In the order of their first cells. */
  cages: readonly CageClue[];
}

export const GRID = { rows: SIZE, columns: SIZE };
const HOUSE_SUM = 45;

export function cageOf(cells: readonly number[], target: number): CageClue {
  return { cells, operation: '+', target, isDistinct: true };
}

function readCage(cells: readonly number[], sums: readonly number[]): CageClue {
  const [first, count] = [cellName(GRID, cells[0] as number), cells.length];
  if (count > LARGEST_CAGE)
    throw new Refusal(`The cage at ${first} has ${count} cells, and the most is ${LARGEST_CAGE}.`, 'out-of-range');
  const own = cells.flatMap((cell) => sums[cell] || []);
  if (own.length !== 1) throw new Refusal(`The cage at ${first} has ${counted(own.length, 'sum')}, and needs one.`);
  const least = (count * (count + 1)) / 2;
  const subject = `The sum of the ${count}-cell cage at ${first}`;
  return cageOf(cells, checkRange(own[0] as number, subject, least, count * (SIZE + 1) - least));
}

function checkVariant(size: string, flags: string): void {
  if (flags.includes('j')) throw new Refusal('This is a Jigsaw. Only square boxes are played here.', 'not-allowed');
  if (flags.includes('x')) throw new Refusal('This is Sudoku X. Its diagonals are not played here.', 'not-allowed');
  if (!flags.includes('k')) throw new Refusal('This id of Solo has no cages. Those of a killer start with 3x3k.');
  if (size !== '3x3' && size !== '3')
    throw new Refusal(`This killer has ${quoted(size)} boxes. Only 3x3 is played here.`, 'out-of-range');
}

export function readClues(text: string): Clues {
  const id = text.replace(/\s+/g, '').toLowerCase();
  const [, size, flags = '', mark, body = ''] = /^(\d+(?:x\d+)?)((?:[a-z]\d?)*)([:#])(.*)$/.exec(id) ?? [];
  if (!size) throw new Refusal(`${quoted(text)} is no Killer Sudoku. Give an id of Solo that starts with 3x3k.`);
  refuseSeed(mark, 'Solo');
  checkVariant(size, flags);
  const [digits = '', walls = '', sums, more] = body.split(',');
  if (sums === undefined || more !== undefined)
    throw new Refusal('After 3x3k come the given digits, the walls and the sums, with two commas between them.');
  const givens = Uint8Array.from(readRuns(digits, GRID, 'digit', SIZE));
  const [groups, numbers] = [cagesWithin(SIZE, walls), readRuns(sums, GRID, 'sum', HOUSE_SUM)];
  const cages = groups.map((cells) => readCage(cells, numbers));
  const total = cages.reduce((all, { target }) => all + target, 0);
  if (total !== SIZE * HOUSE_SUM)
    throw new Refusal(`The cages add up to ${total}, and the digits of a Sudoku to ${SIZE * HOUSE_SUM}.`);
  return { ...GRID, givens, cages };
}

export function writeClues({ givens, cages }: Clues): string {
  const sums = everyCell(GRID).map((cell) => cages.find(({ cells }) => cells[0] === cell)?.target ?? 0);
  return `3x3k:${writeRuns(givens)},${wallsRound(SIZE, cages)},${writeRuns(sums)}`;
}
