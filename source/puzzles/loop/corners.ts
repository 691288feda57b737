// What passes through a corner, which solvers also call sectors.
//
// A number and a dot are the same kind of thing: a ring of four edges with a known total, two or none for a dot. Each
// two edges that follow one another in the ring are a corner of some cell, and a number and a dot share one such corner.
// So what either proves of its count there, the other can use. A ring can be drawn in 16 ways, each a bit here, and
// every fact keeps some of them.
import { range } from '../../core/lists.ts';
import { bitCount, bitsIn, lowestBit } from '../../engine/bits.ts';
import { EITHER, NO, type Options, type Rule, type Why, YES } from '../../engine/model.ts';
import { OUTSIDE, type Space } from '../../engine/space.ts';
import { type Known, type Ring, toldAtDot, toldAtNumber } from './corner-words.ts';
import { ANY_AT_CORNER, cornerSite, numberIn, numberSite, ONE_AT_CORNER } from './numbers.ts';

const PLACES = range(8);
const EVERY_PLACE = 0xff;
const DIAGONALS = [
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
] as const;

function waysWhere(holds: (lines: number) => boolean): number {
  return range(16).reduce((ways, lines) => ways | (Number(holds(lines)) << lines), 0);
}

/** The option that a place has when a ring is drawn with these lines. A dot goes round a corner the other way from its cell. */
function optionAt(place: number, lines: number, isDot: boolean): number {
  if (place < 4) return (lines >> place) & 1 ? YES : NO;
  const [first, second] = [(lines >> (place - 4)) & 1, (lines >> ((place + 1) % 4)) & 1];
  return 1 << (isDot ? 2 * first + second : first + 2 * second);
}

interface Tables {
  /** At 16 × place + options, the ways that those options allow. */
  ways: Int32Array;
  /** For the low byte of some ways, and then for the high one, the options that they leave each place, in four bits each. */
  left: Int32Array;
}

function tablesFor(isDot: boolean): Tables {
  const left = new Int32Array(512);
  for (let at = 0; at < left.length; at++) {
    const byte = at & 255;
    if (byte === 0) continue;
    const lines = 8 * (at >> 8) + lowestBit(byte);
    left[at] = left[at - (byte & -byte)] as number;
    for (const place of PLACES) (left[at] as number) |= optionAt(place, lines, isDot) << (4 * place);
  }
  const allowedBy = (at: number): number => waysWhere((lines) => (optionAt(at >> 4, lines, isDot) & at & 15) !== 0);
  return { ways: Int32Array.from(range(128), allowedBy), left };
}

const [ROUND_A_CELL, ROUND_A_DOT] = [tablesFor(false), tablesFor(true)];
const WITH_TOTAL = Int32Array.from(range(5), (total) => waysWhere((lines) => bitCount(lines) === total));
const ALL_WAYS = 0xffff;

function optionsLeft({ left }: Tables, place: number, ways: number): number {
  return (((left[ways & 255] as number) | (left[256 + (ways >> 8)] as number)) >> (4 * place)) & 15;
}

/** For a blank cell, and then for each number. */
const AT_A_CORNER_OF = [ANY_AT_CORNER, ...Array.from(WITH_TOTAL, (ways) => optionsLeft(ROUND_A_CELL, 4, ways))];

function isOpen(sites: readonly number[], options: Options): boolean {
  for (let place = 0; place < 4; place++)
    if (sites[place] !== OUTSIDE && options[sites[place] as number] === EITHER) return true;
  return false;
}

/** Unless it `tellsSides` apart, it concludes only how many lines a corner has. */
export function throughCorners(space: Space, technique: string, tellsSides = false): Rule {
  const rings = [
    ...space.cells.map((cell): Ring => {
      const corners = range(4, cornerSite(space, cell, 0));
      return { center: cell, sites: [...space.around(cell), ...corners], cells: corners.map(() => cell) };
    }),
    ...space.corners.map((dot): Ring => {
      const cells = DIAGONALS.map(([x, y]) => space.beside(dot, x, y));
      const corners = cells.map((cell, at) => (cell === OUTSIDE ? cell : cornerSite(space, cell, (at + 2) % 4)));
      return { center: dot, sites: [...space.around(dot), ...corners], cells };
    }),
  ];

  /** That a 3 has a line at each corner, or a 1 no more than one, needs no step. */
  function knownAt({ sites, cells }: Ring, options: Options, place: number): number {
    const known = options[sites[place] as number] as number;
    return place < 4
      ? known
      : known & (AT_A_CORNER_OF[numberIn(space, options, cells[place - 4] as number) + 1] as number);
  }

  /** The ways that a ring's total, the frame and what is known of some of its places allow. `places` are bits. */
  function waysOf(ring: Ring, options: Options, places: number): number {
    const { center, sites } = ring;
    const isCell = space.isCell(center);
    const table = (isCell ? ROUND_A_CELL : ROUND_A_DOT).ways;
    let ways = isCell
      ? (WITH_TOTAL[numberIn(space, options, center)] as number)
      : (WITH_TOTAL[0] as number) | (WITH_TOTAL[2] as number);
    for (let place = 0; place < 8; place++) {
      if (sites[place] === OUTSIDE) ways &= place < 4 ? (table[16 * place + NO] as number) : ALL_WAYS;
      else if ((places >> place) & 1) ways &= table[16 * place + knownAt(ring, options, place)] as number;
    }
    return ways;
  }

  /** Finds the fewest facts that leave only ways among `allowed`. Corners are dropped first, as each takes a link. */
  function why(ring: Ring, options: Options, allowed: number, concluded?: Known): Why {
    let places = EVERY_PLACE;
    for (const place of PLACES.toReversed())
      if ((waysOf(ring, options, places ^ (1 << place)) & ~allowed) === 0) places ^= 1 << place;
    const used = bitsIn(places);
    const known = used.map((place) => ({ place, left: knownAt(ring, options, place) }));
    const tell = space.isCell(ring.center) ? toldAtNumber : toldAtDot;
    return { facts: used.map((place) => ring.sites[place] as number), ...tell(space, options, ring, known, concluded) };
  }

  const explaining = (ring: Ring, options: Options, allowed: number, concluded?: Known) => (): Why =>
    why(ring, options, allowed, concluded);
  const explainingFault = (ring: Ring, options: Options) => (): Why => {
    const told = why(ring, options, 0);
    return { ...told, because: `${told.because}, and no way of drawing fits that` };
  };

  return {
    technique,
    isQuick: true,
    coveredBy: tellsSides ? undefined : 'paired sides',
    parts: rings.map(({ sites, cells }) =>
      [...new Set([...sites, ...cells.map((cell) => (cell === OUTSIDE ? cell : numberSite(space, cell)))])].filter(
        (site) => site !== OUTSIDE,
      ),
    ),
    look(part, options, found) {
      const ring = rings[part] as Ring;
      const { center, sites, cells } = ring;
      if (space.isCell(center) && numberIn(space, options, center) < 0) return;
      // Most of a board is settled, and then the plain rules have said all there is.
      if (!isOpen(sites, options)) return;
      const tables = space.isCell(center) ? ROUND_A_CELL : ROUND_A_DOT;
      const ways = waysOf(ring, options, EVERY_PLACE);
      if (ways === 0) return found.broken(explainingFault(ring, options));
      let open = 0;
      let allowed = ALL_WAYS;
      for (let place = 0; place < 4; place++) {
        const edge = sites[place] as number;
        if (edge === OUTSIDE || options[edge] !== EITHER) continue;
        const left = optionsLeft(tables, place, ways);
        if (left === EITHER) open |= 1 << place;
        else found.enter(edge, left);
        allowed &= tables.ways[16 * place + left] as number;
      }
      if (allowed !== ALL_WAYS) return void found.step(explaining(ring, options, allowed));
      // A corner with a side decided tells no more than its sides do, and that of a blank cell leads nowhere.
      for (let place = 4; place < 8; place++) {
        const both = (1 << (place - 4)) | (1 << ((place + 1) % 4));
        if ((open & both) !== both || numberIn(space, options, cells[place - 4] as number) < 0) continue;
        const exact = optionsLeft(tables, place, ways);
        const known = knownAt(ring, options, place);
        const left = tellsSides || !(exact & ONE_AT_CORNER) ? exact : (exact | ONE_AT_CORNER) & known;
        if (left === known) continue;
        found.ruleOut(sites[place] as number, ANY_AT_CORNER & ~left);
        found.step(explaining(ring, options, tables.ways[16 * place + left] as number, { place, left }));
      }
    },
  };
}
