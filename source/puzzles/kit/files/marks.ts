// Lines of marks, which a chat or a mail may have wrapped.
import type { Grid, Kind } from '../puzzle.ts';
import { unquoted } from './lines.ts';

export const MARKS = /\bMarks: *(?=r\d|$)/i;
const NEW_MOVE = /^r\d+c\d+(?![\d=x×])/i;
const END_OF_MOVE = /^[^;:]{0,24}; *r\d+c\d/i;
const WORDS = ['top', 'bottom', 'left', 'right', 'box', 'not', 'note'];

/** What a line adds to the moves on the line above it, if it goes on with them. */
export function continuing<Clues extends Grid>(kind: Kind<Clues>, moves: string, written: string): string | undefined {
  const line = unquoted(written).trim();
  if (NEW_MOVE.test(line)) return moves.endsWith('-') ? line : `;${line}`;
  const known = [...WORDS, ...kind.marks.map(({ verb }) => verb)];
  const awaitsDigits = /(?:c\d+|note?) *$/i.test(moves);
  const isRest = line
    .toLowerCase()
    .split(/[ ;]+/)
    .every((word) => known.includes(word) || (awaitsDigits && /^\d{1,9}$/.test(word)));
  return isRest || END_OF_MOVE.test(line) ? ` ${line}` : undefined;
}
