/** Whatever may stand between cells that are all written out. */
const BETWEEN_CELLS = /[\s|¦+,;/"'`[\]{}()\u2500-\u257f]+/;

export function isComment(line: string): boolean {
  return line.startsWith('#') || line.startsWith('//');
}

/** Without the marks of a quoted mail or post, and a forum's tags. What is left keeps its place on the line. */
export function unquoted(line: string): string {
  return line.replace(/^[ >]*>|\[\/?(?:code|quote|pre)\]|<\/?(?:code|pre)>/gi, ({ length }) => ' '.repeat(length));
}

/** With plain digits, dashes and dots, and without Markdown's bold round a number. */
export function respelled(line: string): string {
  return line
    .normalize('NFKC')
    .replace(/[–—−]/g, '-')
    .replaceAll('・', '·')
    .replace(/(?<=^|[\s|])\*\*(\d{1,3})\*\*(?=$|[\s|])/g, '$1');
}

export function wordsOf(line: string): string[] {
  return line.split(BETWEEN_CELLS).filter(Boolean);
}

/** A line with single spaces, and without the quotes and the empty fields that a spreadsheet puts around it. */
export function unpadded(line: string): string {
  const text = line.normalize('NFKC').replace(/[\s"]+/g, ' ');
  let [start, end] = [0, text.length];
  while (start < end && ' ,;'.includes(text.charAt(start))) start++;
  while (start < end && ' ,;'.includes(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}
