// Decides what each cell shows and what it lies on.
import { itemAt } from '../../core/lists.ts';
import { remembered, rememberedWeakly } from '../../core/remembered.ts';
import { printable } from '../../core/text.ts';
import { bitCount, digitBit } from '../../engine/bits.ts';
import { columnOf, rowOf } from '../../engine/grid.ts';
import type { Hue, Paint, Theme } from '../../ui/theme.ts';
import { isVerdict, type Light, type Picks, WHOLE_CELL } from '../emphasis.ts';
import { type Cell, type Figure, isAllPrinted } from '../figure.ts';
import { namedCells } from '../regions.ts';
import { artOf, type Face, type Type } from './faces.ts';
import { lettered } from './lettering.ts';
import {
  bracketsOf,
  hasFramedCursor,
  hasTints,
  hueOf,
  paperOf,
  SELECTED,
  type Sight,
  TRIAL_HUE,
  WINNING_HUES,
} from './sight.ts';

/** The theme's region colors but its yellows, on which a star would be lost. */
const REGION_TINTS = [1, 0, 2, 4, 5, 7, 8, 6, 9, 10, 11, 12, 13];

/** A dot is a free cell. */
const ASCII_GROUNDS = { lit: '~', grass: ',' };

export const traitsOf = rememberedWeakly((figure: Figure) => ({
  isLabeled: figure.cells.some(({ label }) => label !== undefined),
  isAllPrinted: isAllPrinted(figure),
  named: figure.regionNames ? namedCells(figure) : undefined,
  /** Its numbers are found under covers, and not printed from the start. */
  isUncovered: figure.cells.some(({ shade }) => shade === 'covered'),
}));

/** By theme, then by type, ground and face. Nearly all of a board is the same from one key to the next. */
const drawnIn = rememberedWeakly((_: Theme) =>
  remembered((_: string) => remembered((_: Paint | undefined) => new Map<string, readonly string[]>())),
);

/** The cells of a figure as they were last drawn with nothing lit. Moving the cursor then costs only its own cell. */
const restingIn = rememberedWeakly((_: Figure): { look?: object; picks?: string; cells: (readonly string[])[] } => ({
  cells: [],
}));

/** Tells a cell's content from any other. */
function keyOf({ emblem, number, isGiven, pencil, shade, region, label, standing, ground, isRinged }: Cell): string {
  return `${emblem ?? ''} ${number ?? ''} ${isGiven ? 1 : 0} ${pencil ?? 0} ${shade ?? ''} ${region ?? ''} ${label ?? ''} ${standing ?? ''} ${ground ?? ''} ${isRinged ? 1 : 0}`;
}

function lightOf({ figure, emphasis: { lights, broken, kin } }: Sight, cell: number): Light | undefined {
  const { label, standing } = figure.cells[cell] as Cell;
  const isBroken = broken?.sites.has(cell) || (broken?.clues.has(cell) && label === undefined);
  return isBroken || standing === 'broken' ? 'wrong' : kin?.includes(cell) ? 'area' : lights.get(cell);
}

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
  const isDim = emphasis.hint !== undefined && !emphasis.lights.has(cell);
  return (isDim ? theme.dimRegion : theme.region)(itemAt(REGION_TINTS, tint));
}

export function cellPainter(sight: Sight): (cell: number) => readonly string[] {
  const { figure, emphasis, tile, theme } = sight;
  const { lattice, holds, columns, regionNames, box = Infinity } = figure;
  const { cursor, hint, proposed, broken, isWon } = emphasis;
  const { named, isUncovered, ...traits } = traitsOf(figure);
  const [tinted, isColored] = [hasTints(theme), regionNames !== undefined];
  const isLabeled = traits.isLabeled && tile.height > 1;
  const type: Type = {
    theme,
    tile,
    holds,
    columns,
    isLabeled,
    isColored,
    hasColoredNumbers: isUncovered,
    hasFramedCursor: hasFramedCursor(sight),
  };
  const isRuled = tile.gutter !== undefined && tile.every === undefined;
  // Among 256 colors a region has no dimmer shade, so there brackets must show what is lit.
  const needsBrackets = !tinted || (isColored && theme.depth < 24);
  const { chosen, sought, selected } = hint ? ({} as Picks) : emphasis;
  /** A selection takes the cursor's color, and a cursor outside it keeps only its bars. */
  const isPicked = (cell: number): boolean => !hint && (selected ? selected.has(cell) : cell === cursor);
  const colorOf = (cell: number): Hue | undefined => emphasis.colors?.get(cell)?.get(WHOLE_CELL);
  /** The pencil marks to pick out. */
  const litMarksOf = ({ pencil = 0 }: Cell): number =>
    sought === 'pairs' ? (bitCount(pencil) === 2 ? pencil : 0) : chosen ? pencil & digitBit(chosen) : 0;
  const drawn = drawnIn(theme)(JSON.stringify([tile, lattice, holds, columns, traits, isUncovered, regionNames]));

  function blankOf({ shade, ground, emblem, isProvisional, region = 0 }: Cell): [blank: string, fill?: string] {
    if (ground === 'block') return theme.depth > 0 ? [' '] : ['█', '█'];
    if (ground)
      return tinted || (emblem && ground === 'grass')
        ? [' ']
        : theme.ascii
          ? [ASCII_GROUNDS[ground], ASCII_GROUNDS[ground]]
          : ['░', '░'];
    if (shade === 'solid') return isProvisional && theme.depth === 0 ? ['▒', '▒'] : ['█', '█'];
    if (shade === 'covered') return !tinted && isRuled ? ['░', '░'] : [tinted ? ' ' : '·'];
    if (shade) return tinted ? [' '] : shade === 'inside' ? ['▒', '▒'] : ['~'];
    // Without walls, only its letter says which region a cell is in.
    if (regionNames && !tile.gutter) return [regionNames[region] ?? ' '];
    if (regionNames) return [tinted && !theme.ascii ? ' ' : '·'];
    if (lattice === 'dots' || isUncovered) return [' '];
    // No line parts the cells of a cage that lies over boxes.
    if (traits.isLabeled && figure.box) return ['·'];
    if (holds === 'digits') return [tinted || (isRuled && !theme.ascii && tile.height > 1) ? ' ' : '·'];
    return [isRuled ? ' ' : '·'];
  }

  /** A step's mark, in a cell that has yet to take it. A cover keeps its secret, so there a sign says what is under it. */
  function proposalAt(cell: number, own: Cell, light: Light): Partial<Face> | undefined {
    if (hint !== 'reason' || holds === 'digits' || light === 'wrong') return undefined;
    if (own.number !== undefined) {
      const { shade, ground, isRinged } = proposed?.cells[cell] ?? {};
      return { shade, isRinged, ...(ground === 'block' && !own.ground && { fill: '░' }) };
    }
    if (own.shade === 'covered') {
      if (own.emblem === 'flag') return undefined;
      return {
        isProposed: true,
        fill: ' ',
        ...(light === 'entry' ? { blank: '✓', emblem: undefined } : { emblem: 'mine' }),
      };
    }
    const { emblem, shade } = proposed?.cells[cell] ?? {};
    if (!emblem && !shade) return undefined;
    return {
      isProposed: true,
      standing: undefined,
      emblem,
      blank: shade === 'solid' ? '■' : shade === 'inside' ? '▒' : '~',
    };
  }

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
    if (sought && litMarksOf(own)) return washOf(cell);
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
    if (isPicked(cell)) return theme.hue;
    if (hint || number === undefined || standing === 'met') return 'gray';
    return theme.background === 'light' ? 'coal' : 'snow';
  }

  /** A region's color is never tinted over, so on it the cursor, a conclusion and a small star are solid blocks. */
  function chipOf(cell: number, { emblem, standing }: Cell, light: Light | undefined): Hue | undefined {
    if (!isColored || theme.depth === 0) return undefined;
    if (isVerdict(light)) return hueOf(light, theme);
    if (emblem === 'star' && standing === 'revealed') return 'gray';
    const picking = theme.background === 'light' ? 'coal' : 'snow';
    if (selected?.has(cell)) return picking;
    if (emblem === 'star' && !artOf(emblem, type) && (light || !hint)) return 'gold';
    return isPicked(cell) && tile.height < 3 ? picking : colorOf(cell);
  }

  function groundOf(cell: number, own: Cell, light: Light | undefined): Paint | undefined {
    if (isColored) return fieldOf(sight, cell);
    if (light === 'area' && !emphasis.kin) return washOf(cell);
    // What a hint names is green or red, and needs a quiet ground of its own color to be read on.
    const isQuiet = light !== 'basis' && holds === 'digits' && cell !== cursor;
    if (light) return theme.tint(hueOf(light, theme), isQuiet ? 'soft' : 'strong');
    return isPicked(cell) ? theme.tint(theme.hue, 'strong') : restingGround(cell, own);
  }

  /** A tint would not show behind solid ink, so the ink itself takes the color, and any marks are cut out of it. */
  function solidHue(cell: number, light: Light | undefined): Hue {
    if (light && light !== 'area') return hueOf(light, theme);
    // On a light background the accent is too near the cursor's tint.
    const isLight = theme.background === 'light';
    if (isPicked(cell)) return isLight ? 'felt' : 'gold';
    if (figure.cells[cell]?.isProvisional && !hint) return TRIAL_HUE;
    return colorOf(cell) ?? (hint && !light ? 'gray' : isLight ? 'coal' : theme.hue);
  }

  function faceOf(cell: number, own: Cell, light: Light | undefined, isOnChip: boolean): Face {
    const [blank, fill] = blankOf(own);
    const isCursor = cell === cursor;
    const hasBrackets = needsBrackets || theme.ascii;
    const lit = bracketsOf(emphasis, needsBrackets ? light : undefined, isCursor && hasBrackets);
    const brackets = !tinted && selected?.has(cell) ? (lit?.replace(']', SELECTED.charAt(1)) ?? SELECTED) : lit;
    const name = tile.gutter && named?.has(cell) && own.emblem !== 'star' ? regionNames?.[own.region ?? 0] : undefined;
    const isInMiddle = name !== undefined && tile.height === 1 && !own.emblem;
    return {
      ...own,
      blank: isInMiddle ? name : blank,
      fill,
      light,
      isCursor,
      isOnChip,
      label: isLabeled || isInMiddle ? own.label : name,
      standing: light === 'wrong' && own.number !== undefined ? 'broken' : own.standing,
      pencil: emphasis.candidates?.get(cell) ?? own.pencil,
      digits: emphasis.digits?.get(cell),
      isDim: hint === 'reason' && !light,
      isLabelBroken: broken?.clues.has(cell),
      chosen,
      litMarks: litMarksOf(own),
      isSought: sought !== undefined,
      colors: light === 'wrong' ? undefined : emphasis.colors?.get(cell),
      // Red alone would not say that a mark is wrong.
      brackets: light === 'wrong' && !needsBrackets ? `${brackets?.charAt(0) ?? ' '}!` : brackets,
      ...(isVerdict(light) && proposalAt(cell, own, light)),
    };
  }

  function draw(cell: number, own: Cell, light: Light | undefined, chip?: Hue, ground?: Paint): readonly string[] {
    const lines = lettered(type, faceOf(cell, own, light, chip !== undefined));
    if (own.shade === 'solid' && theme.depth > 0) {
      const hue = solidHue(cell, light);
      return lines.map((line) => theme.chip(hue)(printable(line).replace(/█+/g, theme.fill(hue))));
    }
    return ground ? lines.map(ground) : lines;
  }

  function cellAt(cell: number): readonly string[] {
    const own = figure.cells[cell] as Cell;
    const light = lightOf(sight, cell);
    const chip = own.ground === 'block' && theme.depth > 0 ? blockHue(cell, own, light) : chipOf(cell, own, light);
    const ground = chip ? theme.chip(chip) : groundOf(cell, own, light);
    const isOwn = own.isProvisional || cell === cursor || selected?.has(cell) || emphasis.colors?.has(cell);
    const isSpecial = light || isOwn || emphasis.digits?.has(cell) || broken?.clues.has(cell);
    if (isSpecial) return draw(cell, own, light, chip, ground);
    const content = named?.has(cell) ? `${keyOf(own)} named` : keyOf(own);
    const pencil = emphasis.candidates?.get(cell);
    const lit = chosen && own.number === chosen ? digitBit(chosen) : litMarksOf(own);
    const key = hint || lit ? `${content} ${hint} ${pencil} ${lit} ${sought}` : content;
    const known = drawn(ground);
    return known.get(key) ?? (known.set(key, draw(cell, own, light, chip, ground)).get(key) as string[]);
  }

  if (emphasis.lights.size > 0 || hint || broken || isWon || emphasis.digits?.size) return cellAt;
  const resting = restingIn(figure);
  const picks = `${chosen} ${sought} ${emphasis.colors !== undefined}`;
  if (resting.look !== drawn || resting.picks !== picks) Object.assign(resting, { look: drawn, picks, cells: [] });
  return (cell) => {
    if (cell === cursor || selected?.has(cell) || emphasis.kin?.includes(cell)) return cellAt(cell);
    resting.cells[cell] ??= cellAt(cell);
    return resting.cells[cell];
  };
}
