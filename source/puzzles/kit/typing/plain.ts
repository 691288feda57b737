import { range } from '../../../core/lists.ts';
import { type GridReader, readCells } from '../files/grids.ts';
import type { Blank } from './sheet.ts';

/** A sheet for a plain grid is read as a file's grid is. */
export function readLike<Clues>(reader: GridReader<Clues>): Pick<Blank<Clues>, 'sides' | 'read'> {
  const [fewest, most] = reader.sides;
  return { sides: range(most - fewest + 1, fewest), read: ({ cells }) => readCells(reader, cells) };
}
