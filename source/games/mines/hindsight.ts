import { counted, listed, sentences } from '../../core/words.ts';
import { cellName } from '../../logic/cells.ts';
import { NO, UNDECIDED, YES } from '../../logic/puzzle.ts';
import { type Clues, type View, viewOf } from './clues.ts';
import { numbersOf, WHOLE_FIELD } from './deductions.ts';
import { Field } from './field.ts';
import type { Board } from './play.ts';
import { findingsUntil, neededForLast } from './steps.ts';
import type { Ranked } from './techniques.ts';

/** How many cells the search for another layout may try. */
const BUDGET = 200_000;

const MOST_NAMED = 3;

/** A cell, and the numbers that prove its mark, the nearest in the argument first. */
interface Proof {
  cell: number;
  numbers: readonly number[];
  counts: boolean;
}

/** What the numbers said just before a mine was opened. Flags are left out, as they may be wrong. */
export interface Hindsight {
  /** Whether every layout that fits the view has a mine there. Absent if the search could not tell. */
  couldBeKnown?: boolean;
  /** Absent if the techniques do not reach it. */
  mine?: Proof;
  safe?: Proof;
}

/** Whether some layout fits the view with a place safe. It tries the true layout first, which fits nearly everywhere. */
function canBeSafe(view: View, layout: Uint8Array, cell: number): boolean | undefined {
  const field = Field.of(view);
  const shown = field.marks.slice();
  const numbersAround = (place: number): number[] =>
    Array.from(field.steps, (step) => place + step).filter((other) => shown[other] === NO);
  // Cells that share a number come together, so that a dead end shows early.
  const order = new Set<number>();
  for (const seed of [field.placeOf(cell), ...field.placesWhere((place) => shown[place] === UNDECIDED)]) {
    if (order.has(seed) || (order.size > 0 && numbersAround(seed).length === 0)) continue;
    const group = new Set([seed]);
    for (const place of group) {
      order.add(place);
      for (const number of numbersAround(place)) for (const other of field.placesIn(number)) group.add(other);
    }
  }
  const cells = Array.from(order, (place) => ({ place, numbers: numbersAround(place) }));
  let tries = 0;
  function fitsFrom(index: number): boolean {
    if (field.minesLeft < 0 || field.minesLeft > field.hiddenCount || ++tries > BUDGET) return false;
    const next = cells[index];
    if (!next) return true;
    const marks = index === 0 ? [NO] : layout[field.cellAt(next.place)] === YES ? [YES, NO] : [NO, YES];
    return marks.some((mark) => {
      field.mark(next.place, mark);
      const fits =
        next.numbers.every((number) => field.need(number) >= 0 && field.need(number) <= field.room(number)) &&
        fitsFrom(index + 1);
      field.unmark(next.place);
      return fits;
    });
  }
  return fitsFrom(0) || (tries > BUDGET ? undefined : false);
}

/** Without a cell, it proves the first safe one. */
function proofOf(view: View, cell?: number): Proof | undefined {
  const field = Field.of(view);
  const isWanted = ({ mark, places }: Ranked): boolean =>
    cell === undefined ? mark === NO : places.includes(field.placeOf(cell));
  const needed = neededForLast(field, findingsUntil(field, isWanted));
  const last = needed.at(-1);
  if (!last || !isWanted(last)) return undefined;
  return {
    cell: cell ?? field.cellAt(last.places[0] as number),
    numbers: Array.from(new Set(needed.flatMap(numbersOf).reverse()), (place) => field.cellAt(place)),
    counts: needed.some(({ center }) => center === WHOLE_FIELD),
  };
}

const known = new WeakMap<Uint8Array, Hindsight>();

export function hindsight({ clues, marks }: Board, opened: number): Hindsight {
  const remembered = known.get(marks);
  if (remembered) return remembered;
  const view = viewOf({ clues, marks: marks.map((mark, cell) => (mark === NO && cell !== opened ? NO : UNDECIDED)) });
  const mine = proofOf(view, opened);
  const isInDoubt = !mine && canBeSafe(view, clues.layout, opened);
  const result = { couldBeKnown: isInDoubt === undefined ? undefined : !isInDoubt, mine, safe: proofOf(view) };
  known.set(marks, result);
  return result;
}

function grounds(clues: Clues, { numbers, counts }: Proof): string {
  const named = numbers.slice(0, numbers.length > MOST_NAMED ? 1 : MOST_NAMED);
  const parts = named.map((cell) => `the ${clues.numbers[cell]} at ${cellName(clues, cell)}`);
  if (numbers.length > named.length) parts.push(counted(numbers.length - named.length, 'other number'));
  return listed(counts ? [...parts, 'the count of mines'] : parts, 'and');
}

export function lossInWords(lost: Board, opened: number): string {
  const { clues } = lost;
  const { couldBeKnown, mine, safe } = hindsight(lost, opened);
  return sentences(
    `${cellName(clues, opened)} was a mine.`,
    couldBeKnown && `That could have been known, from ${mine ? grounds(clues, mine) : 'all that was on view'}.`,
    couldBeKnown === false && 'That could not have been known yet.',
    safe && `${cellName(clues, safe.cell)} was sure to be safe, by ${grounds(clues, safe)}.`,
  );
}
