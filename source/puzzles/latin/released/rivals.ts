// The second solutions that a deal has met. All its drafts are of one solution, so the same few turn up again and again.
// Each is kept as the cells in which it differs. It fits any puzzle that has none of those given, and no other clues.
import { digitBit } from '../../../engine/bits.ts';
import { UNWRITTEN } from '../../../engine/model.ts';
import type { Workings } from './workings.ts';

/** One that differs in more cells seldom fits again. */
const MOST_CELLS = 16;

function areEmpty(cells: readonly number[], options: readonly number[]): boolean {
  for (let at = 0; at < cells.length; at++) if (!((options[cells[at] as number] as number) & UNWRITTEN)) return false;
  return true;
}

export class Rivals {
  /** For each cell, those that differ there. */
  readonly #at: (number[][] | undefined)[];

  constructor(private readonly solution: Uint8Array) {
    this.#at = new Array(solution.length);
  }

  add({ options }: Workings): void {
    const cells: number[] = [];
    for (let cell = 0; cell < options.length; cell++)
      if (options[cell] !== digitBit(this.solution[cell] as number)) cells.push(cell);
    if (cells.length > MOST_CELLS) return;
    for (const cell of cells) {
      this.#at[cell] ??= [];
      this.#at[cell].push(cells);
    }
  }

  /** Whether one fits some workings from which the givens of these cells were cut. */
  areLetIn(cells: readonly number[], { options }: Workings): boolean {
    for (const cell of cells) {
      const rivals = this.#at[cell];
      if (rivals) for (const rival of rivals) if (areEmpty(rival, options)) return true;
    }
    return false;
  }
}
