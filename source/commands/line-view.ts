import { clearScreenDown, cursorTo, moveCursor } from 'node:readline';
import stringWidth from 'string-width';
import { clamp, itemAt } from '../core/lists.ts';
import { characters, printable } from '../core/text.ts';
import { UNCERTAIN } from '../terminal/painter.ts';
import { withPlainEmoji } from '../ui/glyphs.ts';

interface Place {
  row: number;
  column: number;
}

function drawable(text: string): string[] {
  return characters(withPlainEmoji(printable(text)));
}

function windowSize(): { columns: number; rows: number } {
  return { columns: process.stdout.columns || Infinity, rows: process.stdout.rows || Infinity };
}

/** Where each character starts in a window this wide, and then where the next would. */
function placesOf(text: readonly string[], columns: number): Place[] {
  let [row, column] = [0, 0];
  return [...text, ' '].map((character) => {
    const width = stringWidth(character);
    if (column + width > columns) [row, column] = [row + 1, 0];
    column += width;
    return { row, column: column - width };
  });
}

/** Puts the cursor on a character. Text of uncertain width is crossed by writing it again. */
function moveTo(text: readonly string[], index: number, fromRow: number): void {
  const places = placesOf(text, windowSize().columns);
  const { row, column } = itemAt(places, index);
  const crossed = text.filter((_, at) => at < index && places[at]?.row === row).join('');
  moveCursor(process.stdout, 0, row - fromRow);
  if (UNCERTAIN.test(crossed)) process.stdout.write(`\r${crossed}`);
  else cursorTo(process.stdout, column);
}

/** Whether the cursor's line is wrapped anew when the window's width changes. No terminal can be asked. */
function rewraps({ TMUX, STY, XTERM_VERSION, TERM_PROGRAM }: NodeJS.ProcessEnv): boolean {
  return Boolean(TMUX || STY) || !(XTERM_VERSION || TERM_PROGRAM === 'vscode');
}

/**
 * Draws a line that is being edited, from the start of a row. readline's own drawing loses its place in a line that is
 * taller than the window, or that the terminal has wrapped anew. Only what changed is written, as a screen reader needs.
 */
export class LineView {
  #shown: readonly string[] = [];
  #cursor = 0;
  #window = { columns: 0, rows: 0 };
  /** The first of the line's rows that is in the window. */
  #top = 0;

  /** Shows as much as fits around the cursor, which is between the two texts. */
  show(before: string, after: string): void {
    const { columns, rows } = windowSize();
    const [text, height] = [drawable(before + after), Math.max(1, rows - 1)];
    const [cursor, places] = [drawable(before).length, placesOf(text, columns)];
    const [{ row }, end] = [itemAt(places, cursor), itemAt(places, text.length)];
    this.#top = clamp(clamp(this.#top, row - height + 1, row), 0, Math.max(0, end.row - height + 1));
    const startOf = (wanted: number): number => places.filter((place) => place.row < wanted).length;
    const start = startOf(this.#top);
    this.#draw(text.slice(start, startOf(this.#top + height)), cursor - start);
  }

  /** Leaves all of the line standing, and goes on below it. */
  finish(line: string): void {
    const text = drawable(line);
    const end = this.#draw(text, text.length);
    if (end.row === 0 || end.column > 0) process.stdout.write('\n');
  }

  /** For when something else has been written since. */
  forget(): void {
    [this.#shown, this.#cursor] = [[], 0];
  }

  clearWindow(): void {
    cursorTo(process.stdout, 0, 0);
    clearScreenDown(process.stdout);
    this.forget();
  }

  #erase(columns: number): void {
    if (this.#shown.length === 0) return;
    moveCursor(process.stdout, 0, -itemAt(placesOf(this.#shown, columns), this.#cursor).row);
    cursorTo(process.stdout, 0);
    clearScreenDown(process.stdout);
    this.forget();
  }

  /** Gives where the text ends. */
  #draw(text: readonly string[], cursor: number): Place {
    const { stdout } = process;
    const [was, { columns, rows }] = [this.#window, windowSize()];
    if (columns !== was.columns || rows !== was.rows) this.#erase(rewraps(process.env) ? columns : was.columns);
    this.#window = { columns, rows };
    const differing = text.findIndex((character, at) => character !== this.#shown[at]);
    const kept = differing < 0 ? text.length : differing;
    const end = itemAt(placesOf(text, columns), text.length);
    let [{ row }, at] = [itemAt(placesOf(this.#shown, columns), this.#cursor), this.#cursor];
    if (kept < Math.max(text.length, this.#shown.length)) {
      // Counted without the rest, as a wide character may have begun a row later.
      if (kept < this.#shown.length || at !== kept) moveTo(text.slice(0, kept), kept, row);
      if (kept < this.#shown.length) clearScreenDown(stdout);
      // After a full row the cursor stays on its last column until something more is written.
      stdout.write(text.slice(kept).join('') + (end.row > 0 && end.column === 0 ? ' \b' : ''));
      [row, at] = [end.row, text.length];
    }
    if (at !== cursor) moveTo(text, cursor, row);
    [this.#shown, this.#cursor] = [text, cursor];
    return end;
  }
}
