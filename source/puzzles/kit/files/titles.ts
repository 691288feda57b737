import { isComment } from './lines.ts';
import { MARKS } from './marks.ts';

/** As a .non file has them: title "Dancer". */
const FIELD = /^(title|by)(?::\s*|\s+(?="))"?(.*?)"?$/i;
/** A spreadsheet's headings, or a row of cells. */
const COLUMNS = /[,;|]\S|\t/;

/**
 * What a file calls a puzzle, given the lines between the start of the puzzle before and its own. That is a `title`
 * field, a comment just above it, or a line of words that stands alone.
 */
export function titleAbove(written: readonly string[]): string | undefined {
  const lines = written.map((line) => line.trim());
  const end = lines.findLastIndex(Boolean) + 1;
  const paragraph = lines.slice(lines.findLastIndex((line, index) => index < end && /^=*$/.test(line)) + 1, end);
  const fields = new Map(
    paragraph.map((line) => FIELD.exec(line) ?? []).map(([, key, text]) => [key?.toLowerCase(), text]),
  );
  if (fields.get('title')) return [fields.get('title'), fields.get('by')].filter(Boolean).join(', by ');
  const last = paragraph.at(-1) ?? '';
  if (isComment(last)) return last.replace(/^[#/\s]+/, '');
  const isWords = /\p{L}{2}/u.test(last) && !COLUMNS.test(last) && !last.startsWith('<') && !MARKS.test(last);
  return paragraph.length === 1 && isWords ? last : undefined;
}
