// Decides what each cell lies on.
import { itemAt } from '../../core/lists.ts';
import { columnOf, rowOf } from '../../engine/grid.ts';
import type { Hue, Paint } from '../../ui/theme.ts';
import { isVerdict, type Light, WHOLE_CELL } from '../emphasis.ts';
import type { Cell } from '../figure.ts';
import { artOf } from './faces.ts';
import {
  accentOf,
  hasLines,
  hueOf,
  litMarksOf,
  picksIn,
  type Sight,
  TRIAL_HUE,
  traitsOf,
  WINNING_HUES,
} from './sight.ts';

/** The theme's region colors but its yellows, on which a star would be lost. */
export const REGION_TINTS = [1, 0, 2, 4, 5, 7, 8, 6, 9, 10, 11, 12, 13];

/** The color of a cell's region, side of the loop, light or grass, which it shares with the gutters round it. */
export function fieldOf({ figure, emphasis, theme }: Sight, cell: number): Paint | undefined {
  const { region, shade, ground, color } = figure.cells[cell] as Cell;
  // A hint's own gold says where to look, so light pales to gray.
  if (ground === 'lit') return emphasis.hint ? theme.tint('gray', 'soft') : theme.tint('gold', 'strong');
  if (ground === 'grass') return theme.tint('green', emphasis.hint ? 'faint' : 'soft');
  if (shade && emphasis.celebrated?.has(cell) === false) return undefined;
  if (shade === 'inside') return theme.tint(emphasis.isWon ? 'teal' : 'gold', 'soft');
  if (shade === 'outside') return theme.tint('violet', 'faint');
  const tint = color ?? (figure.regionNames && region);
  if (tint === undefined) return undefined;
  // On a light background the player's colors are much like the regions'.
  const isDim = emphasis.hint ? !emphasis.lights.has(cell) : theme.background === 'light' && emphasis.colors?.size;
  return (isDim ? theme.dimRegion : theme.region)(itemAt(REGION_TINTS, tint));
}

/** Cages that have no room for a frame lie on a faint ground, which shows where the board ends. */
export function paperOf({ figure, tile, theme }: Sight): Paint | undefined {
  return figure.lattice === 'ruled' && figure.holds === 'digits' && !tile.framed
    ? theme.tint('gray', 'faint')
    : undefined;
}

interface GroundPainter {
  blockHue(cell: number, own: Cell, light: Light | undefined): Hue;
  chipOf(cell: number, own: Cell, light: Light | undefined): Hue | undefined;
  groundOf(cell: number, own: Cell, light: Light | undefined): Paint | undefined;
  solidHue(cell: number, light: Light | undefined): Hue;
}

export function groundPainter(sight: Sight): GroundPainter {
  const { figure, emphasis, tile, theme } = sight;
  const { lattice, holds, box = Infinity } = figure;
  const { cursor, hint, isWon } = emphasis;
  const [traits, picks] = [traitsOf(figure), picksIn(emphasis)];
  const { chosen, sought, selected } = picks;
  const accent = accentOf(sight);
  const [isRuled, isColored] = [hasLines(tile), figure.regionNames !== undefined];
  /** A selection takes the cursor's color, and a cursor outside it keeps only its bars. */
  const isPicked = (cell: number): boolean => !hint && (selected ? selected.has(cell) : cell === cursor);
  const colorOf = (cell: number): Hue | undefined => emphasis.colors?.get(cell)?.get(WHOLE_CELL);

  /** Gold for many cells at once. Where no lines part them, it is checkered, or their pencil marks would run together. */
  function washOf(cell: number): Paint {
    const isPaler = lattice === 'boxes' && !isRuled && (rowOf(figure, cell) + columnOf(figure, cell)) % 2 === 1;
    return theme.tint('gold', isPaler ? 'faint' : 'soft');
  }

  function restingGround(cell: number, own: Cell): Paint | undefined {
    const [row, column] = [rowOf(figure, cell), columnOf(figure, cell)];
    if (own.shade === 'covered')
      return theme.tint('gray', !tile.gutter && (row + column) % 2 === 1 ? 'strong' : 'soft');
    const color = colorOf(cell);
    if (color) return theme.tint(color, 'strong');
    if (own.ground) return fieldOf(sight, cell);
    if (isWon && (holds === 'digits' || traits.isAllPrinted))
      return theme.tint(itemAt(WINNING_HUES, row + column), 'soft');
    if (isWon && figure.edges && lattice === 'ruled') return theme.tint(itemAt(WINNING_HUES, row + column), 'faint');
    if (chosen && own.number === chosen) return theme.tint('gold', 'strong');
    if (sought && litMarksOf(picks, own)) return washOf(cell);
    // A filled cell stands out from the pencil marks round it by its ground.
    if (holds === 'digits' && own.number && !hint) return theme.tint('gray', lattice === 'open' ? 'strong' : 'soft');
    if (lattice === 'open') return theme.tint('gray', hint ? 'faint' : 'soft');
    if (own.isGiven && own.emblem) return theme.tint('gray', hint ? 'faint' : 'soft');
    // Where there is no room for lines, a checkerboard keeps cells or boxes apart.
    if (!tile.gutter && traits.isAllPrinted) return (row + column) % 2 === 0 ? theme.tint('gray', 'faint') : undefined;
    const isChecked =
      lattice === 'boxes'
        ? !isRuled && (row + column) % 2 === 0
        : tile.gutter?.rows === 0 && (Math.floor(row / box) + Math.floor(column / box)) % 2 === 0;
    return isChecked ? theme.tint('gray', 'faint') : (fieldOf(sight, cell) ?? paperOf(sight));
  }

  /** A number that is still to be met stands out among the other blocks. */
  function blockHue(cell: number, { number, standing }: Cell, light: Light | undefined): Hue {
    if (light) return hueOf(light, theme);
    if (isPicked(cell)) return accent;
    if (hint || number === undefined || standing === 'met') return 'gray';
    return theme.background === 'light' ? 'coal' : 'snow';
  }

  /** A region's color is never tinted over, so on it the cursor, a conclusion and a small star are solid blocks. */
  function chipOf(cell: number, { emblem, standing }: Cell, light: Light | undefined): Hue | undefined {
    if (!isColored || theme.depth === 0) return undefined;
    if (isVerdict(light)) return hueOf(light, theme);
    if (emblem === 'star' && standing === 'revealed') return 'gray';
    const picking = theme.background === 'light' ? 'coal' : 'snow';
    if (emblem === 'star' && !artOf(emblem, sight) && (light || !hint)) return 'gold';
    return isPicked(cell) && !selected && tile.height < 3 ? picking : colorOf(cell);
  }

  function groundOf(cell: number, own: Cell, light: Light | undefined): Paint | undefined {
    if (isColored) return fieldOf(sight, cell);
    if (selected?.has(cell)) return theme.tint(accent, 'strong');
    if (light === 'area' && !emphasis.kin) return washOf(cell);
    // What a hint names is green or red, and needs a quiet ground of its own color to be read on.
    const isQuiet = light !== 'basis' && holds === 'digits' && cell !== cursor;
    if (light) return theme.tint(hueOf(light, theme), isQuiet ? 'soft' : 'strong');
    return isPicked(cell) ? theme.tint(accent, 'strong') : restingGround(cell, own);
  }

  /** A tint would not show behind solid ink, so the ink itself takes the color, and any marks are cut out of it. */
  function solidHue(cell: number, light: Light | undefined): Hue {
    if (light && light !== 'area') return hueOf(light, theme);
    // On a light background the accent is too near the cursor's tint.
    const isLight = theme.background === 'light';
    if (isPicked(cell)) return isLight ? 'felt' : 'gold';
    if (figure.cells[cell]?.isProvisional && !hint) return TRIAL_HUE;
    return colorOf(cell) ?? (hint && !light ? 'gray' : isLight ? 'coal' : accent);
  }

  return { blockHue, chipOf, groundOf, solidHue };
}
