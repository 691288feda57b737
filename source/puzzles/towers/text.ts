// The id of Tatham's Towers: the size, the clues with a slash between each two, and after a comma any given heights.
import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { checkRange } from '../../core/whole-number.ts';
import { counted } from '../../core/words.ts';
import { readRuns, refuseSeed, writeRuns } from '../kit/runs.ts';
import type { LatinClues } from '../latin/square.ts';

export interface Clues extends LatinClues {
  /** For each of SIDES in turn, the clue of each column or row, or 0. */
  seen: readonly number[];
}

export const SIDES = ['top', 'bottom', 'left', 'right'] as const;

export function readClues(text: string): Clues {
  const id = text.replace(/\s+/g, '').toLowerCase();
  const [, side, mark, body = ''] = /^(\d+)[a-z]*([:#])(.*)$/.exec(id) ?? [];
  if (!side)
    throw new Refusal(
      `${quoted(text)} is no Skyscrapers. Give an id of Towers, such as 4:2/3/1/3/2/2/4/1/2/1/2/3/2/3/2/1.`,
    );
  refuseSeed(mark, 'Towers');
  const size = checkRange(BigInt(side), 'The size', 3, 9);
  const grid = { rows: size, columns: size };
  const [around = '', heights, more] = body.split(',');
  if (more !== undefined) throw new Refusal('After the clues comes one comma at most, and then the given heights.');
  const stray = /[^\d/]/u.exec(around)?.[0];
  if (stray) throw new Refusal(`${quoted(stray)} cannot stand among the clues. Leave a missing one empty, as in 2//3.`);
  const fields = around.split('/');
  if (fields.length !== SIDES.length * size)
    throw new Refusal(
      `A ${size}×${size} grid has ${SIDES.length * size} places for clues, and the id has ${counted(fields.length, 'place')}.`,
    );
  const seen = fields.map((field, at) =>
    field ? checkRange(BigInt(field), `Clue ${(at % size) + 1} on the ${SIDES[Math.floor(at / size)]}`, 1, size) : 0,
  );
  const givens = heights ? Uint8Array.from(readRuns(heights, grid, 'height', size)) : new Uint8Array(size * size);
  return { ...grid, seen, givens };
}

export function writeClues({ columns, seen, givens }: Clues): string {
  return `${columns}:${seen.map((count) => count || '').join('/')}${givens.some(Boolean) ? `,${writeRuns(givens)}` : ''}`;
}
