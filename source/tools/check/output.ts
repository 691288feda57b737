import { printable } from '../../core/text.ts';
import type { Printed } from './program.ts';

const LONGEST_LINE = 4000;
const LONGEST_EXCERPT = 160;
/** A banner may promise to say "whether the two numbers are equal". */
const NOT_PROMISED = String.raw`(?<!\b(?:if|whether|when|unless|or not) +)`;

/** At a terminal the reply to a prompt ends its line, so tab stops count from where the words end. */
function withoutTabs(line: string): string {
  const [first = '', ...rest] = line.split('\t');
  const prompt = (rest.length > 0 && /^.*[^\s*] ?/.exec(first)?.[0]) || '';
  return (
    prompt + rest.reduce((start, next) => `${start.padEnd((start.length | 7) + 1)}${next}`, first.slice(prompt.length))
  );
}

/** What a program printed, as lines that a terminal shows and does not obey. */
export function textOf({ output, errors }: Printed): string {
  return `${output}\n${errors}`
    .split(/\r\n|[\r\n]/)
    .map((line) => printable(withoutTabs(line.slice(0, LONGEST_LINE))).trimEnd())
    .join('\n');
}

export function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}

export function shortened(line: string): string {
  return line.length > LONGEST_EXCERPT ? `${[...line].slice(0, LONGEST_EXCERPT - 3).join('')}...` : line;
}

/** The end of what was printed, for a report. */
export function excerptOf(text: string, lines = 3): string {
  return linesOf(text).slice(-lines).map(shortened).join('\n');
}

/** The exercise's messages that a program printed, or else what it printed in their place. */
export function answerShown(messages: readonly string[], text: string): string {
  const excerpt = excerptOf(text);
  return messages.join('\n') || (excerpt && `${excerpt}\n(none of the exercise's messages)`);
}

/** Matches a message whatever its spacing, punctuation and letter case. A number in it matches any, and is captured. */
export function patternFor(message: string): RegExp {
  const words = message.match(/[a-z]+|\d+/gi) ?? [];
  const parts = words.map((word) => (/\d/.test(word) ? String.raw`(-?\d+(?:,\d{3})*)(?:\.0+)?(?!\.?\d+e)` : word));
  return new RegExp(NOT_PROMISED + parts.join(String.raw`\W{0,80}?`), 'gi');
}
