import { range } from '../../core/lists.ts';

/** This much of a program that repeats itself is read: more than a banner and a few of the largest shape. */
const FIRST_ROUNDS = 12_000;

/** The start of an output without end. The cut leaves no part of a number, which would read as another. */
export function startOf(output: string): string {
  return output.slice(0, FIRST_ROUNDS).replace(/[\d,]{1,20}$/, '');
}

/** Numbers, spaces, and runs of any other character, so that a row of stars is never taken for the start of a longer one. */
function piecesOf(output: string): string[] {
  return startOf(output).match(/\d+| |(.)\1*/gs) ?? [];
}

/**
 * `output` is a round for some input and then endless rounds for a filler; `reference` is from the filler alone.
 * This gives each start of `output` that could be all before the filler's rounds, the shortest first.
 * There are several where a round begins as the filler's does, or ends as the banner does, and none if the filler's never came.
 */
export function firstRounds(output: string, reference: string): string[] {
  const [own, other] = [piecesOf(output), piecesOf(reference)];
  // A program may count its rounds.
  const agree = (one = '', another = ''): boolean => one === another || (/\d/.test(one) && /\d/.test(another));
  const parting = own.findIndex((piece, at) => !agree(piece, other[at]));
  const rest = other.slice(parting, parting + other.length / 2);
  const length = own.findIndex((_, skip) => rest.every((piece, at) => agree(piece, own[parting + skip + at])));
  if (parting < 0 || length <= 0) return [];
  let start = parting;
  while (start > 0 && agree(own[start - 1], own[start - 1 + length])) start -= 1;
  return range(parting - start + 1, start + length).map((end) => own.slice(0, end).join(''));
}

/** The words at which the output stops in mid-line, if it has shown them before. */
export function lastPrompt(output: string): string | undefined {
  const line = output.slice(output.lastIndexOf('\n') + 1);
  return line.trim() && output.indexOf(line) < output.length - line.length ? line : undefined;
}
