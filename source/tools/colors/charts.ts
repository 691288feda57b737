import { chunks, clamp, range } from '../../core/lists.ts';
import { penFor } from './decode/sgr.ts';
import {
  BLACK,
  type Color,
  CUBE_START,
  exact,
  GRAYS_START,
  HUES,
  hexOf,
  indexed,
  named,
  type Palette,
  type Rgb,
} from './palette.ts';
import { describePen, type Pen, sgrOf } from './pen.ts';
import { AA, AA_LARGE, contrastOf, fromLibrary, ratioText } from './perception.ts';
import { COMMON_STYLES } from './styles.ts';
import { type Chart, type ChartRow, letteringOn, middle, type Swatch } from './swatches.ts';

/** What a chart may fill, and what it is drawn on. */
interface ChartSpace {
  columns: number;
  rows: number;
  palette: Palette;
  /** Drawn behind samples in place of the terminal's own background. */
  on?: Color;
}

/** Below this many columns the charts leave things out. */
const ROOMY = 76;
/** Below this contrast, text is hard to find at all. */
const VANISHING = 2;
const COMBINATIONS = ['1;31', '1;31;47', '4;32', '3;35', '1;97;44', '30;103', '7;36', '2;9;33', '1;4;5;91'];
const TINTED_WIDTH = 12;
const PANGRAM = 'The quick brown fox';

/** Rows that share out the lines under a heading. From two lines each, one of them is a gap. */
function spread(rows: readonly Pick<ChartRow, 'title' | 'swatches'>[], lines: number): ChartRow[] {
  const share = Math.max(1, Math.floor((lines + 1) / rows.length));
  const height = Math.max(1, share - 1);
  return rows.map((row, index) => ({ ...row, height, gapAbove: share > 1 && index > 0 }));
}

function patchFor(index: number, { palette, on }: ChartSpace): Color | undefined {
  const { background } = palette;
  const vanishes = background ? contrastOf(named(index), background, palette) < VANISHING : [0, 7, 15].includes(index);
  if (on || !vanishes) return on;
  return indexed(contrastOf(named(index), BLACK, palette) < AA ? 252 : 236);
}

function sixteen(space: ChartSpace): Chart {
  const labelWidth = space.columns < ROOMY ? 4 : 7;
  const width = Math.floor((space.columns - 8) / 4) - labelWidth - 1;
  const swatch = (pen: Pen, aid: Pen): Swatch => ({
    pen,
    aid,
    label: `${sgrOf(pen).padStart(labelWidth)} `,
    sample: middle(width > PANGRAM.length ? PANGRAM : 'Sample', width),
  });
  const headings = ['text', 'bright', 'behind', 'bright'].map(
    (word) => ''.padEnd(labelWidth + 1) + middle(word, width),
  );
  const rows = HUES.map((hue, index) => {
    const both = [index, index + 8];
    return {
      title: hue.padEnd(8),
      swatches: [
        ...both.map((shade) => swatch({ text: named(shade) }, { background: patchFor(shade, space) })),
        ...both
          .map(named)
          .map((background) => swatch({ background }, { text: letteringOn(background, space.palette) })),
      ],
    };
  });
  const patched = !space.on && range(16).some((index) => patchFor(index, space));
  return {
    heading: ''.padEnd(8) + headings.join(''),
    rows: spread(rows, space.rows - 1),
    legend: patched ? 'Text that could vanish is drawn on a gray patch.' : undefined,
  };
}

function theme({ columns, rows, palette, on }: ChartSpace): Chart {
  const paper = on ?? palette.background ?? BLACK;
  const sample = ` ${columns < 120 ? 'Sample' : `${PANGRAM} `}`;
  const swatch = (index: number): Swatch => {
    const [text, contrast] = [named(index), contrastOf(named(index), paper, palette)];
    const mark = contrast >= AA ? ' ' : contrast >= AA_LARGE ? '!' : 'x';
    const after = `${columns < ROOMY ? '' : ` ${hexOf(text, palette)}`}${ratioText(contrast).padStart(8)} ${mark}`;
    const label = `${sgrOf({ text }).padStart(columns < ROOMY ? 4 : 5)} `;
    const block = Math.floor((columns - 8) / 2) - label.length - sample.length - after.length;
    return { pen: { text }, aid: { background: on }, label, block, sample, after };
  };
  const pairs = HUES.map((hue, index) => ({ title: hue.padEnd(8), swatches: [swatch(index), swatch(index + 8)] }));
  return {
    heading: `${''.padEnd(columns < ROOMY ? 13 : 14)}${'normal'.padEnd(Math.floor((columns - 8) / 2))}bright`,
    rows: spread(pairs, rows - 2),
    legend: `x unreadable (under ${AA_LARGE}:1)   ! large text only (under ${AA}:1)`.replace(
      columns < ROOMY ? / \(.*?\)/g : /^/,
      '',
    ),
  };
}

function pairs({ columns, rows }: ChartSpace): Chart {
  const width = Math.floor((columns - 3) / 16);
  const colors = range(16).map(named);
  // Where three digits would touch the next three, every other label is left out.
  const labels = colors.map((background, index) =>
    width < 4 && index >= 8 && index % 2 === 0 ? '' : sgrOf({ background }),
  );
  return {
    heading: `   ${labels.map((label) => label.padStart(Math.ceil(width / 2) + 1).padEnd(width)).join('')}`,
    rows: colors.map((text) => ({
      title: `${sgrOf({ text })} `,
      height: Math.max(1, Math.floor((rows - 1) / 16)),
      swatches: colors.map((background) => ({ pen: { text, background }, sample: middle('Aa', width) })),
    })),
  };
}

function styles({ columns, rows, on }: ChartSpace): Chart {
  const isLarge = columns >= 116 && rows >= 30;
  const singles: Pen[] = [{}, ...COMMON_STYLES.map((code) => ({ styles: [code] }))];
  const sample = isLarge ? PANGRAM : columns < 120 ? 'Sample' : `${PANGRAM} jumps over the lazy dog`;
  const gap = ''.padEnd(isLarge ? 5 : clamp(Math.floor(columns / 8), 5, 16));
  const labelWidth = 18;
  const hues = range(isLarge ? Math.min(6, Math.floor((columns - 84) / TINTED_WIDTH)) : 0, 1);
  const aid = { background: on };
  const tinted = (pen: Pen): Swatch => ({
    pen,
    aid,
    label: `${sgrOf(pen)} `.padStart(TINTED_WIDTH - 4),
    sample: 'Text',
  });
  const all = singles.map((pen, index) => {
    const combined = penFor(COMBINATIONS[index] ?? '0');
    const words = columns < ROOMY ? 'Sample' : describePen(combined);
    return {
      title: '',
      swatches: [
        { pen, aid, label: `  ${sgrOf(pen)} ${describePen(pen)}`.padEnd(labelWidth), sample },
        ...hues.map((hue) => tinted({ ...pen, text: named(hue) })),
        { pen: combined, aid, label: gap + sgrOf(combined).padEnd(10), sample: words },
      ],
    };
  });
  const hueNames = hues.map((hue) => `in ${HUES[hue]}`.padStart(TINTED_WIDTH)).join('');
  return {
    heading: `${'  one style'.padEnd(labelWidth + sample.length)}${hueNames}${gap}combined`,
    rows: spread(all, Math.min(rows - 2, (isLarge && rows > 4 * all.length ? 4 : 2) * all.length)),
  };
}

function indexedColors({ columns, rows, palette }: ChartSpace): Chart {
  const width = Math.floor(columns / 18) * 18;
  const row = (indexes: number[], gapAbove = false): ChartRow => ({
    title: '',
    gapAbove,
    height: Math.max(1, Math.floor((rows - 2) / 15)),
    swatches: indexes.map((index, at) => {
      const edge = (place: number): number => Math.round((place * width) / indexes.length);
      return {
        pen: { background: indexed(index) },
        aid: { text: letteringOn(indexed(index), palette) },
        sample: middle(columns < ROOMY ? '' : String(index).padStart(3), edge(at + 1) - edge(at)),
      };
    }),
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

function gradients({ columns, rows }: ChartSpace): Chart {
  // Cells grow before they multiply, so that a large window is drawn as quickly as a small one.
  const [width, height] = [Math.ceil(columns / 100), Math.max(1, Math.round(rows / 20))];
  const steps = Math.floor((Math.min(columns, rows > 0 ? columns : 72) - 6) / width);
  const shades = rows === 0 ? 9 : (Math.floor((rows - (rows > 12 ? 2 : 1)) / height) - 5) | 1;
  const row = (title: string, colorAt: (share: number) => Color, gapAbove = false): ChartRow => ({
    title: title.padEnd(6),
    gapAbove,
    height,
    swatches: range(steps).map((step) => ({
      pen: { background: colorAt(step / (steps - 1)) },
      sample: ' '.repeat(width),
    })),
  });
  const ramp =
    ([red, green, blue]: Rgb) =>
    (share: number): Color => {
      const level = Math.round(share * 255);
      return exact([red * level, green * level, blue * level]);
    };
  return {
    rows: [
      ...range(shades, 1).map((shade) =>
        row(shade * 2 === shades + 1 ? 'hue' : '', (share) =>
          fromLibrary({ mode: 'hsl', h: share * 360, s: 1, l: 1 - shade / (shades + 1) }),
        ),
      ),
      row('red', ramp([1, 0, 0]), true),
      row('green', ramp([0, 1, 0])),
      row('blue', ramp([0, 0, 1])),
      row('gray', ramp([1, 1, 1])),
    ],
  };
}

export const CHARTS = { '16': sixteen, pairs, styles, '256': indexedColors, true: gradients, theme };
export type ChartName = keyof typeof CHARTS;
export const CHART_NAMES: readonly ChartName[] = ['16', 'pairs', 'styles', '256', 'true', 'theme'];
