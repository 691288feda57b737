import stringWidth from 'string-width';
import { unmarked } from './marks.ts';
import { focusIn } from './places.ts';

const [BEGIN_UPDATE, END_UPDATE] = ['\x1b[?2026h', '\x1b[?2026l'];
const ERASE_REST = '\x1b[K';
/** Anything but Latin letters and the characters of the art. Terminals may give it another width than we do. */
export const UNCERTAIN =
  /([^\0-\u02ff\u2010-\u2027\u2039\u203a\u2074-\u2089\u2190-\u22ff\u2500-\u25fc\u2605\u2606\u2691\u2713\u2717\u2738]+)/;

function moveTo(x: number, y: number): string {
  return `\x1b[${y + 1};${x + 1}H`;
}

function paintRow(row: string, y: number, columns: number): string {
  const pieces = unmarked(row).split(UNCERTAIN);
  const [whole = ''] = pieces;
  if (pieces.length === 1) return moveTo(0, y) + whole + (stringWidth(whole) < columns ? ERASE_REST : '');
  // What follows uncertain text is put where we measured it to be, so a disagreement moves nothing else.
  let x = 0;
  const placed = pieces.map((piece, index) => {
    const start = x;
    x += stringWidth(piece);
    return index % 2 === 0 && start < columns ? moveTo(start, y) + piece : piece;
  });
  return moveTo(0, y) + ERASE_REST + placed.join('');
}

/** What turns one frame into the next: the rows that differ, each at its own position, and the cursor at the focus. */
export function repaint(before: readonly string[], after: readonly string[], columns: number): string {
  const changes = after.map((row, y) => (row === before[y] ? '' : paintRow(row, y, columns))).join('');
  if (changes === '') return '';
  const { x, y } = focusIn(after) ?? { x: 0, y: after.length - 1 };
  return BEGIN_UPDATE + changes + moveTo(x, y) + END_UPDATE;
}
