import type { OwnPuzzle } from '../../../core/game.ts';
import { attempt, Refusal, type RefusalCode } from '../../../core/refusal.ts';
import { LONGEST_INPUT, requireText, tooLong } from '../../../core/text.ts';
import { counted, grouped, sentences } from '../../../core/words.ts';
import { withOpeningMarks } from '../editing.ts';
import { startState } from '../positions.ts';
import type { Finder, Found, Grid, Kind } from '../puzzle.ts';
import { clashIn } from '../wording.ts';
import { addressesOn } from './addresses.ts';
import { isComment } from './lines.ts';
import { continuing, MARKS } from './marks.ts';

/** Past the one that is wanted, a file's puzzles are counted only so far. */
const MOST_COUNTED = 1000;
const LABELED = /^\s*\p{L}[\p{L} ]{0,30}: +(\S+)\s*$/u;

interface MarksLine {
  line: number;
  /** It starts with what parts it from the moves before. */
  moves: string;
}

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

/** "Sudoku: 8.2.5…" is how a puzzle is copied. Whatever the words before the colon, the puzzle is what follows. */
function unlabeled<Clues extends Grid>(kind: Kind<Clues>, text: string): string {
  const [, rest] = LABELED.exec(text) ?? [];
  return rest && attempt(() => kind.read(rest)).value ? rest : text;
}

/** Both lists are in the order of their lines. */
export function* merged<Clues>(many: Iterable<Found<Clues>>, others: readonly Found<Clues>[]): Iterable<Found<Clues>> {
  let next = 0;
  for (const found of many) {
    while ((others[next]?.line ?? found.line) < found.line) yield others[next++] as Found<Clues>;
    yield found;
  }
  yield* others.slice(next);
}

/** Marks belong to the puzzle above them. */
function* withMarksBelow<Clues>(all: Iterable<Found<Clues>>, marks: readonly MarksLine[]): Iterable<Found<Clues>> {
  let above: Found<Clues> | undefined;
  let next = 0;
  function* upTo(end: number): Iterable<Found<Clues>> {
    const [first, owner] = [next, above];
    while ((marks[next]?.line ?? end) < end) next++;
    const own = marks.slice(first, next);
    const joined = (): string =>
      [owner?.marks?.(), ...own.map(({ moves }) => moves)]
        .join('')
        .split(';')
        .map((move) => move.trim())
        .filter(Boolean)
        .join('; ');
    if (owner) yield own.length > 0 ? { ...owner, marks: joined } : owner;
    else if (own[0]) yield refused(own[0].line, 'These marks have no puzzle above them.');
  }
  for (const found of all) {
    yield* upTo(found.line);
    above = found;
  }
  yield* upTo(Infinity);
}

/** The finder never sees a line that is too long, an address or a line of marks. */
function inLines<Clues extends Grid>(kind: Kind<Clues>, finder: Finder<Clues>, text: string): Iterable<Found<Clues>> {
  const written = text.split(/\r\n?|\n/);
  if (written.at(-1) === '') written.pop();
  const [apart, marks]: [Found<Clues>[], MarksLine[]] = [[], []];
  const lines = written.map((whole, index) => {
    const line = index + 1;
    if (whole.length > LONGEST_INPUT) {
      apart.push(refused(line, tooLong('The line', LONGEST_INPUT), 'too-long'));
      return '';
    }
    const above = marks.at(-1);
    const more = above?.line === index && !MARKS.test(whole) ? continuing(kind, above.moves, whole) : undefined;
    if (more !== undefined) {
      marks.push({ line, moves: more });
      return '';
    }
    const [before = '', ...moves] = isComment(whole) ? [whole] : whole.split(MARKS);
    if (moves.length > 0) marks.push({ line, moves: `;${moves.join(';')}` });
    const addresses = addressesOn(kind, finder, before, line);
    apart.push(...addresses);
    return addresses.length > 0 ? '' : unlabeled(kind, before);
  });
  const all = merged(finder.inLines(lines), apart);
  return marks.length > 0 ? withMarksBelow(all, marks) : all;
}

/** Every puzzle in a file or a paste. A text without any is refused. */
export function* puzzlesIn<Clues extends Grid>(
  kind: Kind<Clues>,
  finder: Finder<Clues>,
  text: string,
): Iterable<Found<Clues>> {
  requireText(text);
  let isAny = false;
  for (const found of finder.inDocument?.(text) ?? inLines(kind, finder, text)) {
    isAny = true;
    yield found;
  }
  if (isAny) return;
  const rest = text.trim();
  // The kind's own reader is asked for the cause only if the text is one word. For anything else its cause would
  // mislead.
  const isOneWord = rest.length <= LONGEST_INPUT && !/[\s,;]|:\/\//.test(rest);
  const cause = rest === '' ? 'It is empty.' : isOneWord && attempt(() => kind.read(rest)).error;
  throw new Refusal(`No puzzle was found. ${cause || finder.advice}`, 'not-found');
}

/** The marks that came with a puzzle, if the rules take them. */
export function marksOf<Clues extends Grid>(kind: Kind<Clues>, clues: Clues, found: Found<Clues>): string | undefined {
  const read = (): string | undefined => {
    const marks = found.marks?.() || undefined;
    if (marks) withOpeningMarks(kind, startState(kind, clues, new Uint8Array()), marks);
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
