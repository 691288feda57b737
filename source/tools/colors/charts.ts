import { chunks, range } from '../../core/lists.ts';
import { decode } from './decoder.ts';
import { type Color, CUBE_START, exact, GRAYS_START, HUES, indexed, named, type Rgb } from './palette.ts';
import { COMMON_STYLES, codesOf, describePen, type Pen } from './pen.ts';
import { contrastOf, fromLibrary } from './perception.ts';

export interface Swatch {
  pen: Pen;
  /** Plain text before the sample. */
  label: string;
  sample: string;
  /** A color for the sample's own lettering, which is not part of what the swatch shows. */
  lettering?: Color;
}

export interface Chart {
  heading?: string;
  /** Its rows blend into each other, so they are never spread out. */
  continuous?: boolean;
  rows: { title: string; swatches: Swatch[]; gapAbove?: boolean }[];
}

/** Below this many columns the charts use narrower swatches. */
const ROOMY = 76;
const COMBINATIONS = ['1;31', '1;31;47', '4;32', '3;35', '1;97;44', '30;103', '7;36', '2;9;33', '1;4;5;91'];

function codeText(pen: Pen): string {
  return codesOf(pen).join(';');
}

/** Black or white, whichever reads better. */
export function letteringOn(background: Color): Color {
  return indexed(contrastOf(background, indexed(CUBE_START)) > 5 ? CUBE_START : GRAYS_START - 1);
}

function sixteen(width: number): Chart {
  const sample = width < ROOMY ? 'Sample ' : ' Sample  ';
  const labelWidth = width < ROOMY ? 4 : 7;
  const headings = ['text', 'bright', 'behind', 'bright'].map((heading) => heading.padEnd(sample.length));
  return {
    heading: ''.padEnd(8) + headings.map((heading) => ''.padEnd(labelWidth + 1) + heading).join(''),
    rows: HUES.map((hue, index) => {
      const [normal, bright] = [named(index), named(index + 8)];
      const pens: Pen[] = [{ text: normal }, { text: bright }, { background: normal }, { background: bright }];
      return {
        title: hue.padEnd(8),
        swatches: pens.map((pen) => ({
          pen,
          label: `${codeText(pen).padStart(labelWidth)} `,
          sample: pen.text ? sample : ''.padEnd(sample.length),
        })),
      };
    }),
  };
}

function pairs(width: number): Chart {
  const sample = width < ROOMY ? ' Aa' : ' Aa ';
  const colors = range(16).map(named);
  return {
    heading: `   ${colors.map((background) => codeText({ background }).padStart(3).padEnd(sample.length)).join('')}`,
    rows: colors.map((text) => ({
      title: `${codeText({ text })} `,
      swatches: colors.map((background) => ({ pen: { text, background }, label: '', sample })),
    })),
  };
}

function styles(width: number): Chart {
  const singles: Pen[] = [{}, ...COMMON_STYLES.map((code) => ({ styles: [code] }))];
  return {
    heading: `${'  one style'.padEnd(width < ROOMY ? 29 : 35)}combined`,
    rows: singles.map((pen, index) => {
      const combined = decode(COMBINATIONS[index] ?? '0').pen;
      const sample = width < ROOMY ? 'Sample' : describePen(combined);
      return {
        title: '',
        swatches: [
          { pen, label: `  ${codeText(pen)} ${describePen(pen).padEnd(14)}`, sample: 'Sample' },
          { pen: combined, label: `${''.padEnd(width < ROOMY ? 5 : 11)}${codeText(combined).padEnd(10)}`, sample },
        ],
      };
    }),
  };
}

function palette(width: number): Chart {
  const row = (indexes: number[], gapAbove = false): Chart['rows'][number] => ({
    title: '',
    gapAbove,
    swatches: indexes.map((index) => ({
      pen: { background: indexed(index) },
      label: '',
      sample: width < ROOMY ? '   ' : `${String(index).padStart(4)}`,
      lettering: letteringOn(indexed(index)),
    })),
  });
  // Six faces of the cube, one for each amount of red, three across. Green runs down and blue runs across.
  const cube = range(12).map((line) =>
    range(18).map((column) => {
      const red = Math.floor(line / 6) * 3 + Math.floor(column / 6);
      return CUBE_START + red * 36 + (line % 6) * 6 + (column % 6);
    }),
  );
  const grays = chunks(range(24, GRAYS_START), 12);
  return { rows: [row(range(16)), ...[cube, grays].flatMap((block) => block.map((line, at) => row(line, at === 0)))] };
}

function gradients(width: number): Chart {
  const columns = width < ROOMY ? 48 : 66;
  const row = (title: string, colorAt: (share: number) => Color, gapAbove = false): Chart['rows'][number] => ({
    title: title.padEnd(6),
    gapAbove,
    swatches: range(columns).map((step) => ({
      pen: { background: colorAt(step / (columns - 1)) },
      label: '',
      sample: ' ',
    })),
  });
  const ramp =
    ([red, green, blue]: Rgb) =>
    (share: number): Color => {
      const level = Math.round(share * 255);
      return exact([red * level, green * level, blue * level]);
    };
  return {
    continuous: true,
    rows: [
      ...range(9, 1).map((step) =>
        row(step === 5 ? 'hue' : '', (share) => fromLibrary({ mode: 'hsl', h: share * 360, s: 1, l: 1 - step / 10 })),
      ),
      row('red', ramp([1, 0, 0]), true),
      row('green', ramp([0, 1, 0])),
      row('blue', ramp([0, 0, 1])),
      row('gray', ramp([1, 1, 1])),
    ],
  };
}

export const CHARTS = { '16': sixteen, pairs, styles, '256': palette, true: gradients };
export type ChartName = keyof typeof CHARTS;
export const CHART_NAMES: readonly ChartName[] = ['16', 'pairs', 'styles', '256', 'true'];

export function paintSwatch({ pen, sample, lettering }: Swatch, paint: (pen: Pen, text: string) => string): string {
  return paint({ text: lettering, ...pen }, sample);
}
