import { withDrawn } from '../kit/files/drawing.ts';
import { isComment, unpadded } from '../kit/files/lines.ts';
import { screensIn } from '../kit/files/screens.ts';
import { signedGridsIn } from '../kit/files/signs.ts';
import type { Finder, Found } from '../kit/puzzle.ts';
import { readDrawing, SIGNS } from './drawn.ts';
import { puzzLink } from './puzz-link.ts';
import { cellsIn, type GreaterClues, readGreater } from './text.ts';

/** A size and then a cell, a seed, nothing or a list, but not a title such as "1: my puzzles". */
const ID_START = /^\d+[a-z]*(#\d| ?: ?([a-z]{0,4}\d[URDL]* ?[,;]|[a-z]{1,4}\d[URDL]*$|$|([^,]*,){8}))/i;
const RUN_OF_CELLS = /(\d[URDL]* ?, ?){6}/i;
const ALL_CELLS = /^([a-z]{0,4}\d[URDL]* ?(, ?|$))+$/i;

/** A line is meant as a puzzle if it starts like an id or has a run of cells. One that is all cells goes on from the last. */
function* idsIn(lines: readonly string[]): Iterable<Found<GreaterClues>> {
  let missing = 0;
  let found: (Found<GreaterClues> & { parts: string[] }) | undefined;
  for (const [index, written] of lines.entries()) {
    const text = unpadded(written);
    if (text === '' || isComment(text)) continue;
    if (found && missing > 0 && ALL_CELLS.test(text)) {
      found.parts.push(text);
      missing -= cellsIn(text).length;
      continue;
    }
    if (found) yield found;
    found = undefined;
    if (!ID_START.test(text) && !RUN_OF_CELLS.test(text)) continue;
    const parts = [text];
    found = { line: index + 1, parts, read: () => readGreater(parts.join(',').replace(':,', ':')) };
    missing = Number.parseInt(text, 10) ** 2 - cellsIn(text.slice(text.indexOf(':') + 1)).length;
  }
  if (found) yield found;
}

export const finder: Finder<GreaterClues> = {
  tatham: 'unequal',
  puzzLink,
  advice: 'Give a game ID such as "4:0R,0,2D,...", or draw the grid with a dot for a blank and < > ^ v between cells.',
  inLines: (lines) =>
    withDrawn(lines, screensIn(lines, readDrawing), (rest) =>
      withDrawn(rest, signedGridsIn(rest, SIGNS, readDrawing), idsIn),
    ),
};
