// Art is plain strings, so places in it are marked in the strings, and travel with them through wrapping, clipping and
// layout into the finished frame. A mark is written as a hyperlink, which every library on the way knows to take no
// room. Links cannot nest, so each names all the places that its text is in, the innermost first.

const MARK = /\x1b\]8;;([^\x07]*)\x07/g;

/** The place where the real cursor belongs. */
export const FOCUS = '@';
/** Takes the cursor from the focus while a question waits. */
export const QUESTION = 'question';

function link(places: string): string {
  return `\x1b]8;;${places}\x07`;
}

/** `place` may hold letters, digits and `%=:@._-`. */
export function marked(place: string, text: string): string {
  if (text === '') return '';
  if (text.includes('\n'))
    return text
      .split('\n')
      .map((line) => marked(place, line))
      .join('\n');
  const nested = text.includes('\x07')
    ? text.replace(MARK, (_, inner) => link(inner ? `${inner}/${place}` : place))
    : text;
  return link(place) + nested + link('');
}

export function unmarked(text: string): string {
  return text.includes('\x07') ? text.replace(MARK, '') : text;
}

/** A line as far as a place begins, if that is in it. */
export function textBefore(line: string, place: string): string | undefined {
  if (!line.includes(place)) return undefined;
  for (const { 1: places = '', index } of line.matchAll(MARK))
    if (places.split('/').includes(place)) return line.slice(0, index);
  return undefined;
}

export interface Run {
  places: readonly string[];
  x: number;
  width: number;
}

/** A line's stretches of text, each with the places that it is in. */
export function runsOf(line: string, widthOf: (text: string) => number): Run[] {
  const pieces = ['', ...line.split(MARK)];
  const runs: Run[] = [];
  for (let at = 0, x = 0; at < pieces.length; at += 2) {
    const width = widthOf(pieces[at + 1] ?? '');
    if (width > 0) runs.push({ places: pieces[at]?.split('/').filter(Boolean) ?? [], x, width });
    x += width;
  }
  return runs;
}
