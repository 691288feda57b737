// The loop is the outline of a patch of the squares between cell centers. Squares join and leave the patch at random,
// and changes that lose pearls are mostly refused. Where reasoning sticks even with every pearl, that part is redrawn.
import { range } from '../../core/lists.ts';
import { type Random, shuffle } from '../../core/random.ts';
import { holds } from '../../engine/box.ts';
import type { Draft } from '../../engine/deal.ts';
import type { Grid } from '../../engine/grid.ts';
import { EITHER, type Options } from '../../engine/model.ts';
import { Patch } from '../../engine/patch.ts';
import { spaceOf } from '../../engine/space.ts';
import { type Arm, armsIn, pearlSite } from './arms.ts';
import { BLACK, type Clues, WHITE } from './text.ts';

/** `kept` is the share of pearls that stay even if they are not needed. */
const LEVEL_SPECS: Readonly<Record<string, Grid & { ownSteps: number; kept: number }>> = {
  easy: { columns: 6, rows: 6, ownSteps: 1, kept: 0.3 },
  normal: { columns: 8, rows: 8, ownSteps: 3, kept: 0.1 },
  hard: { columns: 10, rows: 10, ownSteps: 2, kept: 0 },
  expert: { columns: 12, rows: 10, ownSteps: 3, kept: 0 },
};
const TRIES_A_SQUARE = 36;
/** What a cell on the loop is worth, by its pearl. A loss of 1 is accepted about one time in three. */
const WORTH = [1.2, 5.5, 2.4];
const MOST_REDRAWINGS = 6;
/** The loop passes at least this share of the cells, and each color has at least this share of the pearls. */
const LEAST_COVER = 0.75;
const LEAST_OF_A_COLOR = 0.22;
/** Each half of the board has at least this share of the pearls, rounded down. */
const LEAST_IN_A_HALF = 0.35;
/** The widths and heights of blocks that always have a pearl. */
const NEVER_BARE = [
  [4, 4],
  [7, 3],
  [3, 7],
  [11, 2],
] as const;

const [UP, RIGHT, DOWN, LEFT] = [1, 2, 4, 8];
const [ACROSS, UPRIGHT] = [LEFT | RIGHT, UP | DOWN];

class Loop {
  readonly #patch: Patch;
  /** For each cell, the ways by which the loop leaves it. */
  readonly #ways: Uint8Array;

  constructor(readonly grid: Grid) {
    this.#patch = new Patch({ rows: grid.rows - 1, columns: grid.columns - 1 });
    this.#ways = new Uint8Array(grid.rows * grid.columns);
    this.#outline(this.#patch.places.findIndex((place) => this.#patch.inside[place]));
  }

  get cover(): number {
    return this.#ways.filter(Boolean).length / this.#ways.length;
  }

  pearlAt(cell: number): number {
    const [ways, { columns }] = [this.#ways, this.grid];
    const own = ways[cell];
    if (!own) return 0;
    if (own === ACROSS || own === UPRIGHT) {
      const step = own === ACROSS ? 1 : columns;
      return ways[cell - step] === own && ways[cell + step] === own ? 0 : WHITE;
    }
    const isLong =
      ways[cell + (own & RIGHT ? 1 : -1)] === ACROSS && ways[cell + (own & DOWN ? columns : -columns)] === UPRIGHT;
    return isLong ? BLACK : 0;
  }

  /** The links that show a pearl to be obeyed: a black one's legs, or the way through a white one and one turn beside it. */
  obeyingAt(arms: readonly Arm[]): number[] {
    const isLine = ({ way }: Arm, cell: number): boolean => Boolean((this.#ways[cell] as number) & (1 << way));
    const taken = arms.filter((arm) => isLine(arm, arm.cell));
    const turning = taken.find((arm) => !isLine(arm, arm.ahead[0]));
    return [...taken.map(({ near }) => near), ...(turning ? [turning] : taken).map(({ far }) => far)];
  }

  /** The cell at a square's top left corner. */
  cellOf(square: number): number {
    return square + Math.floor(square / (this.grid.columns - 1));
  }

  wander(squares: readonly number[], random: Random): void {
    const { columns } = this.grid;
    const near = [0, 1, -1, 2, -columns, 1 - columns, ...range(4, columns - 1), 2 * columns, 2 * columns + 1];
    const worthRound = (corner: number): number => {
      let worth = 0;
      for (let at = 0; at < near.length; at++) {
        const cell = corner + (near[at] as number);
        if (cell >= 0 && cell < this.#ways.length && this.#ways[cell]) worth += WORTH[this.pearlAt(cell)] as number;
      }
      return worth;
    };
    for (let tries = TRIES_A_SQUARE * squares.length; tries > 0; tries--) {
      const square = squares[Math.floor(random() * squares.length)] as number;
      const place = this.#patch.places[square] as number;
      if (!this.#patch.canFlip(place)) continue;
      const before = worthRound(this.cellOf(square));
      this.#outline(square);
      if (random() < Math.exp(worthRound(this.cellOf(square)) - before)) this.#patch.flip(place);
      else this.#outline(square);
    }
  }

  /** Draws the sides of a square that were not on the loop, and erases those that were. */
  #outline(square: number): void {
    const [ways, cell, { columns }] = [this.#ways, this.cellOf(square), this.grid];
    (ways[cell] as number) ^= RIGHT | DOWN;
    (ways[cell + 1] as number) ^= LEFT | DOWN;
    (ways[cell + columns] as number) ^= RIGHT | UP;
    (ways[cell + columns + 1] as number) ^= LEFT | UP;
  }
}

/** Both colors are well shown, each half of the board has its share of the pearls, and no large block is bare. */
export function isWellSet(clues: Clues): boolean {
  const { rows, columns, pearls } = clues;
  const cells = range(pearls.length).filter((cell) => pearls[cell]);
  const countIn = (left: number, top: number, width: number, height: number): number => {
    const box = { top, left, bottom: top + height - 1, right: left + width - 1 };
    return cells.filter((cell) => holds(clues, box, cell)).length;
  };
  const isShared = (part: number, least: number): boolean => Math.min(part, cells.length - part) >= least;
  const hasBare = ([width, height]: readonly [number, number]): boolean =>
    range(rows - height + 1).some((top) =>
      range(columns - width + 1).some((left) => !countIn(left, top, width, height)),
    );
  const halves = [countIn(0, 0, columns / 2, rows), countIn(0, 0, columns, rows / 2)];
  return (
    isShared(cells.filter((cell) => pearls[cell] === BLACK).length, LEAST_OF_A_COLOR * cells.length) &&
    halves.every((half) => isShared(half, Math.floor(LEAST_IN_A_HALF * cells.length))) &&
    !NEVER_BARE.some(hasBare)
  );
}

export function draftFor(level: string, random: Random): Draft<Clues> {
  const { rows, columns, ownSteps, kept } = LEVEL_SPECS[level] as (typeof LEVEL_SPECS)[string];
  const space = spaceOf({ rows, columns });
  const loop = new Loop(space);
  const squares = range((rows - 1) * (columns - 1));
  const isUnsettled = (square: number, stuck: Options): boolean =>
    [0, 1, columns, columns + 1].some((step) =>
      space.around(loop.cellOf(square) + step).some((link) => stuck[link] === EITHER),
    );

  function drafted(redrawn: readonly number[], redrawings: number): Draft<Clues> {
    loop.wander(redrawn, random);
    while (loop.cover < LEAST_COVER) loop.wander(squares, random);
    const pearls = space.cells.map((cell) => loop.pearlAt(cell));
    const spare = shuffle(
      random,
      space.cells.filter((cell) => pearls[cell] && random() >= kept),
    );
    return {
      clues: { rows, columns, pearls },
      ownSteps,
      isGood: isWellSet,
      spare: {
        groups: spare.map((cell) => [pearlSite(space, cell)]),
        subjectOf: (site) => loop.obeyingAt(armsIn(space)[site - pearlSite(space, 0)] as Arm[]),
        without: (gone) => ({
          rows,
          columns,
          pearls: pearls.map((pearl, cell) => (gone.has(pearlSite(space, cell)) ? 0 : pearl)),
        }),
      },
      // A loop that came close to the level is worth thinning in another order.
      changed: ({ stuck, ownSteps: needed }) =>
        redrawings < MOST_REDRAWINGS && (stuck || needed >= ownSteps - 1)
          ? drafted(stuck ? squares.filter((square) => isUnsettled(square, stuck)) : [], redrawings + 1)
          : undefined,
    };
  }
  return drafted(squares, 0);
}
