import { type Pen, PLAIN } from '../pen.ts';
import { describeControl } from './controls.ts';
import { applied, type Part, readSgr } from './sgr.ts';
import { type Sequence, Tokens } from './tokens.ts';
import { readSettings, type Setting } from './variables.ts';
import { aroundTemplates, describeTemplate, hasWrittenEscapes, unescaped } from './written.ts';

/** Text drawn with one pen. Its only control characters are tabs and, last, a line end. */
export interface Span {
  kind: 'text';
  text: string;
  pen: Pen;
}

export interface Explained {
  kind: 'sequence';
  raw: string;
  description: string;
  /** Present if it sets colors and styles. */
  parts?: Part[];
}

export type Piece = Span | Explained | Setting;

interface Known {
  explained: Explained;
  /** What it makes of each pen that it has met. */
  pens: Map<Pen, Pen>;
}

/** A longer line is taken in stretches, so that memory stays flat. */
export const LONGEST_LINE = 65_536;
const MARGIN = 256;
const [MOST_KNOWN, LONGEST_KNOWN, MOST_PENS] = [256, 64, 16];

/** Ends near the limit, and not inside a character or a written escape: after an "m", or else before a backslash. */
function stretchEnd(text: string, start: number): number {
  const from = start + LONGEST_LINE - MARGIN;
  const margin = text.slice(from, from + MARGIN);
  const end = from + (margin.lastIndexOf('m') + 1 || margin.search(/\\|$/));
  return /[\x1b\r\ud800-\udbff]/.test(text.charAt(end - 1)) ? end - 1 : end;
}

/** A terminal obeys a control character in the middle of a sequence, and then goes on with the sequence. */
function dataOf({ opener, data }: Sequence): string {
  return opener === '[' ? data.replace(/[\0-\x1f\x7f]/g, '') : data;
}

function explained(sequence: Sequence): Explained {
  const { raw, opener, final, omitted } = sequence;
  const data = dataOf(sequence);
  if (opener !== '[' || final !== 'm' || omitted > 0 || !/^[\d;:]*$/.test(data)) {
    return { kind: 'sequence', raw, description: describeControl({ raw, opener, data, final, omitted }) };
  }
  const parts = readSgr(data);
  return { kind: 'sequence', raw, parts, description: parts.map(({ meaning }) => meaning).join('; ') };
}

/** Explains a stream a line at a time. How the stream is cut into chunks makes no difference. */
export class Decoder {
  /** What is in force after all that has been read. */
  pen: Pen = PLAIN;
  /** How escapes came. After a real one, the stream is a program's output, and its backslashes are only text. */
  notation: 'none' | 'written' | 'real' = 'none';
  #saved: Pen = PLAIN;
  #pending = '';
  /** Set inside a long line, to whether it is source code. */
  #continuesSource: boolean | undefined;
  #tokens = new Tokens();
  /** A program uses the same few sequences again and again, and so the same few pens. */
  #known = new Map<string, Known>();

  /** Gives the pieces of each line that this chunk completes. */
  *read(chunk: string): Generator<Piece[]> {
    this.#pending += chunk;
    if (this.#pending.length <= LONGEST_LINE && !chunk.includes('\n')) return;
    const text = this.#pending;
    let start = 0;
    for (;;) {
      const length = text.slice(start, start + LONGEST_LINE).indexOf('\n') + 1;
      if (length === 0 && text.length - start <= LONGEST_LINE) break;
      const end = length > 0 ? start + length : stretchEnd(text, start);
      yield* this.#lines(text.slice(start, end), length > 0);
      start = end;
    }
    this.#pending = text.slice(start);
  }

  *end(): Generator<Piece[]> {
    yield* this.#lines(this.#pending, true);
    const unfinished = this.#tokens.end().map((sequence) => this.#explain(sequence));
    if (unfinished.length > 0) yield unfinished;
  }

  *#lines(line: string, ends: boolean): Generator<Piece[]> {
    if (/[\x1b\x9b]/.test(line)) this.notation = 'real';
    const literal = this.notation === 'real';
    const settings = !literal && ends && this.#continuesSource === undefined && readSettings(line);
    const isSource = !literal && !settings && (this.#continuesSource || hasWrittenEscapes(line));
    this.#continuesSource = ends ? undefined : isSource;
    if (isSource) this.notation = 'written';
    if (settings) return yield settings;
    for (const stretch of isSource ? unescaped(line).split(/(?<=\n)/) : [line]) {
      const pieces: Piece[] = [];
      for (const [index, raw] of (isSource ? aroundTemplates(stretch) : [stretch]).entries()) {
        if (index % 2 === 0) this.#add(this.#tokens.read(raw), pieces);
        else {
          this.#add(this.#tokens.end(), pieces);
          pieces.push({ kind: 'sequence', raw, description: describeTemplate(raw) });
        }
      }
      if (pieces.length > 0) yield pieces;
    }
  }

  #add(tokens: readonly (string | Sequence)[], pieces: Piece[]): void {
    for (const token of tokens) {
      pieces.push(typeof token === 'string' ? { kind: 'text', text: token, pen: this.pen } : this.#explain(token));
    }
  }

  #explain(sequence: Sequence): Explained {
    const { raw, final } = sequence;
    let known = this.#known.get(raw);
    if (!known) {
      known = { explained: explained(sequence), pens: new Map() };
      if (this.#known.size < MOST_KNOWN && raw.length <= LONGEST_KNOWN) this.#known.set(raw, known);
    }
    const { parts } = known.explained;
    if (parts) {
      const pen = known.pens.get(this.pen) ?? applied(this.pen, parts);
      if (known.pens.size < MOST_PENS) known.pens.set(this.pen, pen);
      this.pen = pen;
    } else if (final !== 'K') {
      const command = `${sequence.opener}${dataOf(sequence)}${final}`;
      if (command === '7' || command === '[?1049h') this.#saved = this.pen;
      if (command === '8' || command === '[?1049l') this.pen = this.#saved;
      if (command === 'c' || command === '[!p') [this.pen, this.#saved] = [PLAIN, PLAIN];
    }
    return known.explained;
  }
}
