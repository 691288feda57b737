// The text form is Tatham's id for Loopy: "5x5t0:a32b1…", where a letter stands for so many cells without a number.
import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { checkRange } from '../../core/whole-number.ts';
import { counted } from '../../core/words.ts';
import type { Grid } from '../../engine/grid.ts';

export interface Clues extends Grid {
  /** For each cell its number, or BLANK. */
  numbers: readonly number[];
}

export const BLANK = -1;
export const LARGEST = 50;
const LONGEST_RUN = 26;

/** Loopy's grids, by the number after the t. */
const TILINGS =
  'square triangular honeycomb snub-square Cairo great-hexagonal octagonal kite floret dodecagonal great-dodecagonal Penrose Penrose great-great-dodecagonal kagome compass-dodecagonal hat spectre'.split(
    ' ',
  );

export function readClues(text: string): Clues {
  const [, width, height = width, tiling = '0', mark, body = ''] =
    /^(\d+)(?:[x×](\d+))?(?:t(\d+))?(?:d[a-z])?([:#])(.*)$/is.exec(text.replace(/\s+/g, '')) ?? [];
  if (!width || !height) throw new Refusal('A Slitherlink starts with its size and a colon, as in 5x5t0:a32b1.');
  if (Number(tiling) !== 0)
    throw new Refusal(
      `This is Loopy on the ${TILINGS[Number(tiling)] ?? 'unknown'} grid. Only squares are played here.`,
      'not-allowed',
    );
  if (mark === '#') throw new Refusal("This is one of Loopy's random seeds. Give its game id, which has a colon.");
  const columns = checkRange(BigInt(width), 'The width', 2, LARGEST);
  const rows = checkRange(BigInt(height), 'The height', 2, LARGEST);
  const stray = /[^0-4a-z]/u.exec(body)?.[0];
  if (stray) throw new Refusal(`${quoted(stray)} cannot be in the id. It takes 0 to 4, and small letters for blanks.`);
  const lengthOf = (symbol: string): number => Math.max(1, Number.parseInt(symbol, 36) - 9);
  const cells = [...body].reduce((total, symbol) => total + lengthOf(symbol), 0);
  if (cells !== rows * columns)
    throw new Refusal(`The id describes ${counted(cells, 'cell')}, and the grid has ${rows * columns}.`);
  const numbers = [...body].flatMap((symbol) => Array(lengthOf(symbol)).fill(symbol < 'a' ? Number(symbol) : BLANK));
  return { rows, columns, numbers };
}

export function writeClues({ rows, columns, numbers }: Clues): string {
  const cells = numbers.map((number) => (number === BLANK ? '.' : number)).join('');
  const runs = new RegExp(`\\.{1,${LONGEST_RUN}}`, 'g');
  return `${columns}x${rows}t0:${cells.replace(runs, ({ length }) => (length + 9).toString(36))}`;
}
