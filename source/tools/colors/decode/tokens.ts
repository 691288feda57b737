import { TOKEN_TYPES, tokenizer } from '@ansi-tools/parser';

/** An escape sequence, or a lone control character. */
export interface Sequence {
  /** As it came, but for the middle of one that is too long to hold. */
  raw: string;
  /** What follows the escape character: "[", "]", "(" and so on. A lone control character has none. */
  opener?: string;
  data: string;
  /** Absent if the sequence was never finished. */
  final?: string;
  /** How many characters of `data` were left out. */
  omitted: number;
}

const LONGEST_DATA = 4096;

/** Tabs and line ends are part of the text. */
const CONTROL = /([\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]|\r(?!\n))/;
const C1_OFFSET = 0x40;

function openerOf(introducer: string): string {
  const first = introducer.charCodeAt(0);
  return first === 0x1b ? introducer.replaceAll('\0', '').slice(1, 3) : String.fromCharCode(first - C1_OFFSET);
}

function opened(introducer: string): Sequence {
  const raw = introducer.slice(0, LONGEST_DATA);
  return { raw, opener: openerOf(introducer), data: '', final: undefined, omitted: introducer.length - raw.length };
}

/** Lets the tokenizer, which takes whole strings, go on from one piece of a stream to the next. */
export class Tokens {
  #open: Sequence | undefined;

  /** No piece may end between the two characters of "\r\n" or of the terminator "\e\\". */
  read(piece: string): (string | Sequence)[] {
    const tokens: (string | Sequence)[] = [];
    // The opener alone puts the tokenizer back inside the sequence, so nothing is ever read twice.
    const reopening = this.#open ? `\x1b${this.#open.opener}` : '';
    for (const { type, raw, pos } of tokenizer(reopening + piece)) {
      const open = this.#open;
      if (open && (pos < reopening.length || type === TOKEN_TYPES.DATA)) {
        const added = raw.slice(Math.max(0, reopening.length - pos));
        const kept = added.slice(0, Math.max(0, LONGEST_DATA - open.raw.length));
        if (type === TOKEN_TYPES.DATA) open.data += kept;
        else open.opener = openerOf(raw);
        open.raw += kept;
        open.omitted += added.length - kept.length;
      } else if (open && type === TOKEN_TYPES.FINAL) {
        this.#open = undefined;
        open.raw += raw;
        open.final = raw;
        tokens.push(open);
      } else {
        if (open) tokens.push(open);
        this.#open = type === TOKEN_TYPES.TEXT ? undefined : opened(raw);
        if (!this.#open) addText(raw, tokens);
      }
    }
    return tokens;
  }

  /** Gives up on a sequence that is still open. */
  end(): Sequence[] {
    const unfinished = this.#open ? [this.#open] : [];
    this.#open = undefined;
    return unfinished;
  }
}

function addText(text: string, tokens: (string | Sequence)[]): void {
  for (const [index, raw] of text.split(CONTROL).entries()) {
    if (index % 2 === 1) tokens.push({ raw, data: '', final: raw, omitted: 0 });
    else if (raw !== '') tokens.push(raw);
  }
}
