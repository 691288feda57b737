import { pick, type Random } from '../../../core/random.ts';
import { bitCount } from '../../../logic/bits.ts';

const SIDE = 5;

/** Small things, side by side. */
const SHEETS = [
  `.#.#. ..#.. ..#.. ..#.. #.#.# ..##. .###. #...# ..#.. .###. #.#.# ##...
   ##### .###. .###. ..##. ##### ..#.# ##### ##### .###. #.#.# ##### ##..#
   ##### ##### ##### ..#.. .###. ..#.. ##### #.#.# ##### ##### ..#.. .####
   .###. .#.#. ..#.. ##### .###. ###.. ..#.. ##### ..#.. .###. ..#.. .####
   ..#.. .#.#. .###. .###. ##### ###.. .##.. .###. ..#.. .#.#. ..#.. .#..#`,
  `.##.. ##### ####. .###. ##### ..#.. #.... .#### .###. ..### #..#. .###.
   ###.. .###. ##### .#.#. ##### .###. #.... .#..# ###.. ..#.# #..#. #####
   .#### ..#.. ###.# ##### .###. .###. ####. .#..# ##... ..### ####. ##...
   .#### .###. ##### ##.## ..#.. ##### #..#. ##.## ###.. ##### ##### #####
   ..##. ##### ###.. ##### .###. ..#.. #..#. ##.## .###. .#.#. .#..# .###.`,
  `####. ..#.. .###. ..#.. ##### .##.. #.#.# ..##. ###.. ...## .##.. #####
   ##### ...#. ##### .###. #.#.# ####. ##### .##.. #.### .#.## ##### #...#
   ####. ##### #.#.# .#.#. ##### .#### ##### ##### ###.# ####. ..### #####
   #.... ...#. ##### ##### #.#.# ..### ##.## ..##. ..... ####. .#### ..#..
   #.... ..#.. #.#.# #.#.# ##### .#### ##.## .##.. ..... #..#. ##### .###.`,
];

const ICONS = SHEETS.flatMap((sheet) => {
  const lines = sheet.split('\n').map((line) => line.trim().split(' '));
  const bitsOf = (text = ''): number =>
    Number.parseInt(
      text.replace(/./g, (ink) => (ink === '#' ? '1' : '0')),
      2,
    );
  return (lines[0] ?? []).map((_, index) => lines.map((line) => bitsOf(line[index])));
});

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

/** A 5x5 picture, as one bit mask a row: a drawn thing, or a symmetric figure in one piece. */
export function drawSprite(random: Random): readonly number[] {
  if (random() < ICON_SHARE) return pick(random, ICONS);
  for (;;) {
    const rows = Array.from({ length: SIDE }, () => pick(random, MIRRORED_ROWS));
    const ink = rows.reduce((total, bits) => total + bitCount(bits), 0);
    if (ink >= 12 && ink <= 20 && isOnePiece(rows)) return rows;
  }
}
