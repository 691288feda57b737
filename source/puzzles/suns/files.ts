import { quoted } from '../../core/text.ts';
import { cellName } from '../../engine/grid.ts';
import { SMALL } from '../../figure/terminal/glyphs.ts';
import { type Cells, type Drawing, pairsAt, withDrawn } from '../kit/files/drawing.ts';
import { refused } from '../kit/files/found.ts';
import { type GridReader, gridsIn, readCells } from '../kit/files/grids.ts';
import { isComment, unpadded } from '../kit/files/lines.ts';
import { type Signs, signedGridsIn } from '../kit/files/signs.ts';
import type { Finder, Found } from '../kit/puzzle.ts';
import { type Clues, LARGEST, readClues } from './text.ts';

const SPELLINGS: readonly (readonly [symbol: string, written: RegExp])[] = [
  ['S', /^(?:[Ss1]|[☀🌞]\p{M}?)$/u],
  ['M', /^(?:[Mm0]|[◖☾🌙🌛🌜]\p{M}?)$/u],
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

const DRAWN: Signs = { cell: /^[SM01☀🌞◖☾🌙🌛🌜._·-]$/iu, across: /[=x×]/i, down: /[=x×]/i };

/** The text form of a grid whose signs are drawn between its cells. */
function withSigns(drawing: Drawing, read: (cells: Cells) => string): string {
  const { cells } = drawing;
  const grid = { rows: cells.length, columns: cells[0]?.length ?? 0 };
  const written = (sign: string, drawn: RegExp): string[] =>
    pairsAt(drawing, drawn, drawn).map((pair) => pair.map((cell) => cellName(grid, cell)).join(sign));
  return [read(cells), ...written('=', /=/), ...written('x', /[x×]/i)].join(';');
}

const reader: GridReader<string> = {
  cell: CELL,
  sides: [4, LARGEST],
  isSquare: false,
  faultIn: (cell, row) =>
    symbolOf(cell)
      ? undefined
      : `Row ${row + 1} has ${quoted(cell)}. Write S, M or . in each cell, and signs between cells or under the grid, as r1c1=r1c2.`,
  read: (cells) => cells.map((row) => row.map(symbolOf).join('')).join('/'),
  onScreen: (drawing, read) =>
    withSigns(drawing, (cells) => read(cells.map((row) => row.map((cell) => cell.replace(SMALL.sun.charAt(0), 'S'))))),
  onOneLine(written, line) {
    const text = unpadded(written);
    const isPuzzle = !isComment(text) && (UNRULY_ID.test(text) || SIGN.test(text) || isWrittenOut(text));
    return isPuzzle ? [{ line, read: () => text }] : [];
  },
};

export function readDrawing(drawing: Drawing): string {
  return withSigns(drawing, (cells) => readCells(reader, cells));
}

/** Signs on lines of their own belong to the puzzle above them. */
function* inLines(lines: readonly string[]): Iterable<Found<Clues>> {
  let above: { found: Found<string>; signs: string[] } | undefined;
  const whole = ({ found, signs }: NonNullable<typeof above>): Found<Clues> => ({
    ...found,
    read: () => readClues([found.read(), ...signs].join(';')),
  });
  const drawn = signedGridsIn(lines, DRAWN, readDrawing);
  for (const found of withDrawn(lines, drawn, (rest) => gridsIn(rest, reader))) {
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
