// Searches for the lock solver's opening book: `npm run lock-book [LEVEL...]`.
// A position gets an entry where some other try, played out against every code, beats the solver's own choice.
import { readFileSync, writeFileSync } from 'node:fs';
import { keysOf, minBy, sum } from '../source/core/lists.ts';
import { readChoice } from '../source/core/text.ts';
import { finish } from '../source/core/work.ts';
import { clueBetween, groupsOf, pegsOf, splitter, unpack } from '../source/games/crack/codes.ts';
import { LOCKS, type Lock, secretsOf } from '../source/games/crack/locks.ts';
import { bookKey, searchedTry } from '../source/games/crack/search/choice.ts';
import { estimator, shortlist } from '../source/games/crack/search/estimate.ts';

const BOOK = new URL('../source/games/crack/search/book.json', import.meta.url);

/** `widths` says how many rivals are played out for the first try, the second and so on. No code may need over `most`. */
const SEARCHES = {
  easy: { widths: [5, 60, 60], most: 6 },
  normal: { widths: [3, 12], most: 7 },
  hard: { widths: [3, 10], most: 7 },
  factory: { widths: [60, 60], most: 4 },
};
/** How many rivals are played out at any later position where some code needs too many tries. */
const REPAIR_WIDTH = 60;
const OVERRUN_PENALTY = 4;
const EFFORT = 8;

type Search = (typeof SEARCHES)['easy'] & { lock: Lock };
type Tries = Parameters<typeof bookKey>[0];

interface Line {
  guess: number;
  codes: Int32Array;
  next: Line[];
  total: number;
  /** How many codes need more tries than the most allowed. */
  overruns: number;
}

function lineOf(search: Search, codes: Int32Array, guess: number, next: Line[], depth: number): Line {
  const total = codes.length + sum(next.map((line) => line.total));
  const overruns = depth >= search.most ? codes.length : sum(next.map((line) => line.overruns));
  return { guess, codes, next, total, overruns };
}

function playOut(
  search: Search,
  codes: Int32Array,
  depth: number,
  guess = finish(searchedTry(search.lock, codes)),
): Line {
  const next = groupsOf(codes, guess, search.lock.dials).map((group) => playOut(search, group, depth + 1));
  return lineOf(search, codes, guess, next, depth);
}

/** The most promising tries. Those whose groups have the same sizes are taken to be mirror images. */
function rivalsFor({ lock }: Search, codes: Int32Array, width: number): number[] {
  const split = splitter(codes, lock.dials);
  const estimate = estimator(codes, lock.dials, codes.length);
  const rivals = new Map<string, number>();
  for (const guess of finish(shortlist(lock, codes, estimate, codes.length > 30_000 ? 1 : EFFORT))) {
    const sizes = split(guess).join();
    if (!rivals.has(sizes)) rivals.set(sizes, guess);
    if (rivals.size === width) break;
  }
  return [...rivals.values()];
}

function improve(search: Search, line: Line, tries: Tries, book: Record<string, string>): Line {
  const { lock, widths } = search;
  const { codes } = line;
  const depth = tries.length;
  const isRepair = depth >= widths.length && line.overruns > 0 && codes.length > 2;
  const width = isRepair ? REPAIR_WIDTH : codes.length > lock.few ? widths[depth] : undefined;
  if (!width) return line;

  let best = line;
  for (const guess of rivalsFor(search, codes, width)) {
    const rival = guess === line.guess ? line : playOut(search, codes, depth, guess);
    best = minBy([best, rival], ({ total, overruns }) => total + overruns * (isRepair ? OVERRUN_PENALTY : 0));
  }
  const code = unpack(best.guess, lock.dials);
  if (best !== line || depth === 0) book[bookKey(tries)] = code;
  if (depth < 2) console.log(`${lock.level} ${bookKey(tries)}: ${code}, ${line.total} to ${best.total}`);

  const next = best.next.map((branch) => {
    const pegs = pegsOf(clueBetween(best.guess, branch.codes[0] as number, lock.dials), lock.dials);
    return improve(search, branch, [...tries, { code, ...pegs }], book);
  });
  return lineOf(search, codes, best.guess, next, depth);
}

const asked = process.argv.slice(2).map((level) => readChoice(level, 'level', keysOf(LOCKS)));
for (const level of asked.length > 0 ? asked : keysOf(LOCKS)) {
  const search = { ...SEARCHES[level], lock: LOCKS[level] };
  const codes = secretsOf(search.lock);
  const book = {};
  const opening = playOut(search, codes, 0, rivalsFor(search, codes, 1)[0]);
  const { total, overruns } = improve(search, opening, [], book);
  writeFileSync(BOOK, `${JSON.stringify({ ...JSON.parse(readFileSync(BOOK, 'utf8')), [level]: book }, null, 2)}\n`);
  console.log(`${level}: ${total} tries for ${codes.length} codes, of which ${overruns} need over ${search.most}.`);
}
