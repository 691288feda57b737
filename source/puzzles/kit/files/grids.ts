import { clamp, itemAt } from '../../../core/lists.ts';
import { attempt, Refusal } from '../../../core/refusal.ts';
import { grouped } from '../../../core/words.ts';
import type { Found } from '../puzzle.ts';
import { acrossStrayGaps, FEWEST_ROWS, gridsInBlock, type Rows, runsOf, withoutRules, wrongSize } from './blocks.ts';
import { type Cells, type Drawing, withDrawn } from './drawing.ts';
import { holdsRow, withoutMargins, withSureEdges } from './edges.ts';
import { refused } from './found.ts';
import { isComment } from './lines.ts';
import { isEmpty, type Row } from './placing.ts';
import { formOf, partOn, ruleAsCells, type Shape } from './rows.ts';
import { refusingScreens, screensIn } from './screens.ts';

/** Rows are held until it is known where their grids begin. */
const MOST_ROWS = 200_000;

interface LineReader<Clues> extends Shape {
  /** The puzzles that are written whole on a line, if any. Such a line is no row. */
  onOneLine(text: string, line: number): readonly Found<Clues>[];
}

export interface GridReader<Clues> extends LineReader<Clues> {
  /** Why a cell cannot be read, if it cannot. Rows and columns count from 0. */
  faultIn(cell: string, row: number, column: number, cells: Cells): string | undefined;
  /** The grid has the right size, and no frame, labels or faulty cell. */
  read(cells: Cells): Clues;
  /** Empty cells round the clues change nothing. */
  ignoresMargins?: boolean;
  /** The marks that its cells hold besides the clues, as moves. */
  marksIn?(cells: Cells): string;
  /** For the arcade's own screen, where its cells are not all that there is to read. `read` is the above, checked. */
  onScreen?(drawing: Drawing, read: (cells: Cells) => Clues): Clues;
}

function firstFault<Clues>(reader: GridReader<Clues>, cells: Cells): { row: number; fault: string } | undefined {
  for (const [row, own] of cells.entries()) {
    for (const [column, cell] of own.entries()) {
      const fault = reader.faultIn(cell, row, column, cells);
      if (fault) return { row, fault };
    }
  }
  return undefined;
}

/** Reads cells that were not found among lines, and so have not been checked. */
export function readCells<Clues>(reader: GridReader<Clues>, cells: Cells): Clues {
  const [rows, columns] = [cells.length, cells[0]?.length ?? 0];
  const isSized = [rows, columns].every((side) => side === clamp(side, ...reader.sides));
  const fits = isSized && (rows === columns || !reader.isSquare);
  const fault = fits ? firstFault(reader, cells)?.fault : wrongSize(rows, columns, reader);
  if (fault) throw new Refusal(fault);
  return reader.read(cells);
}

/** A faulty cell is reported on its own line. */
function readBy<Clues>(reader: GridReader<Clues>, found: Found<Rows>): Found<Clues> {
  const cellsOf = (rows: Rows): Cells => rows.map(({ cells }) => cells);
  const rows = attempt(found.read).value ?? [];
  const faulty = firstFault(reader, cellsOf(rows));
  if (faulty) return refused(itemAt(rows, faulty.row).line, faulty.fault);
  const { marksIn } = reader;
  return { ...found, read: () => reader.read(cellsOf(found.read())), marks: marksIn && (() => marksIn(cellsOf(rows))) };
}

/** Hands each block of rows between two titles to `inBlock`. */
function* inBlocks<Clues>(
  lines: readonly string[],
  reader: LineReader<Clues>,
  inBlock: (rows: Rows) => Iterable<Found<Clues>>,
): Iterable<Found<Clues>> {
  let rows: Row[] = [];
  let after: Row['after'];
  /** The last line that had anything but a rule on it: a row, or else the index of some words. */
  let last: Row | number | undefined;
  let isApart = false;
  let refusedLine = 0;
  function* endBlock(): Iterable<Found<Clues>> {
    if (rows.length === 0) return;
    for (const found of withSureEdges(rows, reader, inBlock)) {
      // A row among words is beside both halves of the grid that it parts.
      if (found.line !== refusedLine) yield found;
      refusedLine = found.line;
    }
    rows = [];
  }
  const compare = (row: Row, index: number): void => {
    if (holdsRow(itemAt(lines, index), row.cells.length, reader))
      row.beside = [...(row.beside ?? []), { line: index + 1, isApart }];
  };
  for (const [index, text] of lines.entries()) {
    const whole = text === '' ? [] : reader.onOneLine(text, index + 1);
    const part = whole.length > 0 ? 'words' : text === '' ? 'gap' : partOn(text, reader);
    const cells = part === 'rule' ? ruleAsCells(text, reader) : typeof part === 'string' ? undefined : part;
    if (whole.length > 0) last = undefined;
    else if (part === 'words' || (part === 'gap' && isComment(text.trim()))) {
      if (typeof last === 'object') compare(last, index);
      [last, isApart] = [index, false];
    } else if (part === 'gap') isApart = true;
    if (part === 'words') {
      yield* endBlock();
      yield* whole;
    } else if (!cells) {
      after = after === 'gap' || part === 'gap' ? 'gap' : 'rule';
    } else {
      const row: Row = { line: index + 1, cells, after, mayBeRule: part === 'rule', form: formOf(text, cells) };
      if (typeof last === 'number') compare(row, last);
      [last, isApart] = [row, false];
      if (rows.push(row) > MOST_ROWS) {
        throw new Refusal(`Line ${index + 1}: The limit is ${grouped(MOST_ROWS)} rows of cells together.`, 'too-long');
      }
      after = undefined;
    }
  }
  yield* endBlock();
}

/** Finds grids among titles, labels, frames, rules and blank lines, as they are typed or as spreadsheets save them. */
export function gridsIn<Clues>(lines: readonly string[], reader: GridReader<Clues>): Iterable<Found<Clues>> {
  const read = (cells: Cells): Clues => readCells(reader, cells);
  // A square's sides already decide, and a faulty one is better named than passed over for another reading.
  const shape = reader.isSquare ? reader : { ...reader, accepts: (cells: Cells) => !attempt(() => read(cells)).error };
  const screens = screensIn(lines, (drawing) => reader.onScreen?.(drawing, read) ?? read(drawing.cells));
  return withDrawn(lines, screens, (rest) =>
    inBlocks(rest, reader, function* (rows) {
      const mayHaveMargins = !reader.isSquare && !reader.ignoresMargins;
      for (const found of gridsInBlock(rows, shape))
        yield readBy(reader, mayHaveMargins ? withoutMargins(found, lines, shape) : found);
    }),
  );
}

/** For a grid with clues in its margins, which look like labels. Blank lines part the grids, and `read` gets each as it is written. */
export function marginedGridsIn<Clues>(
  lines: readonly string[],
  reader: LineReader<Clues> & Pick<GridReader<Clues>, 'read'>,
): Iterable<Found<Clues>> {
  return refusingScreens(lines, (rest) =>
    inBlocks(rest, reader, (rows) => {
      const hasDashes = rows.some(({ mayBeRule, cells }) => !mayBeRule && cells.includes('-'));
      const kept = withoutRules(rows, ({ mayBeRule = false }) => mayBeRule && !hasDashes);
      return runsOf(
        acrossStrayGaps(kept, () => true),
        ({ after }) => after === 'gap',
      )
        .filter((run) => run.filter((row) => !isEmpty(row)).length >= FEWEST_ROWS)
        .map((run) => ({ line: itemAt(run, 0).line, read: () => reader.read(run.map(({ cells }) => cells)) }));
    }),
  );
}
