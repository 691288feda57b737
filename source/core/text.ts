import { Refusal } from './refusal.ts';
import { counted, listed } from './words.ts';

/** No input of any kind is longer than this, so nothing slow ever runs on a huge paste or line. */
export const LONGEST_INPUT = 16_384;

const LONGEST_FILE = 50_000_000;

const ESCAPE_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]?|\x1b[\]P^_X][^\x07\x1b]*(?:\x1b\\)?/g;
// Besides controls: line separators, direction overrides, the byte order mark and lone surrogates.
const UNPRINTABLE = /[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff\ud800-\udfff]/gu;
const LONGEST_QUOTE = 24;

let segmenter: Intl.Segmenter | undefined;

/** Splits text into characters as people see them. */
export function characters(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Removes everything a terminal would obey instead of show. */
export function printable(text: string): string {
  return text
    .replace(ESCAPE_SEQUENCE, '')
    .replace(/[\t\n]/g, ' ')
    .replace(UNPRINTABLE, '');
}

/** A user's value, made short and safe enough to name in a message. An arrow key in it shows as a terminal echoes it. */
export function quoted(text: string): string {
  const clean = printable(text.slice(0, LONGEST_QUOTE * 8).replaceAll('\x1b', '^['));
  const shown = characters(clean.trim() || clean);
  return `"${shown.slice(0, LONGEST_QUOTE).join('')}${shown.length > LONGEST_QUOTE ? '...' : ''}"`;
}

export function tooLong(subject: string, limit: number): string {
  return `${subject} is too long. The limit is ${counted(limit, 'character')}.`;
}

export function readText(text: string, subject: string, limit: number): string {
  const clean = printable(text);
  if (clean.length > LONGEST_INPUT || characters(clean).length > limit) {
    throw new Refusal(tooLong(`The ${subject} ${quoted(text)}`, limit), 'too-long');
  }
  return clean;
}

export async function wholeFile(pieces: AsyncIterable<string>): Promise<string> {
  let text = '';
  for await (const piece of pieces) {
    text += piece;
    if (text.length > LONGEST_FILE) throw new Refusal('That file is too large. The limit is 50 MB.', 'too-long');
  }
  return text;
}

/** Refuses what was decoded from a picture, a PDF or the like. */
export function requireText(decoded: string): void {
  const start = decoded.slice(0, 8000);
  if (start.startsWith('%PDF-') || (start.includes('\0') && start.includes('\ufffd')))
    throw new Refusal(
      'That file is not text. Pictures, PDFs and workbooks cannot be read: save it as text, or type it in.',
    );
}

/** Names that people try. Each counts only where the name it stands for is a choice. */
const ALIASES: ReadonlyMap<string, readonly string[]> = new Map([
  ['difficult', ['hard']],
  ['medium', ['normal']],
  ['bash', ['shell', 'sh']],
  ['sh', ['shell', 'bash']],
  ['c++', ['cpp']],
  ['js', ['javascript']],
  ['node', ['javascript']],
  ['py', ['python']],
  ['linux', ['glibc']],
  ['windows', ['msvc']],
  ['mac', ['macos']],
]);

export function readChoice<Choice extends string>(text: string, subject: string, choices: readonly Choice[]): Choice {
  const wanted = text.trim().toLowerCase();
  const names = [wanted, wanted.replace(/[\s_]+/g, '-'), ...(ALIASES.get(wanted) ?? [])];
  const [choice] = names.flatMap((name) => choices.filter((candidate) => candidate === name));
  if (choice === undefined) {
    throw new Refusal(`There is no ${subject} ${quoted(text)}. Choose ${listed(choices, 'or')}.`);
  }
  return choice;
}
