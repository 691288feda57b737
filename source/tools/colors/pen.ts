import type { ColorDepth } from '../../core/command.ts';
import { sentences } from '../../core/words.ts';
import { type Color, codesFor, nameOf } from './palette.ts';
import { nearest16, nearest256 } from './perception.ts';

/** What a terminal is drawing with. */
export interface Pen {
  text?: Color;
  background?: Color;
  styles?: readonly number[];
}

export const COMMON_STYLES: readonly number[] = [1, 2, 3, 4, 5, 7, 8, 9];
export const STYLES: Readonly<Record<number, string>> = {
  1: 'bold',
  2: 'dim',
  3: 'italic',
  4: 'underline',
  5: 'blink',
  6: 'rapid blink',
  7: 'inverse',
  8: 'hidden',
  9: 'strikethrough',
  21: 'double underline',
  53: 'overline',
};

export const DEPTH_NAMES: Readonly<Record<ColorDepth, string>> = {
  0: 'color is off',
  4: '16 colors',
  8: '256 colors',
  24: 'true color',
};

export function codesOf({ text, background, styles = [] }: Pen): number[] {
  const codes = [
    ...styles,
    ...(text ? codesFor(text, 'text') : []),
    ...(background ? codesFor(background, 'background') : []),
  ];
  return codes.length > 0 ? codes : [0];
}

export function describePen({ text, background, styles = [] }: Pen): string {
  const style = styles.map((code) => STYLES[code]).join(' ');
  if (!text && background) return sentences(style && `${style} on`, `${nameOf(background)} background`);
  return sentences(style, text && nameOf(text), background && `on ${nameOf(background)}`) || 'reset';
}

function within(color: Color | undefined, depth: ColorDepth): Color | undefined {
  if (!color || depth === 0) return undefined;
  if (depth === 24 || color.kind === 'named') return color;
  if (depth === 4) return nearest16(color);
  return color.kind === 'rgb' ? nearest256(color) : color;
}

/** The nearest pen that a terminal of this depth can draw. */
export function degraded(pen: Pen, depth: ColorDepth): Pen {
  return { styles: pen.styles, text: within(pen.text, depth), background: within(pen.background, depth) };
}

export function draw(pen: Pen, text: string, depth: ColorDepth): string {
  return `\x1b[${codesOf(degraded(pen, depth)).join(';')}m${text}\x1b[0m`;
}

/** Admits it when what is drawn is not what the label says. */
export function describeDegrading(pen: Pen, depth: ColorDepth): string | undefined {
  const drawn = codesOf(degraded(pen, depth)).join(';');
  if (drawn === codesOf(pen).join(';')) return undefined;
  return depth === 0 ? 'Not drawn: color is off.' : `Drawn as ${drawn}: this terminal has ${DEPTH_NAMES[depth]}.`;
}
