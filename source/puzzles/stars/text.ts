import { chunks } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { counted } from '../../core/words.ts';
import type { Grid } from '../kit/puzzle.ts';

export interface Regions extends Grid {
  /** In each row, column and region. */
  stars: number;
  /** The region of each cell, as an index into `letters`. */
  regionOf: readonly number[];
  letters: string;
}

/** No smaller grid has a solution, apart from one cell. */
export const SMALLEST = 4;
export const LARGEST = 18;
export const MOST_STARS = 4;
const STAR_COUNT = /^(\d+)\s*:\s*/;

export function readRegions(text: string): Regions {
  const count = STAR_COUNT.exec(text.trim());
  const stars = Number(count?.[1] ?? 1);
  if (stars < 1 || stars > MOST_STARS) {
    throw new Refusal(
      `A puzzle has from 1 to ${MOST_STARS} stars a row, not ${quoted(count?.[1] ?? '')}.`,
      'out-of-range',
    );
  }
  const rows = text
    .trim()
    .replace(STAR_COUNT, '')
    .split(/[/\n]/)
    .map((row) => row.replace(/[\s,]/g, ''))
    .filter(Boolean);
  const size = rows.length;
  if (size === 0) throw new Refusal('There are no rows. Write rows of region letters, joined by "/".');
  if (size > LARGEST) throw new Refusal(`There are ${counted(size, 'row')}. The limit is ${LARGEST}.`, 'too-long');
  for (const [index, row] of rows.entries()) {
    const stray = /[^A-Za-z]/u.exec(row)?.[0];
    if (stray)
      throw new Refusal(
        `Row ${index + 1} has ${quoted(stray)}. Write each cell as its region's letter, A to Z or a to z.`,
      );
  }
  const uneven = rows.findIndex((row) => row.length !== size);
  if (uneven >= 0) {
    const has = `Row ${uneven + 1} has ${counted(rows[uneven]?.length ?? 0, 'letter')}`;
    throw new Refusal(`${has}, but the grid has ${counted(size, 'row')}. It must be square.`);
  }
  const cells = [...rows.join('')];
  const letters = [...new Set(cells)].sort().join('');
  if (letters.length !== size) {
    const has = `this has ${letters.length}: ${letters}`;
    throw new Refusal(
      `A grid of ${counted(size, 'row')} needs ${counted(size, 'region')}, but ${has}. Letter case matters.`,
    );
  }
  return { rows: size, columns: size, stars, letters, regionOf: cells.map((letter) => letters.indexOf(letter)) };
}

export function letterAt({ letters, regionOf }: Regions, cell: number): string {
  return letters.charAt(regionOf[cell] as number);
}

export function writeRegions(clues: Regions): string {
  const cells = clues.regionOf.map((_, cell) => letterAt(clues, cell));
  const rows = chunks(cells, clues.columns).map((row) => row.join(''));
  return (clues.stars > 1 ? `${clues.stars}:` : '') + rows.join('/');
}
