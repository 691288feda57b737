import cliTruncate from 'cli-truncate';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { remembered } from '../core/remembered.ts';
import { withPlainEmoji } from './glyphs.ts';
import { forRecentLines } from './recent.ts';

export function widthOf(text: string): number {
  return stringWidth(withPlainEmoji(text));
}

export function clipped(text: string, width: number): string {
  return widthOf(text) <= width ? text : cliTruncate(withPlainEmoji(text), width);
}

export function padded(text: string, width: number): string {
  const shown = clipped(text, width);
  return shown + ' '.repeat(Math.max(0, width - widthOf(shown)));
}

export function centered(text: string, width: number): string {
  return padded(' '.repeat(Math.max(0, (width - widthOf(text)) >> 1)) + text, width);
}

/** Two texts at the two ends of a line. */
export function apart(left: string, right: string, width: number): string {
  return padded(left, width - widthOf(right)) + right;
}

/** A width at which centered text wraps into lines of about the same length. */
export function evenWidth(text: string, most: number): number {
  const lines = Math.ceil(widthOf(text) / most);
  return Math.min(most, Math.ceil(widthOf(text) / lines) + 12);
}

const wrappedAt = remembered((width: number) =>
  forRecentLines((text) => wrapAnsi(withPlainEmoji(text), width, { hard: true })),
);

/** Wraps at spaces. With `rows`, the result has exactly that many lines. */
export function wrapped(text: string, width: number, rows?: number): string[] {
  const lines = widthOf(text) <= width ? [text] : wrappedAt(width)(text).split('\n');
  if (rows === undefined) return lines;
  return Array.from({ length: rows }, (_, row) =>
    row < rows - 1 ? (lines[row] ?? '') : clipped(lines.slice(row).join(' '), width),
  );
}
