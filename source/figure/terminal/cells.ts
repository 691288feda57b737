// Decides what each cell shows.
import { remembered, rememberedWeakly } from '../../core/remembered.ts';
import { printable } from '../../core/text.ts';
import { digitBit } from '../../engine/bits.ts';
import type { Hue, Paint, Theme } from '../../ui/theme.ts';
import { isVerdict, type Light } from '../emphasis.ts';
import type { Cell, Figure } from '../figure.ts';
import type { Face, Type } from './faces.ts';
import { groundPainter } from './grounds.ts';
import { lettered } from './lettering.ts';
import {
  accentOf,
  bracketsOf,
  hasFramedCursor,
  hasLines,
  hasTints,
  litMarksOf,
  picksIn,
  SELECTED,
  type Sight,
  traitsOf,
} from './sight.ts';

/** These grounds cannot be dots, since a dot stands for a free cell. */
const ASCII_GROUNDS = { lit: '~', grass: ',' };

/** By theme, then by type, ground and face. Nearly all of a board is the same from one key to the next. */
const drawnIn = rememberedWeakly((_: Theme) =>
  remembered((_: string) => remembered((_: Paint | undefined) => new Map<string, readonly string[]>())),
);

/** The cells of a figure as they were last drawn with nothing lit. Moving the cursor then costs only its own cell. */
const restingIn = rememberedWeakly((_: Figure): { look?: object; lighting?: string; cells: (readonly string[])[] } => ({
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

export function cellPainter(sight: Sight): (cell: number) => readonly string[] {
  const { figure, emphasis, tile, theme } = sight;
  const { lattice, holds, columns, regionNames } = figure;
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
  const isRuled = hasLines(tile);
  const { blockHue, chipOf, groundOf, solidHue } = groundPainter(sight);
  // Among 256 colors a region has no dimmer shade, so there brackets must show what is lit.
  const needsBrackets = !tinted || (isColored && theme.depth < 24);
  const picks = picksIn(emphasis);
  const { chosen, sought, selected } = picks;
  const drawn = drawnIn(theme)(
    JSON.stringify([tile, lattice, holds, columns, traits, isUncovered, regionNames, accentOf(sight)]),
  );

  const pencilAt = (cell: number): number | undefined => emphasis.candidates?.get(cell) ?? figure.cells[cell]?.pencil;
  const canHairline = tile.every !== undefined && tile.height > 1 && tinted && !theme.ascii;
  const isHairlined = (cell: number): boolean =>
    canHairline && (cell + 1) % Number(tile.every) !== 0 && Boolean(pencilAt(cell) && pencilAt(cell + 1));

  function blankOf({ shade, ground, emblem, isProvisional, region = -1 }: Cell): [blank: string, fill?: string] {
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
    if (regionNames && !tile.gutter) return [regionNames[region] ?? '·'];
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

  function faceOf(cell: number, own: Cell, light: Light | undefined, isOnChip: boolean): Face {
    const [blank, fill] = blankOf(own);
    const isCursor = cell === cursor;
    const hasBrackets = needsBrackets || theme.ascii;
    const lit = bracketsOf(emphasis, needsBrackets ? light : undefined, isCursor && hasBrackets);
    // A selection has no tint of its own on a region's color.
    const brackets =
      (!tinted || isColored) && selected?.has(cell) ? (lit?.replace(']', SELECTED.charAt(1)) ?? SELECTED) : lit;
    const colors = light === 'wrong' ? undefined : emphasis.colors?.get(cell);
    // A region's letter moves to the corner, clear of a color's initial.
    const isNamed = tile.gutter ? named?.has(cell) : colors && !own.emblem && tile.width > 2;
    const name = isNamed && own.emblem !== 'star' ? regionNames?.[own.region ?? -1] : undefined;
    const isInMiddle = name !== undefined && tile.height === 1 && !own.emblem && !colors;
    return {
      ...own,
      blank: isInMiddle ? name : name === blank ? ' ' : blank,
      fill,
      light,
      isCursor,
      isOnChip,
      label: isLabeled || isInMiddle ? own.label : name,
      standing: light === 'wrong' && own.number !== undefined ? 'broken' : own.standing,
      pencil: pencilAt(cell),
      isHairlined: isHairlined(cell),
      digits: emphasis.digits?.get(cell),
      isDim: hint === 'reason' && !light,
      isLabelBroken: broken?.clues.has(cell),
      chosen,
      litMarks: litMarksOf(picks, own),
      isSought: sought !== undefined,
      colors,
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
    const isSpecial = (light && hint) || isOwn || emphasis.digits?.has(cell) || broken?.clues.has(cell);
    if (isSpecial) return draw(cell, own, light, chip, ground);
    const content = keyOf(own) + (named?.has(cell) ? ' named' : isHairlined(cell) ? ' hairlined' : '');
    const pencil = emphasis.candidates?.get(cell);
    const lit = chosen && own.number === chosen ? digitBit(chosen) : litMarksOf(picks, own);
    const key =
      hint || lit || light ? `${content} ${hint} ${pencil} ${lit} ${sought} ${light} ${!emphasis.kin}` : content;
    const known = drawn(ground);
    return known.get(key) ?? (known.set(key, draw(cell, own, light, chip, ground)).get(key) as string[]);
  }

  if (emphasis.lights.size > 0 || hint || isWon || emphasis.digits?.size) return cellAt;
  const resting = restingIn(figure);
  const lighting = `${chosen} ${sought} ${emphasis.colors !== undefined}`;
  if (resting.look !== drawn || resting.lighting !== lighting)
    Object.assign(resting, { look: drawn, lighting, cells: [] });
  return (cell) => {
    const isBroken = broken !== undefined && (broken.sites.has(cell) || broken.clues.has(cell));
    if (isBroken || cell === cursor || selected?.has(cell) || emphasis.kin?.includes(cell)) return cellAt(cell);
    resting.cells[cell] ??= cellAt(cell);
    return resting.cells[cell];
  };
}
