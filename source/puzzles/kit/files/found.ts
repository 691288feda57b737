import type { OwnPuzzle } from '../../../core/game.ts';
import { attempt, Refusal, type RefusalCode } from '../../../core/refusal.ts';
import { LONGEST_INPUT, tooLong } from '../../../core/text.ts';
import { counted, grouped, sentences } from '../../../core/words.ts';
import { withMarks } from '../editing.ts';
import { startState } from '../positions.ts';
import type { Finder, Found, Grid, Kind } from '../puzzle.ts';
import { clashIn } from '../wording.ts';

/** Past the one that is wanted, a file's puzzles are counted only so far. */
const MOST_COUNTED = 1000;

/** Something that was meant as a puzzle, and why it is none. */
export function refused(line: number, message: string, code?: RefusalCode): Found<never> {
  return {
    line,
    read() {
      throw new Refusal(message, code);
    },
  };
}

export function readFound<Clues>({ line, doubt, read }: Found<Clues>): Clues {
  const { value, error, code } = attempt(read);
  if (error !== undefined) throw new Refusal(`Line ${line}: ${sentences(error, doubt)}`, code);
  return value;
}

/** A line that is too long is refused in its turn, and the finder never sees it. */
function* inLines<Clues>(finder: Finder<Clues>, text: string): Iterable<Found<Clues>> {
  const lines = text.split(/\r\n?|\n/);
  if (lines.at(-1) === '') lines.pop();
  const overlong: Found<never>[] = [];
  for (let index = lines.length - 1; index >= 0; index--) {
    if ((lines[index] as string).length <= LONGEST_INPUT) continue;
    overlong.push(refused(index + 1, tooLong('The line', LONGEST_INPUT), 'too-long'));
    lines[index] = '';
  }
  for (const found of finder.inLines(lines)) {
    while ((overlong.at(-1)?.line ?? found.line) < found.line) yield* overlong.splice(-1);
    yield found;
  }
  yield* overlong.reverse();
}

/** Every puzzle in a file or a paste. A text without any is refused. */
export function* puzzlesIn<Clues extends Grid>(
  kind: Kind<Clues>,
  finder: Finder<Clues>,
  text: string,
): Iterable<Found<Clues>> {
  let isAny = false;
  for (const found of finder.inDocument?.(text) ?? inLines(finder, text)) {
    isAny = true;
    yield found;
  }
  if (isAny) return;
  const rest = text.trim();
  // Only one plain word can have been meant as the text form. Anything else would be given a false cause.
  const isOneWord = rest.length <= LONGEST_INPUT && !/[\s,;]|:\/\//.test(rest);
  const cause = rest === '' ? 'It is empty.' : isOneWord && attempt(() => kind.read(rest)).error;
  throw new Refusal(`No puzzle was found. ${cause || finder.advice}`);
}

/** The marks that came with a puzzle, if the rules take them. */
export function marksOf<Clues extends Grid>(kind: Kind<Clues>, clues: Clues, found: Found<Clues>): string | undefined {
  const read = (): string | undefined => {
    const marks = found.marks?.() || undefined;
    if (marks) withMarks(kind, startState(kind, clues, new Uint8Array()), marks);
    return marks;
  };
  return readFound({ line: found.line, read });
}

function readToPlay<Clues extends Grid>(kind: Kind<Clues>, found: Found<Clues>): OwnPuzzle {
  const clues = readFound(found);
  const clash = found.doubt && clashIn(kind, clues);
  if (clash) throw new Refusal(`Line ${found.line}: ${sentences(clash, found.doubt)}`);
  return { puzzle: kind.write(clues), marks: marksOf(kind, clues, found) };
}

export function ownPuzzle<Clues extends Grid>(
  kind: Kind<Clues>,
  finder: Finder<Clues>,
  text: string,
  number: number,
): OwnPuzzle {
  let puzzle: OwnPuzzle | undefined;
  let count = 0;
  for (const found of puzzlesIn(kind, finder, text)) {
    if (++count === number) puzzle = readToPlay(kind, found);
    if (count > Math.max(number, MOST_COUNTED)) break;
  }
  if (puzzle === undefined) {
    throw new Refusal(`There is no puzzle ${grouped(number)}, only ${counted(count, 'puzzle')}.`, 'out-of-range');
  }
  const total = count > Math.max(number, MOST_COUNTED) ? `more than ${grouped(count - 1)}` : grouped(count);
  return { ...puzzle, notice: count > 1 ? `This is puzzle ${grouped(number)} of ${total}.` : undefined };
}
