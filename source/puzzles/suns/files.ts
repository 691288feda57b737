import { quoted } from '../../core/text.ts';
import { refused } from '../kit/files/found.ts';
import { type GridReader, gridsIn } from '../kit/files/grids.ts';
import { isComment, unpadded } from '../kit/files/lines.ts';
import type { Finder, Found } from '../kit/puzzle.ts';
import { type Clues, LARGEST, readClues } from './text.ts';

const SPELLINGS: readonly (readonly [symbol: string, written: RegExp])[] = [
  ['S', /^(?:[Ss1]|[☀🌞]\p{M}?)$/u],
  ['M', /^(?:[Mm0]|[☾🌙🌛🌜]\p{M}?)$/u],
  ['.', /^[-._·]?$/],
];
/** A sign counts as a cell, so that a grid with signs drawn in is refused and not passed over. */
const CELL = new RegExp([...SPELLINGS.map(([, { source }]) => source), '^[=x×]$'].join('|'), 'u');
const UNRULY_ID = /^\d+(x\d+)?[a-z]*:[a-zA-Z]+$|^\d+x\d+[a-z]*[:#]\S*$/;
const SIGN = /^r\d+c\d+ ?[=x×] ?r\d+c\d+/i;

function symbolOf(cell: string): string | undefined {
  return SPELLINGS.find(([, written]) => written.test(cell))?.[0];
}

/** Rows with slashes between them, of which a few letters may be slips. Prose has more. */
function isWrittenOut(text: string): boolean {
  const [picture = ''] = text.split(';');
  const cells = picture.replace(/[/\s]/g, '');
  return picture.includes('/') && cells.length >= 4 && cells.replace(/[.sm]/gi, '').length * 4 < cells.length;
}

const reader: GridReader<string> = {
  cell: CELL,
  sides: [4, LARGEST],
  isSquare: false,
  faultIn: (cell, row) =>
    symbolOf(cell)
      ? undefined
      : `Row ${row + 1} has ${quoted(cell)}. Write S, M or . in each cell, and signs under the grid, as r1c1=r1c2.`,
  read: (cells) => cells.map((row) => row.map(symbolOf).join('')).join('/'),
  onOneLine(written, line) {
    const text = unpadded(written);
    const isPuzzle = !isComment(text) && (UNRULY_ID.test(text) || SIGN.test(text) || isWrittenOut(text));
    return isPuzzle ? [{ line, read: () => text }] : [];
  },
};

/** Signs on lines of their own belong to the puzzle above them. */
function* inLines(lines: readonly string[]): Iterable<Found<Clues>> {
  let above: { found: Found<string>; signs: string[] } | undefined;
  const whole = ({ found, signs }: NonNullable<typeof above>): Found<Clues> => ({
    ...found,
    read: () => readClues([found.read(), ...signs].join(';')),
  });
  for (const found of gridsIn(lines, reader)) {
    const text = unpadded(lines[found.line - 1] ?? '');
    if (!SIGN.test(text)) {
      if (above) yield whole(above);
      above = { found, signs: [] };
    } else if (above) above.signs.push(text.replace(/(?<=\d)[ ,]+(?=r)/gi, ';'));
    else yield refused(found.line, 'These signs have no grid above them.');
  }
  if (above) yield whole(above);
}

export const finder: Finder<Clues> = {
  tatham: 'unruly',
  advice: 'Give rows of S, M and . with "/" or a new line between them, and then any signs, such as ";r1c1=r1c2".',
  inLines,
};
