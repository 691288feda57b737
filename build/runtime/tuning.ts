// How V8 is set for a terminal, where the wait for each key matters more than the speed of a long run.
import v8 from 'node:v8';

/** V8 complains on the screen of a flag that it lacks, so each names the last version on which it has been tried. */
const FLAGS: readonly [flags: string, lastV8: number][] = [
  // Yoga is compiled whole and once. Optimizing it takes megabytes, and gains nothing on layouts this small.
  ['--no-wasm-lazy-compilation --no-wasm-dynamic-tiering --no-wasm-tier-up', 13],
  // Node 20 optimizes code after a few keys, and on two cores that work holds up the next ones. Later versions wait longer.
  ['--interrupt-budget=1000000', 11],
];

export function tuneForKeys(): void {
  const version = Number.parseInt(process.versions.v8, 10);
  for (const [flags, lastV8] of FLAGS) if (version <= lastV8) v8.setFlagsFromString(flags);
}
