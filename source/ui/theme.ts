import type { ColorDepth } from '../core/command.ts';
import type { Settings } from '../core/records.ts';

export type Paint = (text: string) => string;

export const RAINBOW = ['red', 'orange', 'gold', 'green', 'teal', 'blue', 'violet'] as const;
export type Hue = (typeof RAINBOW)[number] | 'pink' | 'gray' | 'snow' | 'felt' | 'coal' | 'ruby' | 'wood';

/** Palette entries for a hue: as text on the terminal's own background, as a solid fill, and with only 16 colors. */
type Shades = readonly [text: number, fill: number, basic: number];

// Text shades are mid-tones, which read on dark and on light backgrounds.
const USUAL: Readonly<Record<Hue, Shades>> = {
  red: [167, 203, 9],
  orange: [166, 215, 3],
  gold: [136, 221, 11],
  green: [29, 78, 2],
  teal: [31, 80, 6],
  blue: [33, 75, 12],
  violet: [135, 177, 5],
  pink: [169, 211, 13],
  gray: [244, 246, 8],
  snow: [244, 231, 15],
  felt: [29, 22, 2],
  coal: [244, 235, 0],
  ruby: [167, 160, 1],
  wood: [130, 94, 3],
};

export const PALETTES: Readonly<Record<Settings['theme'], Readonly<Record<Hue, Shades>>>> = {
  default: USUAL,
  'high-contrast': { ...USUAL, red: [167, 210, 9], blue: [33, 117, 14], coal: [244, 16, 0], ruby: [167, 124, 1] },
  // Nothing rests on red against green: good is blue, bad is orange, and the fills differ in lightness.
  'color-blind': {
    ...USUAL,
    red: [166, 202, 3],
    orange: [130, 214, 11],
    gold: [136, 228, 15],
    green: [33, 33, 12],
    teal: [31, 123, 14],
    blue: [69, 111, 6],
    violet: [169, 175, 5],
    felt: [33, 24, 4],
    ruby: [166, 166, 1],
  },
};

const DARK_FILLS: readonly Hue[] = ['felt', 'coal', 'ruby', 'wood'];
/** With color off, a picture keeps only its light parts. */
const UNLIT: readonly (Hue | undefined)[] = [undefined, 'felt', 'coal'];
const BRIGHT_TEXT_BASIC: Readonly<Record<number, number>> = { 11: 3, 15: 8 };

export interface Theme {
  depth: ColorDepth;
  ascii: boolean;
  reducedMotion: boolean;
  hue: Hue;
  text(hue: Hue): Paint;
  /** Colors block characters with the same shade that `chip` puts behind text. */
  fill(hue: Hue): Paint;
  /** Text on a solid color; plain with color off. */
  chip(hue: Hue): Paint;
  /** One cell holding two square pixels. */
  pixel(top: Hue | undefined, bottom: Hue | undefined): string;
  /** Text on a solid color that stands out even with color off. */
  badge(hue: Hue): Paint;
  accent: Paint;
  strong: Paint;
  muted: Paint;
  good: Paint;
  bad: Paint;
  bold: Paint;
  inverse: Paint;
}

function styled(open: string | number, close: string | number): Paint {
  return (text) => (text === '' ? '' : `\x1b[${open}m${text}\x1b[${close}m`);
}

const plain: Paint = (text) => text;
const bold = styled(1, 22);
const inverse = styled(7, 27);

export function createTheme({ theme, ascii, reducedMotion }: Settings, depth: ColorDepth, hue: Hue): Theme {
  const palette = PALETTES[theme];
  const color = (base: 30 | 40, shade: number, basic: number): Paint => {
    if (depth === 0) return plain;
    return styled(depth > 4 ? `${base + 8};5;${shade}` : base + (basic < 8 ? basic : basic + 52), base + 9);
  };
  const fill = (of: Hue, base: 30 | 40 = 30): Paint => color(base, palette[of][1], palette[of][2]);
  const text = (of: Hue): Paint => {
    const [shade, , basic] = palette[of];
    // No color contrasts with an unknown background as well as the terminal's own text does.
    return theme === 'high-contrast' ? plain : color(30, shade, BRIGHT_TEXT_BASIC[basic] ?? basic);
  };
  const chip = (of: Hue): Paint => {
    const lettering = DARK_FILLS.includes(of) ? color(30, 231, 15) : color(30, 16, 0);
    return (content) => fill(of, 40)(lettering(content));
  };
  const pixel = (top: Hue | undefined, bottom: Hue | undefined): string => {
    if (depth > 0 && ascii) return top ? fill(top, 40)(' ') : ' ';
    if (depth === 0) {
      const [upper, lower] = [top, bottom].map((of) => (UNLIT.includes(of) ? undefined : of));
      const lit = upper ?? lower;
      return lit ? fill(lit)(upper && lower ? '█' : upper ? '▀' : '▄') : ' ';
    }
    if (top && bottom) return fill(bottom, 40)(top === bottom ? ' ' : fill(top)('▀'));
    return top ? fill(top)('▀') : bottom ? fill(bottom)('▄') : ' ';
  };
  return {
    depth,
    ascii,
    reducedMotion,
    hue,
    text,
    fill: (of) => fill(of),
    chip,
    pixel,
    badge: (of) => (depth === 0 ? inverse : chip(of)),
    accent: text(hue),
    strong: (content) => bold(text(hue)(content)),
    muted: text('gray'),
    good: text('green'),
    bad: text('red'),
    bold,
    inverse,
  };
}
