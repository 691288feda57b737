// What one cell shows, and in what ink. It depends on nothing but its arguments, so that cells alike are drawn once.
import { digitBit } from '../../engine/bits.ts';
import type { Tile } from '../../ui/grid/layout.ts';
import type { Hue, Paint, Theme } from '../../ui/theme.ts';
import { type CellColors, type DigitLight, type Light, WHOLE_CELL } from '../emphasis.ts';
import type { Cell, Emblem, Figure } from '../figure.ts';
import { blockDigit, digitOf, LARGE, largeDigit, pencilLines, SMALL } from './glyphs.ts';
import { numberInk } from './numbers.ts';
import { hasTints, hueOf, plain, TRIAL_HUE } from './sight.ts';

/** What all the cells of a picture have in common. */
export interface Type extends Pick<Figure, 'holds' | 'columns'> {
  theme: Theme;
  tile: Tile;
  /** Some cell has a label, so the first line of all is kept for it. */
  isLabeled: boolean;
  /** The board has regions in color, on which quiet ink would be lost. */
  isColored: boolean;
  /** The lines round the cursor's cell show it, so it needs no bars. */
  hasFramedCursor: boolean;
  /** Its numbers each have a color. */
  hasColoredNumbers: boolean;
}

export interface Face extends Cell {
  /** What shows in a cell that has nothing else, and what fills the rest of it. */
  blank: string;
  fill?: string;
  light?: Light;
  /** Its mark is one that a hint proposes. */
  isProposed?: boolean;
  isDim?: boolean;
  isLabelBroken?: boolean;
  /** The digit to pick out, and the set of pencil marks. */
  chosen?: number;
  litMarks?: number;
  /** The player asked for those marks, so they show even where others do not fit. */
  isSought?: boolean;
  colors?: CellColors;
  /** The marks for the left and right of its middle line. A space leaves that side alone. */
  brackets?: string;
  isCursor?: boolean;
  /** No gutter parts its pencil marks from the next cell's, so a hairline does where it has room. */
  isHairlined?: boolean;
  /** It lies on a solid color, which brings its own ink. */
  isOnChip?: boolean;
  digits?: ReadonlyMap<number, DigitLight>;
}

interface Drawing {
  lines: readonly string[];
  inkOf(character: string): Paint;
}

const EMBLEM_HUES: Readonly<Partial<Record<Emblem, Hue>>> = {
  sun: 'gold',
  moon: 'blue',
  star: 'gold',
  flag: 'red',
  bulb: 'gold',
  tent: 'orange',
  tree: 'green',
};

function inked(lines: readonly string[], ...paints: readonly (Paint | false | undefined)[]): Drawing {
  const ink: Paint = (text) => paints.reduce((painted, paint) => (paint ? paint(painted) : painted), text);
  return { lines, inkOf: () => ink };
}

/** An emblem's art, if the tile has room for it. Small tiles keep a line clear, so that neighbors stay apart. */
export function artOf(emblem: Emblem, { theme, tile }: Pick<Type, 'theme' | 'tile'>): readonly string[] | undefined {
  if (theme.ascii || (emblem !== 'star' && emblem !== 'cross' && !hasTints(theme))) return undefined;
  return LARGE[emblem]?.find(({ length }) => length <= tile.height - Number(emblem === 'cross'));
}

function emblemIn(type: Type, face: Face, emblem: Emblem): Drawing {
  const { theme, isColored } = type;
  const { standing, isProposed, isOnChip } = face;
  const small = SMALL[emblem].charAt(Number(theme.ascii));
  if (isProposed) {
    const glyph = emblem === 'star' && !theme.ascii ? '☆' : small;
    // Without a tint to say that it is only proposed, large art would pass for a mark.
    const lines = (hasTints(theme) && !isOnChip && artOf(emblem, type)) || [glyph];
    return inked(lines, !isOnChip && theme.text(hueOf(face.light as Light, theme)), theme.bold);
  }
  // Without tints, a region's free cells show dots, so an implied cross cannot be one.
  if (standing === 'implied' && isColored && (theme.ascii || !hasTints(theme))) return inked([small], theme.muted);
  if (standing === 'implied')
    return inked([type.tile.height > 2 && !theme.ascii ? '•' : '·'], !isColored && theme.muted);
  if (standing === 'revealed' && emblem === 'star') return inked(['☆'], theme.bold);
  const art = artOf(emblem, type);
  const hue = standing === 'met' ? 'green' : emblem === 'mine' && standing ? 'orange' : EMBLEM_HUES[emblem];
  const isQuiet = face.isDim || (standing === 'revealed' && emblem !== 'mine') || (emblem === 'cross' && !isColored);
  // As text, gold turns brown on a light background. Large art needs no such contrast, except against a region.
  const isSolid = art && hue && (!isColored || isQuiet);
  return inked(
    art ?? [emblem === 'flag' && standing === 'broken' ? '✗' : small],
    !isOnChip && (isSolid ? theme.fill(isQuiet ? 'gray' : hue) : isQuiet ? theme.muted : hue && theme.text(hue)),
    !art && emblem !== 'cross' && theme.bold,
    face.isGiven && !hasTints(theme) && theme.underline,
  );
}

/** In one line a ring gives way to the cursor and to brackets, and an underline stands for it. */
function ringedIn({ theme, tile }: Type, { brackets, isCursor, isDim }: Face, number: number): Drawing {
  const ink = isDim ? theme.muted : theme.accent;
  const text = String(number).padStart(tile.width % 2 === 0 ? 2 : 1);
  if (tile.height >= 3 && !theme.ascii) return inked(['╭───╮', `│${text.padStart(2).padEnd(3)}│`, '╰───╯'], ink);
  if (brackets || isCursor) return inked([text], ink, theme.underline, theme.bold);
  // Without tints, round brackets are a hint's.
  return inked([hasTints(theme) ? `(${text})` : `<${text}>`], ink);
}

function numberIn({ theme, tile, holds, isLabeled, hasColoredNumbers }: Type, face: Face, number: number): Drawing {
  const { isGiven = false, standing, isDim } = face;
  const isQuiet = standing === 'revealed' || standing === 'met' || isDim;
  const mood = standing === 'broken' ? theme.bad : isQuiet ? theme.muted : undefined;
  // A cell four wide has no middle column, so one digit is padded to line up with the last of two.
  const text = String(number).padStart(tile.width === 4 ? 2 : 1);
  if (face.isOnChip && holds === 'marks' && tile.height >= 3 && !theme.ascii)
    return inked(blockDigit(number, !isQuiet));
  if (face.isOnChip) return inked([text], !isQuiet && theme.bold);
  if (face.ground === 'block' && face.brackets)
    return { lines: [text], inkOf: (character) => (character === face.fill ? plain : theme.inverse) };
  if (holds !== 'digits' && standing === 'implied') return inked([text], theme.accent, theme.underline);
  if (holds !== 'digits')
    return inked([text], mood ?? (hasColoredNumbers && numberInk(number, theme)), !isQuiet && theme.bold);
  const isLarge = tile.height - Number(isLabeled) >= 3 && !theme.ascii;
  const lines = isLarge ? largeDigit(number, isGiven) : [String(number)];
  return inked(
    isLabeled && tile.height % 2 === 0 ? ['', ...lines] : lines,
    mood ?? (!isGiven && face.light !== 'basis' && theme.accent),
    // Without tints, weight is what tells a small given from an entry.
    !isLarge && standing !== 'revealed' && (isGiven || hasTints(theme)) && theme.bold,
    number === face.chosen && !hasTints(theme) && theme.inverse,
  );
}

/** With color off they differ in style. */
function digitInk(light: DigitLight, theme: Theme): Paint {
  if (light === 'on') return theme.badge(theme.evidence);
  if (light === 'off') return (text) => theme.underline(theme.chip('gold')(text));
  if (light === 'entry') return (text) => theme.bold(theme.badge('green')(text));
  return (text) => theme.struck(theme.chip('red')(text));
}

function pencilIn(
  { theme, tile, columns, isLabeled }: Type,
  { pencil = 0, digits, litMarks = 0, isSought, colors }: Face,
): Drawing {
  const setOf = (named: Iterable<number> = []): number =>
    [...named].reduce((set, digit) => (digit === WHOLE_CELL ? set : set | digitBit(digit)), 0);
  const named = setOf(digits?.keys());
  return {
    lines: pencilLines(pencil | named, named | (pencil & setOf(colors?.keys())) | (isSought ? litMarks : 0), {
      ...tile,
      size: columns,
      isLabeled,
      isParted: hasTints(theme) || tile.every === undefined,
      ascii: theme.ascii,
    }),
    inkOf(character) {
      const digit = digitOf(character);
      if (digit === 0) return theme.muted;
      const [light, color] = [digits?.get(digit), colors?.get(digit)];
      if (light) return digitInk(light, theme);
      if (color) return theme.badge(color);
      return litMarks & digitBit(digit) ? (text) => theme.underline(theme.bold(theme.text('gold')(text))) : theme.muted;
    },
  };
}

function settledIn(type: Type, face: Face): Drawing {
  const { theme } = type;
  if (face.emblem) return emblemIn(type, face, face.emblem);
  if (face.number !== undefined && face.isRinged) return ringedIn(type, face, face.number);
  if (face.number !== undefined) return numberIn(type, face, face.number);
  if (face.pencil || face.digits) return pencilIn(type, face);
  if (face.isProposed) return inked([face.blank], !face.isOnChip && theme.good, theme.bold);
  const isQuiet = face.shade !== 'solid' && (!type.isColored || face.isDim || face.blank === '·');
  return inked([face.blank], isQuiet && theme.muted);
}

/**
 * Whether a provisional mark gets a question mark. There is no room for one among pencil marks, or in a narrow cell.
 */
export function isQueried({ tile }: Type, { isProvisional, pencil }: Face): boolean {
  return Boolean(isProvisional) && !pencil && tile.width > 1;
}

/** Where a question mark may not show, an underline says it too. What a hint or a conflict colors keeps that color. */
function provisionalIn(type: Type, face: Face): Drawing {
  const { theme, tile } = type;
  const { lines, inkOf } = settledIn(type, face);
  const keepsInk = face.light || face.isDim || face.isOnChip || face.digits;
  const isUnderlined = !isQueried(type, face) || face.isCursor || (tile.height < 3 && face.brackets);
  const style = isUnderlined ? theme.underline : face.pencil ? plain : theme.bold;
  const inkFor = (character: string): Paint =>
    keepsInk || (face.pencil && face.colors?.has(digitOf(character))) ? inkOf(character) : theme.text(TRIAL_HUE);
  return { lines, inkOf: (character) => (text) => style(inkFor(character)(text)) };
}

export function drawingOf(type: Type, face: Face): Drawing {
  return (face.isProvisional ? provisionalIn : settledIn)(type, face);
}
