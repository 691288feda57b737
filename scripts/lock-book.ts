// Searches for the lock solver's opening book: `npm run lock-book LEVEL [PART...]`.
// A position gets an entry where some other try, played out against every code, beats the solver's own choice.
// A part is "opening", or the pegs of a first answer, such as 12. With none named, it searches them all.
import { readFileSync, writeFileSync } from 'node:fs';
import { keysOf, minBy, sum } from '../source/core/lists.ts';
import { readChoice } from '../source/core/text.ts';
import { finish } from '../source/core/work.ts';
import { clueBetween, groupsOf, pack, pegsOf, splitter, unpack } from '../source/games/crack/codes.ts';
import { LOCKS, secretsOf } from '../source/games/crack/locks.ts';
import { bookKey, searchedTry } from '../source/games/crack/search/choice.ts';
import { estimator, shortlist } from '../source/games/crack/search/estimate.ts';

const BOOK = new URL('../source/games/crack/search/book.json', import.meta.url);

/** `widths` says how many rivals are played out for the first try, the second and so on. No code may need over `most`. */
const SEARCHES = {
  easy: { widths: [5, 60, 60], most: 6 },
  normal: { widths: [3, 12], most: 7 },
  hard: { widths: [3, 3, 6], most: 7 },
  factory: { widths: [60, 60], most: 4 },
};
/** How many rivals may be played out at a position where some code needs too many tries. */
const REPAIR_WIDTH = 30;
const EFFORT = 8;

const [levelName = '', ...parts] = process.argv.slice(2);
const level = readChoice(levelName, 'level', keysOf(LOCKS));
const lock = LOCKS[level];
const { widths, most } = SEARCHES[level];

type Tries = Parameters<typeof bookKey>[0];
type Entries = [position: string, code: string][];

interface Line {
  guess: number;
  /** The solver would not find this try by itself. */
  isRival: boolean;
  codes: Int32Array;
  depth: number;
  next: Line[];
}

function totalOf({ codes, next }: Line): number {
  return codes.length + sum(next.map(totalOf));
}

/** How many codes need more tries than the most allowed. */
function overrunsOf({ codes, depth, next }: Line): number {
  return depth >= most ? codes.length : sum(next.map(overrunsOf));
}

function playOut(codes: Int32Array, depth: number, rival?: number): Line {
  const guess = rival ?? finish(searchedTry(lock, codes));
  const next = groupsOf(codes, guess, lock.dials).map((group) => playOut(group, depth + 1));
  return { guess, isRival: rival !== undefined, codes, depth, next };
}

/** The most promising tries. Those whose groups have the same sizes are taken to be mirror images. */
function rivalsFor(codes: Int32Array, width: number): number[] {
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

function improved(line: Line): Line {
  const { codes, depth } = line;
  const width = widths[depth];
  if (!width || codes.length <= lock.few) return line;
  const rivals = rivalsFor(codes, width).filter((guess) => guess !== line.guess);
  const best = rivals.reduce((lead, guess) => minBy([lead, playOut(codes, depth, guess)], totalOf), line);
  return { ...best, next: best.next.map(improved) };
}

/** Changes the latest tries that it can, as those are the quickest to play out. */
function repaired(line: Line): Line {
  if (overrunsOf(line) === 0 || line.depth >= most - 1) return line;
  const withNextRepaired = (start: Line): Line => ({ ...start, next: start.next.map(repaired) });
  let best = withNextRepaired(line);
  for (const guess of overrunsOf(best) > 0 ? rivalsFor(line.codes, REPAIR_WIDTH) : []) {
    best = minBy([best, withNextRepaired(playOut(line.codes, line.depth, guess))], overrunsOf);
    if (overrunsOf(best) === 0) break;
  }
  return best;
}

function triedOn(codes: Int32Array, guess: number): Tries[number] {
  return { code: unpack(guess, lock.dials), ...pegsOf(clueBetween(guess, codes[0] as number, lock.dials), lock.dials) };
}

function entriesOf({ guess, isRival, next }: Line, tries: Tries): Entries {
  const later = next.flatMap((line) => entriesOf(line, [...tries, triedOn(line.codes, guess)]));
  return isRival ? [[bookKey(tries), unpack(guess, lock.dials)], ...later] : later;
}

function readBook(): Record<string, Record<string, string>> {
  return JSON.parse(readFileSync(BOOK, 'utf8'));
}

/** Replaces what the book has for a position and all that follow from it. */
function store(position: string, entries: Entries): void {
  const book = readBook();
  const others = Object.entries(book[level] ?? {}).filter(([key]) => !key.startsWith(position));
  book[level] = Object.fromEntries([...others, ...entries].sort(([a], [b]) => (a < b ? -1 : 1)));
  writeFileSync(BOOK, `${JSON.stringify(book, null, 2)}\n`);
}

const isAsked = (part: string): boolean => parts.length === 0 || parts.includes(part);
const secrets = secretsOf(lock);

if (isAsked('opening')) {
  const best = minBy(rivalsFor(secrets, widths[0] as number), (guess) => {
    const total = totalOf(playOut(secrets, 0, guess));
    console.log(`${unpack(guess, lock.dials)}: ${total} tries`);
    return total;
  });
  store('', [['', unpack(best, lock.dials)]]);
}

const opening = readBook()[level]?.[''];
if (!opening) throw new Error(`The book has no opening for ${level}. Search for that part first.`);
for (const codes of groupsOf(secrets, pack(opening), lock.dials)) {
  const first = triedOn(codes, pack(opening));
  if (!isAsked(`${first.exact}${first.near}`)) continue;
  const own = playOut(codes, 1);
  const line = repaired(improved(own));
  store(bookKey([first]), entriesOf(line, [first]));
  console.log(`${bookKey([first])}: ${totalOf(own)} tries to ${totalOf(line)}; ${overrunsOf(line)} need over ${most}.`);
}
