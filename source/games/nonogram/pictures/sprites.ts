import { pick, type Random } from '../../../core/random.ts';
import { bitCount } from '../../../logic/bits.ts';
import { NO, type Picture, YES } from '../../../logic/puzzle.ts';
import { huesByShape } from './colors.ts';
import { drawIcon } from './icons.ts';

const SIDE = 5;

/** The rows that have ink and read the same from both ends. */
const MIRRORED_ROWS = [0b00100, 0b01010, 0b01110, 0b10001, 0b10101, 0b11011, 0b11111];
const ICON_SHARE = 0.3;

/** Whether all the ink is one piece, counting corners. */
function isOnePiece(rows: readonly number[]): boolean {
  const reached = rows.map((bits, y) => (y === 0 ? bits & -bits : 0));
  for (let pass = 0; pass < SIDE * 2; pass++) {
    for (let y = 0; y < SIDE; y++) {
      const near = (reached[y - 1] ?? 0) | (reached[y] as number) | (reached[y + 1] ?? 0);
      reached[y] = (near | (near << 1) | (near >> 1)) & (rows[y] as number);
    }
  }
  return rows.every((bits, y) => bits === reached[y]);
}

function symmetricRows(random: Random): number[] {
  for (;;) {
    const rows = Array.from({ length: SIDE }, () => pick(random, MIRRORED_ROWS));
    const ink = rows.reduce((total, bits) => total + bitCount(bits), 0);
    if (ink >= 12 && ink <= 20 && isOnePiece(rows)) return rows;
  }
}

/** Draws a 5x5 picture into `marks`: an icon, or a symmetric pattern in one piece. */
export function drawSprite(random: Random, marks: Uint8Array): () => Picture {
  if (random() < ICON_SHARE) return drawIcon(random, marks);
  const rows = symmetricRows(random);
  for (let cell = 0; cell < marks.length; cell++) {
    marks[cell] = ((rows[Math.floor(cell / SIDE)] as number) >> (cell % SIDE)) & 1 ? YES : NO;
  }
  return () => ({
    name: 'a symmetric pattern',
    backdrop: 'coal',
    hues: huesByShape({ rows: SIDE, columns: SIDE }, marks),
  });
}
