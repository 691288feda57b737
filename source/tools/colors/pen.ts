import type { ColorDepth } from '../../core/command.ts';
import { remembered } from '../../core/remembered.ts';
import { sentences } from '../../core/words.ts';
import { type Color, codesFor, nameOf, type Palette } from './palette.ts';
import { nearest16, nearest256 } from './perception.ts';
import { styleOf } from './styles.ts';

/** What a terminal is drawing with. */
export interface Pen {
  text?: Color;
  background?: Color;
  underline?: Color;
  /** Their codes, such as "1" and "4:3". */
  styles?: readonly string[];
}

/** Where samples are drawn. */
export interface Display {
  depth: ColorDepth;
  palette: Palette;
}

export type Painter = (pen: Pen, text: string) => string;

export const DEPTH_NAMES: Readonly<Record<ColorDepth, string>> = {
  0: 'color is off',
  4: '16 colors',
  8: '256 colors',
  24: 'true color',
};

export const PLAIN: Pen = {};
const RESET = '\x1b[0m';
/** How many pens or sequences are worth remembering: more than most programs use. */
export const FEW = 256;

export function isPlain({ text, background, underline, styles }: Pen): boolean {
  return !text && !background && !underline && !styles?.length;
}

/** What goes between "\e[" and "m" to get this pen. */
export function sgrOf({ text, background, underline, styles = [] }: Pen): string {
  const codes = [...styles];
  if (text) codes.push(codesFor(text, 'text').join(';'));
  if (background) codes.push(codesFor(background, 'background').join(';'));
  // With colons, so that a terminal that does not know 58 cannot take its numbers for styles.
  if (underline) codes.push(underline.kind === 'rgb' ? `58:2::${underline.rgb.join(':')}` : `58:5:${underline.index}`);
  return codes.join(';') || '0';
}

export function describePen({ text, background, underline, styles = [] }: Pen): string {
  const style = styles.map((code) => styleOf(code).name).join(' ');
  // Without the comma, "underline color 200" would be what code 58 sets.
  const comma = style.endsWith('underline') && text?.kind === 'indexed' ? ',' : '';
  const look =
    !text && background
      ? sentences(style && `${style} on`, `${nameOf(background)} background`)
      : sentences(style + comma, text && nameOf(text), background && `on ${nameOf(background)}`);
  return sentences(look, underline && `(underline in ${nameOf(underline)})`) || 'reset';
}

function within(color: Color | undefined, { depth, palette }: Display): Color | undefined {
  if (!color || depth === 0) return undefined;
  if (depth === 24 || color.kind === 'named') return color;
  if (depth === 4) return nearest16(color, palette);
  return color.kind === 'rgb' ? nearest256(color, palette) : color;
}

/** The nearest pen that a display can draw. */
function degraded(pen: Pen, display: Display): Pen {
  return {
    styles: pen.styles,
    text: within(pen.text, display),
    background: within(pen.background, display),
    underline: display.depth > 4 ? within(pen.underline, display) : undefined,
  };
}

function openingOf(pen: Pen, display: Display): string {
  const { text, background, underline } = pen;
  // A font is never chosen: on the Linux console, those codes turn letters into line drawing.
  const styles = pen.styles?.filter((code) => styleOf(code).family !== 'font');
  return `\x1b[${sgrOf(degraded({ text, background, underline, styles }, display))}m`;
}

export function draw(pen: Pen, words: string, display: Display): string {
  return `${openingOf(pen, display)}${words}${RESET}`;
}

/** With color off, a command prints no escapes at all, not even for styles. */
export function commandPainter(display: Display): Painter {
  const opening = remembered((pen: Pen) => openingOf(pen, display), FEW);
  return (pen, text) => (display.depth === 0 || isPlain(pen) ? text : opening(pen) + text + RESET);
}

/** Admits it when what is drawn is not what the label says. */
export function describeDegrading(pen: Pen, display: Display): string | undefined {
  const drawn = sgrOf(degraded(pen, display));
  if (drawn === sgrOf(pen)) return undefined;
  const { depth } = display;
  return depth === 0 ? 'Not drawn: color is off.' : `Drawn as ${drawn}: this terminal has ${DEPTH_NAMES[depth]}.`;
}
