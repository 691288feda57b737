import type { IBufferCell } from '@xterm/headless';
import { range } from '../source/core/lists.ts';
import { exact, hexOf, indexed, unpackRgb } from '../source/tools/colors/palette.ts';
import { JUNCTIONS } from '../source/ui/grid/edges.ts';

const [WIDTH, HEIGHT, MARGIN] = [10, 20, 14];
const [PAPER, INK] = ['#14151a', '#d8d8d8'];

type Rectangle = [x: number, y: number, width: number, height: number];

/** Blocks are drawn as shapes, in parts of a cell, because fonts leave gaps between them. */
const BLOCKS: Readonly<Record<string, Rectangle[]>> = {
  ...Object.fromEntries(Array.from('▁▂▃▄▅▆▇█', (block, index) => [block, [[0, (7 - index) / 8, 1, (index + 1) / 8]]])),
  '▀': [[0, 0, 1, 0.5]],
  '▟': [
    [0.5, 0, 0.5, 0.5],
    [0, 0.5, 1, 0.5],
  ],
  '▙': [
    [0, 0, 0.5, 0.5],
    [0, 0.5, 1, 0.5],
  ],
  '▜': [
    [0, 0, 1, 0.5],
    [0.5, 0.5, 0.5, 0.5],
  ],
  '▛': [
    [0, 0, 1, 0.5],
    [0, 0.5, 0.5, 0.5],
  ],
};
/** So are box lines, as paths from the middle of the cell. */
const CORNERS: Readonly<Record<string, string>> = {
  '╭': 'm5 0q-5 0-5 5v5',
  '╮': 'm-5 0q5 0 5 5v5',
  '╰': 'm5 0q-5 0-5-5v-5',
  '╯': 'm-5 0q5 0 5-5v-5',
};
const ARMS = ['v-10', 'v10', 'h-5', 'h5'];

function strokesOf(glyph: string): [weight: number, path: string][] {
  if (CORNERS[glyph]) return [[1, CORNERS[glyph]]];
  const weights = Math.max(0, JUNCTIONS.indexOf(glyph)).toString(3).padStart(ARMS.length, '0');
  return ARMS.map((arm, index): [number, string] => [Number(weights[index]), arm]).filter(([weight]) => weight > 0);
}

function colorsOf(cell: IBufferCell): string[] {
  const hex = (value: number, isRgb: boolean, usual: string): string =>
    value < 0 ? usual : hexOf(isRgb ? exact(unpackRgb(value)) : indexed(value));
  const colors = [hex(cell.getFgColor(), cell.isFgRGB(), INK), hex(cell.getBgColor(), cell.isBgRGB(), PAPER)];
  return cell.isInverse() ? colors.reverse() : colors;
}

export function svgOf(
  title: string,
  columns: number,
  rows: number,
  cellAt: (column: number, row: number) => IBufferCell,
): string {
  // One element for each color keeps the file small. Later layers are drawn on top.
  const layers = range(3).map(() => new Map<string, string>());
  const add = (layer: number, attributes: string, content: string): void =>
    void layers[layer]?.set(attributes, (layers[layer].get(attributes) ?? '') + content);

  for (const row of range(rows)) {
    for (const column of range(columns)) {
      const cell = cellAt(column, row);
      const [glyph, left, top] = [cell.getChars().trim(), MARGIN + column * WIDTH, MARGIN + row * HEIGHT];
      const [ink, paper] = colorsOf(cell);
      const box = ([x, y, width, height]: Rectangle): string =>
        `M${left + x * WIDTH} ${top + y * HEIGHT}h${width * WIDTH}v${height * HEIGHT}h${-width * WIDTH}z`;
      const strokes = strokesOf(glyph);
      if (paper !== PAPER) add(0, `fill="${paper}"`, box([0, 0, 1, 1]));
      if (BLOCKS[glyph]) add(1, `fill="${ink}"`, BLOCKS[glyph].map(box).join(''));
      else if (strokes.length > 0)
        for (const [weight, path] of strokes) {
          const style = `fill="none" stroke="${ink}" stroke-width="${weight}" stroke-linecap="square"`;
          add(1, style, `M${left + WIDTH / 2} ${top + HEIGHT / 2}${path}`);
        }
      else if (glyph)
        add(
          2,
          `fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ''}`,
          `<text x="${left}" y="${top + 15}">${glyph.replace('&', '&amp;').replace('<', '&lt;')}</text>`,
        );
    }
  }
  const [width, height] = [columns * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16">`,
    `<title>${title}</title>`,
    `<rect width="${width}" height="${height}" rx="8" fill="${PAPER}"/>`,
    ...layers.flatMap((layer, index) =>
      Array.from(layer, ([attributes, content]) =>
        index < 2
          ? `<path ${attributes} shape-rendering="crispEdges" d="${content}"/>`
          : `<g ${attributes}>${content}</g>`,
      ),
    ),
    '</svg>\n',
  ].join('\n');
}
