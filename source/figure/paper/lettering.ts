// Text on paper. It is set in Helvetica, which every PDF reader has, and which covers the languages of Western Europe.
import { characters, printable } from '../../core/text.ts';
import type { Font } from './shapes.ts';

/** The width of one line, in points. */
export type Measure = (text: string, font: Font) => number;

/** Windows-1252, which is how a PDF addresses its standard fonts, less the soft hyphen. */
const IN_FONT = /^[ -~\xa0-\xac\xae-\xff€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]*$/;
/** Letters whose mark Unicode does not take off, and the minus sign. */
const STAND_INS: Readonly<Record<string, string>> = { ł: 'l', Ł: 'L', đ: 'd', Đ: 'D', ı: 'i', '−': '–' };

export function isInFont(text: string): boolean {
  return IN_FONT.test(text);
}

/**
 * Text as the font can show it: a letter may lose its accent, and a symbol or an emoji is left out. A letter of another
 * script cannot be left out without garbling the rest, so then there is nothing.
 */
export function lettered(text: string): string | undefined {
  if (isInFont(text)) return text;
  const parts = characters(printable(text).normalize('NFC')).map((character) => {
    const plain = isInFont(character) ? character : character.normalize('NFKD').replace(/\p{M}/gu, '');
    const shown = STAND_INS[plain] ?? plain;
    return isInFont(shown) ? shown : /[\p{L}\p{N}]/u.test(shown) ? undefined : '';
  });
  return parts.includes(undefined) ? undefined : parts.join('').trim();
}

/** How many characters at the start of a text fit a width. At least one does. */
function fitting(text: string, width: number, font: Font, measure: Measure): number {
  if (measure(text, font) <= width) return text.length;
  let [fits, tooMany] = [1, text.length];
  while (tooMany - fits > 1) {
    const count = (fits + tooMany) >> 1;
    if (measure(text.slice(0, count), font) <= width) fits = count;
    else tooMany = count;
  }
  return fits;
}

/** Breaks at spaces, and within a word only if that is longer than a line. */
export function wrapped(text: string, width: number, font: Font, measure: Measure): string[] {
  const count = fitting(text, width, font, measure);
  if (count >= text.length) return [text];
  const space = text.lastIndexOf(' ', count);
  const [end, next] = space > 0 ? [space, space + 1] : [count, count];
  return [text.slice(0, end), ...wrapped(text.slice(next), width, font, measure)];
}

export function shortened(text: string, width: number, font: Font, measure: Measure): string {
  const count = fitting(text, width, font, measure);
  return count >= text.length ? text : `${text.slice(0, fitting(text, width - font.size, font, measure))}…`;
}
