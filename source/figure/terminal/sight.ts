// What the parts of the painter share: what they are given, and what each light looks like.
import { rememberedWeakly } from '../../core/remembered.ts';
import { bitCount, digitBit } from '../../engine/bits.ts';
import type { Grid, Line } from '../../engine/grid.ts';
import { spaceOf } from '../../engine/space.ts';
import type { Tile } from '../../ui/grid/layout.ts';
import type { Hue, Paint, Theme } from '../../ui/theme.ts';
import { type Emphasis, type Light, NOTE_COLORS, type Picks } from '../emphasis.ts';
import { type Cell, type Figure, isAllPrinted } from '../figure.ts';
import { namedCells } from '../regions.ts';

export interface Sight {
  figure: Figure;
  emphasis: Emphasis;
  tile: Tile;
  theme: Theme;
}

export const plain: Paint = (text) => text;

export const traitsOf = rememberedWeakly((figure: Figure) => ({
  isLabeled: figure.cells.some(({ label }) => label !== undefined),
  isAllPrinted: isAllPrinted(figure),
  named: figure.regionNames ? namedCells(figure) : undefined,
  /** Its numbers are found under covers, and not printed from the start. */
  isUncovered: figure.cells.some(({ shade }) => shade === 'covered'),
}));

/** A line parts each cell from the next. */
export function hasLines({ gutter, every }: Pick<Tile, 'gutter' | 'every'>): boolean {
  return gutter !== undefined && every === undefined;
}

/** The player's own highlights are hidden while a hint shows. */
export function picksIn(emphasis: Emphasis): Picks {
  return emphasis.hint ? {} : emphasis;
}

/** The set of a cell's pencil marks to pick out. */
export function litMarksOf({ chosen, sought }: Picks, { pencil = 0 }: Cell): number {
  if (sought === 'pairs') return bitCount(pencil) === 2 ? pencil : 0;
  return chosen ? pencil & digitBit(chosen) : 0;
}

export function hasTints({ depth }: Theme): boolean {
  return depth >= 8;
}

/** A large emblem leaves little of its cell to show the cursor in. Where lines carry no meaning, those round it do. */
export function hasFramedCursor({ figure: { lattice, edges, holds }, theme }: Sight): boolean {
  return lattice === 'ruled' && holds === 'marks' && edges !== undefined && hasTints(theme) && !theme.ascii;
}

export function hueOf(light: Light, theme: Theme): Hue {
  return ({ area: 'gold', basis: theme.evidence, entry: 'green', exclusion: 'red', wrong: 'red' } as const)[light];
}

/** The color of the cursor, a selection and a fill. It gives way to the player's colors, where it is one of them. */
export function accentOf({ emphasis, theme }: Sight): Hue {
  return emphasis.colors?.size && NOTE_COLORS.some((color) => color === theme.hue) ? 'blue' : theme.hue;
}

/** No puzzle has it as its accent, and no hint lights with it. */
export const TRIAL_HUE: Hue = 'pink';

/** The hues that a finished board takes, in diagonal bands. */
export const WINNING_HUES: readonly Hue[] = ['green', 'teal', 'blue', 'violet', 'blue', 'teal'];

const BRACKETS: Readonly<Record<Light, string>> = {
  area: '::',
  basis: '()',
  entry: '{}',
  exclusion: '//',
  wrong: '!!',
};

export const SELECTED = '++';

/** What stands on both sides of a site where no tint can light it. Once there is a reason, marks all over its area would bury it. */
export function bracketsOf({ hint, kin }: Emphasis, light: Light | undefined, isCursor: boolean): string | undefined {
  const marks = light && (light !== 'area' || hint === 'nudge' || kin) ? BRACKETS[light] : undefined;
  return isCursor ? `[${marks?.charAt(1) ?? ']'}` : marks;
}

/** The row and the column that a site lies in. An edge lies in only one, and a corner in none. */
export function linesThrough(grid: Grid, site: number): Line[] {
  const space = spaceOf(grid);
  const lines: Line[] = [
    { axis: 'row', index: (space.yOf(site) - 1) / 2 },
    { axis: 'column', index: (space.xOf(site) - 1) / 2 },
  ];
  return lines.filter(({ index }) => Number.isInteger(index));
}
