// Few things can be made out on five cells by five, so the easy level also has patterns.
import { range } from '../../../core/lists.ts';
import { type Random, shuffle } from '../../../core/random.ts';
import { bitCount } from '../../../engine/bits.ts';
import type { Picture } from '../../kit/puzzle.ts';
import { huesByShape } from './colors.ts';
import type { Rows } from './drawing.ts';

const SIDE = 5;
const CELLS = SIDE * SIDE;
/** A pattern's code has a bit for each cell up to the middle one. The rest are those, turned upside down. */
const CODES = 2 ** 13;
const INK = { least: 10, most: 21 };

/** The patterns are shared out among this many families, which take their turns as subjects do. */
export const FAMILIES = 151;

function rowsOf(code: number): Rows {
  const bitAt = (cell: number): number => (code >> Math.min(cell, CELLS - 1 - cell)) & 1;
  return range(SIDE).map((row) => range(SIDE).reduce((bits, x) => bits | (bitAt(row * SIDE + x) << x), 0));
}

/** A family's patterns in a random order. Each looks the same upside down, and none in a mirror. */
export function* patternsOf(family: number, random: Random, families = FAMILIES): Generator<Rows> {
  for (const member of shuffle(random, range(Math.ceil((CODES - family) / families)))) {
    const rows = rowsOf(family + member * families);
    const ink = rows.reduce((total, bits) => total + bitCount(bits), 0);
    const isMirrored = rows[0] === rows[4] && rows[1] === rows[3];
    // A pattern that is not full width could repeat the board of a letter or a number.
    const isFullWidth = rows.some((bits) => bits & 1);
    if (ink >= INK.least && ink <= INK.most && isFullWidth && !isMirrored) yield rows;
  }
}

export function patternPicture(solution: Uint8Array): Picture {
  const hues = huesByShape({ rows: SIDE, columns: SIDE }, solution);
  return { name: 'a pattern that is the same upside down', backdrop: 'coal', hues };
}
