import { SaxesParser } from 'saxes';
import { printable } from '../../../core/text.ts';
import { grouped } from '../../../core/words.ts';
import type { Found } from '../puzzle.ts';
import { refused } from './found.ts';

const PIECE = 8192;
/** Several times what the largest nonogram has. */
const MOST_ELEMENTS = 20_000;

export interface Element {
  name: string;
  attributes: Readonly<Record<string, string>>;
  children: Element[];
  text: string;
}

/** Reads a puzzle from each element of one name. Broken XML ends the list with its cause. */
export function* elementsIn<Clues>(
  text: string,
  wanted: string,
  read: (element: Element) => Clues,
): Iterable<Found<Clues>> {
  const parser = new SaxesParser({ xmlns: false, position: false });
  const found: Found<Clues>[] = [];
  const open: Element[] = [];
  let [line, elements, isBroken] = [0, 0, false];
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length === 0 && name !== wanted) return;
    if (open.length === 0) [line, elements] = [parser.line, 0];
    if (++elements > MOST_ELEMENTS && !isBroken) {
      found.push(refused(line, `A <${wanted}> may hold up to ${grouped(MOST_ELEMENTS)} elements.`, 'too-long'));
      isBroken = true;
    }
    const element: Element = { name, attributes, children: [], text: '' };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('text', (piece) => {
    const element = open.at(-1);
    if (element) element.text += piece;
  });
  parser.on('closetag', () => {
    const element = open.pop();
    if (element && open.length === 0 && !isBroken) found.push({ line, read: () => read(element) });
  });
  parser.on('error', ({ message }) => {
    // Such as &copy; in a credit, which a file's DTD defines. It stays in the text as it is written.
    if (message.startsWith('undefined entity')) return;
    if (!isBroken) found.push(refused(parser.line, `The XML is broken: ${printable(message).slice(0, 80)}`));
    isBroken = true;
  });
  // A declaration must come first, but a paste often has a blank line before it.
  const xml = text.replace(/<\?xml [^<>\n]*\?>/, '');
  for (let start = 0; start < xml.length && !isBroken; start += PIECE) {
    parser.write(xml.slice(start, start + PIECE));
    if (start + PIECE >= xml.length) parser.close();
    yield* found.splice(0);
  }
}
