import fs from 'node:fs';
import { minBy } from '../source/core/lists.ts';

const MOST_TRIES = 6;
const MOST_STOLEN = 0.01;
const TICK_MS = 10;

/** The time that the host has kept this virtual machine waiting for a core. */
function stolenMs(): number {
  return TICK_MS * Number(fs.readFileSync('/proc/stat', 'utf8').split(/\s+/)[8]);
}

/** Repeats a round while the host takes time from it, and gives the least disturbed. The results play no part in the choice. */
export async function undisturbed<Result>(round: () => Promise<Result>): Promise<Result> {
  const tries: { result: Result; stolen: number }[] = [];
  while (tries.length < MOST_TRIES && tries.every(({ stolen }) => stolen > MOST_STOLEN)) {
    const [start, before] = [performance.now(), stolenMs()];
    const result = await round();
    tries.push({ result, stolen: (stolenMs() - before) / (performance.now() - start) });
  }
  const { result, stolen } = minBy(tries, (each) => each.stolen);
  if (stolen > MOST_STOLEN) console.error(`The host took ${(100 * stolen).toFixed(1)}% of the next row's time.`);
  return result;
}
