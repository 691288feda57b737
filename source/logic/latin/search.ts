import { pick, type Random } from '../../core/random.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Work } from '../../core/work.ts';
import { bitCount, digitBit, digitsIn, lowestBit } from '../bits.ts';
import { settle } from './settle.ts';
import { copyOf, keepOnly, optionsAt, place, type Sheet } from './sheet.ts';

const TRIES_BETWEEN_PAUSES = 256;
const MOST_TRIES = 600_000;

/** The empty cell with the fewest options for each time that it has led to a dead end, or -1 if there is none. */
function tightestCell({ options }: Sheet, deadEnds: readonly number[]): number {
  let [best, fewest] = [-1, Number.POSITIVE_INFINITY];
  for (let cell = 0; cell < options.length; cell++) {
    if (options[cell] === 0) continue;
    const score = bitCount(options[cell] as number) / (deadEnds[cell] as number);
    if (score < fewest) {
      best = cell;
      fewest = score;
    }
  }
  return best;
}

/** Finds up to `wanted` solutions by trial, using up the sheet. With `random`, digits are tried in a random order. */
export function* solutionsOf(start: Sheet, wanted: number, random?: Random): Work<Uint8Array[]> {
  const solutions: Uint8Array[] = [];
  const deadEnds = start.options.map(() => 1);
  const waiting = settle(start) ? [start] : [];
  for (let tries = 1; solutions.length < wanted; tries++) {
    const sheet = waiting.pop();
    if (!sheet) break;
    if (tries > MOST_TRIES) throw new Refusal('This puzzle is too hard to search for its solutions.', 'too-long');
    if (tries % TRIES_BETWEEN_PAUSES === 0) yield;
    const cell = tightestCell(sheet, deadEnds);
    if (cell < 0) {
      solutions.push(Uint8Array.from(sheet.digits));
      continue;
    }
    const options = optionsAt(sheet, cell);
    const digit = random ? pick(random, digitsIn(options)) : lowestBit(options) + 1;
    const trial = copyOf(sheet);
    keepOnly(sheet, cell, ~digitBit(digit));
    place(trial, cell, digit);
    for (const branch of [sheet, trial]) {
      if (settle(branch)) waiting.push(branch);
      else deadEnds[cell] = (deadEnds[cell] as number) + 1;
    }
  }
  return solutions;
}
