// Random play against the built program, with real files: npm run soak -- [events] [seed]
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import seedrandom from 'seedrandom';
import { PUZZLES } from '../source/catalog.ts';
import { range } from '../source/core/lists.ts';
import { between, pick, shuffle } from '../source/core/random.ts';
import { DOWN, LEFT, RIGHT, shift, UP } from '../test/support/keys.ts';
import { PROGRAM, run } from '../test/support/program.ts';
import { randomEvent } from '../test/support/random-play.ts';
import { Probe } from './probe.ts';
import { type Press, ROUTES, WAY_OUT } from './soak-routes.ts';

const [wanted = '1000000', seed = 'soak'] = process.argv.slice(2);
const STAGES = 10;
/** Few enough that the arcade never takes them for an unmarked paste. */
const VISIT = 200;
/** The boards' keys that `randomEvent` lacks, and their share of the events. */
const BOARD_KEYS = [...'ioqvw[]R=|_*', ...[UP, DOWN, LEFT, RIGHT].map(shift)];
const BOARD_SHARE = 0.1;
/** Program Check runs what it is pointed at, so where it may be reached no key can name a folder outside the soak's own. */
const PATH_KEYS = ['/', '.'];
/** A route that has not arrived once in so many visits no longer fits the screens. */
const FAIR_TRIES = 10;

const random = seedrandom(seed);
// The arcade prints into its working folder. A run that fails leaves this one to be looked at.
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'puzzle-arcade-soak-'));
process.chdir(scratch);
console.log(`Working in ${scratch}`);
const env = { PUZZLE_ARCADE_HOME: path.join(scratch, 'home') };
const probe = new Probe([PROGRAM], 80, 24, env);
await probe.frame('quit');

const press: Press = async (keys) => {
  probe.send(keys);
  // Esc drops the keys that wait behind long work, so nothing follows until the arcade has taken everything.
  do await probe.quiet();
  while (probe.isBusy);
  return probe.output;
};

const tallies = ROUTES.map((route) => ({ route, visits: 0, reached: new Set<string>() }));
const trips = shuffle(
  random,
  tallies.flatMap((tally) => tally.route.listings.map((listing) => ({ tally, listing }))),
);
let visits = 0;
for (const stage of range(STAGES, 1)) {
  for (; visits * VISIT < (stage * Number(wanted)) / STAGES; visits++) {
    const { tally, listing } = trips[visits % trips.length] as (typeof trips)[number];
    const { name, sign, follow } = tally.route;
    probe.resize(between(random, 80, 130), between(random, 25, 45));
    tally.visits++;
    if ((await follow(press, listing, random)).includes(sign)) tally.reached.add(listing.name);
    const events = range(VISIT).map(() => (random() < BOARD_SHARE ? pick(random, BOARD_KEYS) : randomEvent(random)));
    const meant = PUZZLES.includes(listing) ? events : events.filter((event) => !PATH_KEYS.includes(event));
    const last = await press(meant.join(''));
    // The menu names a key that it cannot use, which shows that it is back and has taken everything.
    const marker = String.fromCodePoint(0x100 + (visits % 0x30));
    probe.send(WAY_OUT + marker);
    await probe.frame(`"${marker}" does nothing`).catch((cause) => {
      throw new Error(`Visit ${visits}, to ${listing.name} for ${name}, ended: ${last.slice(-2000)}`, { cause });
    });
  }
  const seconds = (performance.now() - probe.started) / 1000;
  console.log(`${visits * VISIT} events in ${seconds.toFixed(0)} s: ${(probe.status('VmRSS') / 1024).toFixed(0)} MB`);
}

const { exitCode } = await probe.close();
const { stderr, lines } = run(['history', '--json'], { env });
const files = fs.readdirSync(env.PUZZLE_ARCADE_HOME, { recursive: true }).map(String);
const damaged = files.filter((name) => name.startsWith('damaged'));
for (const { route, visits, reached } of tallies)
  console.log(`${route.name}: reached in ${reached.size} of ${route.listings.length} entries, in ${visits} visits`);
console.log(`${lines.length} games finished, and ${files.length} files and folders stored.`);
if (exitCode !== 0 || stderr || damaged.length > 0) throw new Error(`Exit status ${exitCode}. ${stderr} ${damaged}`);
const lost = tallies.filter(({ visits, reached }) => visits >= FAIR_TRIES && reached.size === 0);
if (lost.length > 0) throw new Error(`Never reached: ${lost.map(({ route }) => route.name).join(', ')}.`);
fs.rmSync(scratch, { recursive: true });
