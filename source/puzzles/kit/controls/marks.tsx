// The controls of a puzzle whose cells take marks. Its kind's list of marks decides the keys.
import type { ReactNode } from 'react';
import { cycle } from '../../../core/lists.ts';
import type { Bindings } from '../../../ui/bindings.ts';
import type { BoardModule } from '../../../ui/board.ts';
import { Table } from '../../../ui/table.tsx';
import { givensOf } from '../glance.ts';
import type { Mark } from '../marks.ts';
import { type Edit, type Grid, type Lit, type LogicState, UNDECIDED } from '../puzzle.ts';
import type { Pen } from '../strokes.ts';
import { arrangeOf, type Look, viewOf } from '../view.ts';
import { strokeCaption } from '../wording.ts';
import type { CellControls, CellOptions } from './cells.tsx';
import { useColoring } from './coloring.tsx';
import type { LogicBoardProps } from './cursor.tsx';
import { useSelection } from './selection.tsx';

type Marks = readonly [first: Mark, second: Mark];

/** A mark's own key is its symbol if that is a letter, as a cross's is, and else the first letter of its verb. */
function keysOf({ symbol, verb, key = verb.charAt(0) }: Mark): string[] {
  return /\w/.test(symbol) ? [symbol.toLowerCase()] : [key, ...(symbol === '*' ? [symbol] : [])];
}

function marking(cells: readonly number[], value: number): Edit[] {
  return cells.map((site) => ({ site, verb: 'mark', value }));
}

/**
 * A click steps through the marks, an aid first because most cells take one, and a right click toggles the mark that
 * comes last. A drag spreads the first, or from a cell that has it rubs it out, and spares the other.
 */
function steppingStroke([entry, second]: Marks, marks: Uint8Array, cells: readonly number[], by: Pen): Edit[] {
  const [usual, rare] = second.isAid ? [second.value, entry.value] : [entry.value, second.value];
  const [first = 0] = cells;
  if (by === 'right') return marking([first], marks[first] === rare ? UNDECIDED : rare);
  if (by !== 'shift' && cells.length === 1)
    return marking(cells, cycle([UNDECIDED, usual, rare], Number(marks[first]), 1));
  // With keys the cursor often starts on the mark that was just made, so they never rub out.
  const value = by !== 'shift' && marks[first] === usual ? UNDECIDED : usual;
  return second.isAid
    ? marking(
        cells.filter((cell) => marks[cell] !== rare),
        value,
      )
    : [];
}

/** A stroke from a cell that has its mark rubs that mark out. Otherwise it marks the first cell, and then only blanks. */
function paintingStroke([entry, aid]: Marks, marks: Uint8Array, cells: readonly number[], by: Pen): Edit[] {
  const start = marks[cells[0] ?? 0];
  const mark = by === 'right' || (by === 'shift' && start === aid.value) ? aid.value : entry.value;
  const [from, value] = by !== 'shift' && start === mark ? [mark, UNDECIDED] : [UNDECIDED, mark];
  return marking(
    cells.filter((cell, index) => marks[cell] === from || index === 0),
    value,
  );
}

function clickingStroke(pair: Marks, marks: Uint8Array, cells: readonly number[], by: Pen): Edit[] {
  return (cells.length === 1 && by !== 'shift' ? paintingStroke : steppingStroke)(pair, marks, cells, by);
}

export interface MarkOptions {
  /** Entries come in runs, so a drag paints them in a straight line, and the right button paints the aid. */
  paints?: boolean;
  /** Entries are as common as aids but never adjoin, so a click makes one, and the right button or a drag makes aids. */
  clicksEntry?: boolean;
}

export function useMarks<Clues extends Grid>(
  props: LogicBoardProps<Clues>,
  look: Look<Clues>,
  { paints, clicksEntry }: MarkOptions = {},
): CellControls<Clues> {
  const { clues, marks } = props.scene.state;
  const pair = look.kind.marks as Marks;
  const [entry, second] = pair;
  const givens = givensOf(look.kind, clues);
  const isFree = (cell: number): boolean => !givens[cell] && !look.kind.isBlocked?.(clues, cell);
  const changes = (edits: readonly Edit[]): Edit[] => edits.filter(({ site, value }) => marks[site] !== value);
  const editsBy = paints ? paintingStroke : clicksEntry ? clickingStroke : steppingStroke;
  const stroke: CellOptions['stroke'] = (cells, by) =>
    changes(editsBy(pair, marks, cells, by)).filter(({ site }) => isFree(site));
  const grid = useSelection(props, look, {
    stroke,
    straight: paints,
    measured: paints,
    shiftLabel: paints ? 'paint' : second.isAid ? `${second.verb}${clicksEntry ? '' : ' out'} a run` : undefined,
    start: Math.max(
      0,
      marks.findIndex((mark, cell) => mark === UNDECIDED && isFree(cell)),
    ),
  });
  const coloring = useColoring(props, look.kind, grid);
  // A lone cell that takes no mark is passed on, to be refused with the cause.
  const targets = grid.isSelecting ? grid.targets.filter(isFree) : grid.targets;
  const [shared = UNDECIDED, differing] = new Set(targets.map((cell) => grid.state.marks[cell]));
  const under = differing === undefined ? shared : UNDECIDED;
  const put = (value: number): boolean => grid.edit(changes(marking(targets, value)));
  const toggle = ({ value }: Mark): boolean => put(under === value ? UNDECIDED : value);
  // Space makes the entry, or where there are two, steps through them.
  const main = [' ', 'enter'];
  const keys: Bindings = [
    !second.isAid && {
      keys: main,
      label: 'change',
      run: () => put(cycle([UNDECIDED, entry.value, second.value], under, 1)),
    },
    { keys: [...(second.isAid ? main : []), ...keysOf(entry)], label: entry.verb, run: () => toggle(entry) },
    { keys: keysOf(second), label: second.verb, run: () => toggle(second) },
    { keys: ['backspace', 'delete'], label: 'clear', quiet: true, run: () => put(UNDECIDED) },
  ];
  const words = grid.state === props.scene.state ? undefined : strokeCaption(look.kind, grid.state);
  return { ...grid, words: grid.words ?? words, keys: coloring.palette ?? [...keys, ...grid.keys, coloring.key] };
}

/** The whole screen of a puzzle that needs no keys of its own. */
export function markScreen<Clues extends Grid>(
  look: Look<Clues>,
  options?: MarkOptions,
): Required<Pick<BoardModule<LogicState<Clues>, string, Lit>, 'Board' | 'view' | 'arrange'>> {
  function Board(props: LogicBoardProps<Clues>): ReactNode {
    const { keys, pointers, words, picture } = useMarks(props, look, options);
    return (
      <Table keys={keys} pointers={pointers} words={words}>
        {picture}
      </Table>
    );
  }
  return { Board, view: viewOf(look), arrange: arrangeOf(look) };
}
