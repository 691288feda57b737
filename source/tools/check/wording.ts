import { minBy, range } from '../../core/lists.ts';

const MOST_WORDS = 400;
/** How many words longer than the message a try at it may be. */
const SLACK = 4;

function wordsIn(text: string): string[] {
  return (text.match(/[a-z']+|-?\d+/gi) ?? []).slice(0, MOST_WORDS);
}

/** Leaves out the prompts, which begin every run alike. */
export function afterPrompts(text: string, runs: readonly { text: string }[]): string {
  const ends = [...text.matchAll(/[:?>]/g)].slice(0, MOST_WORDS).map(({ index }) => index + 1);
  return text.slice(ends.findLast((end) => runs.every((run) => run.text.startsWith(text.slice(0, end)))));
}

/** Where the text holds at least half of the message, word for word, this points at the first word that differs. */
export function wordingSlip(message: string, text: string): string | undefined {
  const [due, words] = [wordsIn(message), wordsIn(text)];
  const agreeing = (from: number, at: number, step: number): number =>
    range(due.length + 1).findIndex(
      (count) =>
        !due[from + step * count] ||
        due[from + step * count]?.toLowerCase() !== words[at + step * count]?.toLowerCase(),
    );
  const tries = words.map((_, start) => {
    const head = agreeing(0, start, 1);
    const ends = range(due.length - head + SLACK, start + head);
    const tail = Math.max(...ends.map((end) => Math.min(end + 1 - start - head, agreeing(due.length - 1, end, -1))));
    return { head, tail, next: words[start + head] };
  });
  if (tries.length === 0) return undefined;
  const { head, tail, next } = minBy(tries, (each) => -each.head - each.tail);
  if (head === due.length || 2 * (head + tail) < due.length) return undefined;
  if (head === 0) return `The wording differs: the message begins "${due.slice(0, 3).join(' ')}".`;
  const before = due.slice(Math.max(0, head - 3), head).join(' ');
  const instead = next ? `not "${next.slice(0, 30)}"` : 'but yours stops there';
  return `The wording differs: after "${before}" comes "${due[head]}", ${instead}.`;
}
