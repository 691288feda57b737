import { Refusal } from '../../../core/refusal.ts';
import { LONGEST_INPUT, quoted, tooLong } from '../../../core/text.ts';
import { narrowed } from '../../../core/whole-number.ts';
import type { Pen } from '../pen.ts';
import { Decoder, type Piece } from './decoder.ts';
import { readSettings } from './variables.ts';
import { hasWrittenEscapes, unquoted, withoutStraySpaces } from './written.ts';

export interface Decoded {
  lines: Piece[][];
  /** What is in force at the end. */
  pen: Pen;
}

/** Codes with no escape before them, as in "1;31" or "[1;31mHello". */
function completed(text: string): string {
  const [, codes = '', after] = /^\[?([^m]*?)\]?(?:m(.*))?$/s.exec(unquoted(text)) ?? [];
  const closed = withoutStraySpaces(narrowed(codes));
  const bad = closed.split(/[;:]/).find((code) => !/^\d*$/.test(code));
  if (bad !== undefined || (closed === '' && after)) {
    const culprit = after === undefined ? bad : text;
    throw new Refusal(
      `${quoted(culprit ?? text)} is not a code. Write numbers with semicolons between, such as 1;31;47.`,
    );
  }
  return `\x1b[${closed}m${after ?? ''}`;
}

/** Whether text has codes such as "[31m", as when copying drops the escape character. */
export function lostEscapes(text: string): boolean {
  return /\[\d[\d;:]{0,40}m/.test(text);
}

/** Without quotes, a shell turns "\e[31m" into "e[31m". */
function restored(text: string): string {
  const [remnant = ''] = /^(?:e|x1b|u001b)(?=\[)/i.exec(text) ?? [];
  return text.replace(new RegExp(`${remnant}(?=\\[[\\d;:]{0,40}m)`, 'g'), '\x1b');
}

/** Some people close each sequence's bracket, as in "\e[31m]". */
function withoutClosingBrackets(text: string): string {
  const closed = /(\[[\d;: ]*m) ?\]/g;
  return text.match(closed)?.length === text.split('[').length - 1 ? text.replace(closed, '$1') : text;
}

/** Decodes what a person typed or pasted, which may also be bare codes. */
export function decodeTyped(text: string): Decoded {
  if (text.length > LONGEST_INPUT) throw new Refusal(tooLong('The text', LONGEST_INPUT));
  if (unquoted(text.trim()) === '') throw new Refusal('No sequence was given. Write one such as 1;31;47.');
  const isStream = /[\x1b\x9b]/.test(text) || hasWrittenEscapes(text) || text.split('\n').some(readSettings);
  const whole = isStream ? text : lostEscapes(text) ? restored(unquoted(text.trim())) : completed(text.trim());
  const stream = withoutClosingBrackets(whole).replace(
    /\x1b *\[([\d;: ]*)m/g,
    (_, codes: string) => `\x1b[${withoutStraySpaces(codes)}m`,
  );
  const decoder = new Decoder();
  return { lines: [...decoder.read(stream), ...decoder.end()], pen: decoder.pen };
}
