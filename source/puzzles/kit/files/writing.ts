import type { WrittenOut } from '../../../core/game.ts';
import { chunks } from '../../../core/lists.ts';
import { boxEdits, markingsOf } from '../boxes.ts';
import { editFor, hasPencil } from '../marks.ts';
import { writeEdits } from '../moves.ts';
import { startState, withEdits } from '../positions.ts';
import type { Edit, Finder, Grid, Kind, LogicState } from '../puzzle.ts';
import { addressOf } from './addresses.ts';

/** So many stay far within the limit on a line. */
const MOVES_A_LINE = 200;

/** The edits that lead from the start to a position. */
function editsTo<Clues extends Grid>(kind: Kind<Clues>, state: LogicState<Clues>): Edit[] {
  const { clues, solution, marks, notes, ruledOut } = state;
  const start = startState(kind, clues, solution);
  const sites = [...marks.keys()];
  const boxes = markingsOf(
    kind,
    state,
    sites.filter((site) => marks[site] !== start.marks[site]),
  ).flatMap(({ box }) => (box ? boxEdits(clues, box) : []));
  const having = (verb: Edit['verb'], values: Uint16Array): Edit[] =>
    sites.flatMap((site) => (values[site] ? { site, verb, value: values[site] } : []));
  const partials = kind.marks.flatMap((mark) =>
    sites.flatMap((site) =>
      mark.rulesOut && (Number(ruledOut[site]) & mark.rulesOut) === mark.rulesOut ? editFor(site, mark) : [],
    ),
  );
  // Ruling a digit out changes the notes, so they come after it.
  const first = hasPencil(kind) ? [...having('not', ruledOut), ...having('note', notes)] : [...boxes, ...partials];
  const made = withEdits(kind, start, first).marks;
  const rest = sites.flatMap((site): Edit | [] =>
    marks[site] === made[site] ? [] : { site, verb: 'mark', value: Number(marks[site]) },
  );
  // Marks of one sort that are written together make runs.
  return [...first, ...(hasPencil(kind) ? rest : rest.sort((one, other) => one.value - other.value))];
}

export function writtenOut<Clues extends Grid>(
  kind: Kind<Clues>,
  finder: Finder<Clues>,
  state: LogicState<Clues>,
): WrittenOut {
  const moves = writeEdits(kind, state.clues, editsTo(kind, state)).split('; ').filter(Boolean);
  return {
    puzzle: kind.write(state.clues),
    marks: chunks(moves, MOVES_A_LINE).map((line) => `Marks: ${line.join('; ')}`),
    address: addressOf(finder, state.clues),
  };
}
