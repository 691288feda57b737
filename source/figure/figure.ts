// A board as plain data: what is on it, and nothing about how it is drawn. Cells and edges are the sites of its Space.
import type { Grid } from '../engine/grid.ts';
import type { Hue } from '../ui/palettes.ts';

export type Emblem = 'sun' | 'moon' | 'star' | 'cross' | 'flag' | 'mine' | 'bulb' | 'tent' | 'tree';

/**
 * A clue is `met` or `broken`. A mark is `implied` if the player never made it but it follows at a glance, and
 * `revealed` if it shows only because the game is over.
 */
type Standing = 'met' | 'broken' | 'implied' | 'revealed';

export interface Cell {
  emblem?: Emblem;
  number?: number;
  /** It is printed, and was not entered. */
  isGiven?: boolean;
  /** Among centers, its number stands on land. */
  isIsland?: boolean;
  /** The player has drawn a ring round its number. */
  isRinged?: boolean;
  /** A set of digits, with bit 0 for the digit 1. */
  pencil?: number;
  /** Filled in, not yet opened, or on one side of a loop. */
  shade?: 'solid' | 'covered' | 'inside' | 'outside';
  /** What lies under any mark or number: a block that takes no mark, a bulb's light, or grass, where no tent stands. */
  ground?: 'block' | 'lit' | 'grass';
  /** Among centers: a disc that the line passes under, such as a pearl, with the number on it if there is one. */
  disc?: 'black' | 'white';
  /** Among centers: the color of the band that the line lies on. */
  band?: Hue;
  /** A wall parts cells of different regions. */
  region?: number;
  /** Cells that belong together have one color, by its number. No wall follows from it. */
  color?: number;
  /** Small print for the top left corner, such as a cage's `12×`. */
  label?: string;
  standing?: Standing;
  /** Its marks were made after a checkpoint. */
  isProvisional?: boolean;
}

export interface Edge {
  /** A wall is printed. A line and a cross are the player's. */
  stroke?: 'wall' | 'line' | 'double' | 'cross';
  /** Among centers, how many cells on the link ends, to the right or down. The default is the next one. */
  span?: number;
  /** Among centers, the player has noted that it takes no second line. */
  isLimited?: boolean;
  hue?: Hue;
  /** One character. `<` and `>` read from the cell above or on the left, and are turned to suit the edge. */
  sign?: string;
  standing?: Standing;
  isProvisional?: boolean;
}

export interface Clue {
  number: number;
  standing?: Standing;
}

export type Margin = 'left' | 'top' | 'right' | 'bottom';

export interface Figure extends Grid {
  /**
   * Lines between all cells, lines that matter only round boxes, a dot at each corner, or cells that stand apart.
   * Among `centers`, a line on an edge crosses it, from one cell to the next.
   */
  lattice: 'ruled' | 'boxes' | 'dots' | 'open' | 'centers';
  /** A heavier line follows each so many cells. */
  box?: number;
  /** For boxes that are less high than wide. */
  boxHeight?: number;
  /** What cells must have room for: a digit up to `columns` or its pencil marks, a printed number, or only marks. */
  holds: 'digits' | 'numbers' | 'marks';
  cells: readonly Cell[];
  /** By site. Those with nothing on them may be left out. */
  edges?: ReadonlyMap<number, Edge>;
  /** By region. Regions with names are colored and lettered. */
  regionNames?: readonly string[];
  /** What a solver must be told that the board does not show, such as "2 stars". */
  terms?: string;
  /** The clues on the left and at the top can be clicked: they are the spots `row` and `column`, by their line's index. */
  hasLiveMargins?: boolean;
  /** For each row or column, its clues in reading order. */
  margins?: Partial<Record<Margin, readonly (readonly Clue[])[]>>;
}

/** Marks then go on numbers, and not in empty cells. */
export function isAllPrinted({ holds, cells }: Figure): boolean {
  return holds === 'numbers' && cells.every(({ number, isGiven }) => isGiven && number !== undefined);
}
