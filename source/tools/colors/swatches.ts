import { range } from '../../core/lists.ts';
import { type Color, CUBE_START, GRAYS_START, indexed, type Palette } from './palette.ts';
import type { Painter, Pen } from './pen.ts';
import { luminanceOf } from './perception.ts';

/** Its texts are ASCII, so their lengths are their widths. */
export interface Swatch {
  pen: Pen;
  /** Lettering or paper that lets the sample be seen, and is not part of what it shows. */
  aid?: Pen;
  /** From left to right: plain text, so many columns filled with the text color, the sample, and plain text. */
  label?: string;
  block?: number;
  sample: string;
  after?: string;
}

export interface ChartRow {
  title: string;
  swatches: Swatch[];
  /** In lines. The words stand on the middle one. */
  height: number;
  gapAbove?: boolean;
}

export interface Chart {
  heading?: string;
  rows: ChartRow[];
  legend?: string;
}

export function middle(text: string, width: number): string {
  return text.padStart(Math.ceil((width + text.length) / 2)).padEnd(width);
}

/** Black or white, whichever reads better. */
export function letteringOn(background: Color, palette: Palette): Color {
  return indexed(luminanceOf(background, palette) > 0.2 ? CUBE_START : GRAYS_START - 1);
}

export function widthOfSwatch({ label = '', block = 0, sample, after = '' }: Swatch): number {
  return label.length + block + sample.length + after.length;
}

export function paintSwatch({ pen, aid, label = '', block, sample, after = '' }: Swatch, paint: Painter): string {
  const solid = block ? paint({ background: pen.text }, ' '.repeat(block)) : '';
  return label + solid + paint({ ...aid, ...pen }, sample) + after;
}

/** What a swatch shows above and below its words. */
function wordless({ pen, aid, label = '', block, sample, after = '' }: Swatch): Swatch {
  const blank = (text: string): string => ' '.repeat(text.length);
  const paper = { text: block ? pen.text : undefined, background: pen.background ?? aid?.background };
  return { pen: paper, label: blank(label), block, sample: blank(sample), after: blank(after) };
}

/** A row's lines, given the one with its words. */
export function framing(row: ChartRow, paint: Painter): (words: string) => string[] {
  const { title, swatches, height } = row;
  const others = height > 1 ? swatches.map((swatch) => paintSwatch(wordless(swatch), paint)).join('') : '';
  return (words) =>
    range(height).map((line) => (line === (height - 1) >> 1 ? title + words : ' '.repeat(title.length) + others));
}
