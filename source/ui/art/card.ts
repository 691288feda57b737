import { range } from '../../core/lists.ts';
import type { Size } from '../context.ts';
import { clipped, padded, widthOf } from '../measure.ts';
import type { Paint, Theme } from '../theme.ts';

export interface Card extends Size {
  title: string;
  /** A few words in the bottom border. */
  note?: string;
  edge?: Paint;
}

/** Lines as one block in the middle of a space, which the result fills exactly. */
export function inMiddle(lines: readonly string[], { columns, rows }: Size): string[] {
  const widths = lines.map(widthOf);
  const margin = Math.max(0, columns - Math.max(0, ...widths)) >> 1;
  const top = Math.max(0, rows - lines.length) >> 1;
  return range(rows).map((row) => {
    const [line = '', width = 0] = [lines[row - top], widths[row - top]];
    return width > columns ? padded(line, columns) : ' '.repeat(margin) + line + ' '.repeat(columns - margin - width);
  });
}

/** Blocks of lines one under another, each in the middle of the width. */
export function stacked(blocks: readonly (readonly string[])[], columns: number): string[] {
  return blocks.flatMap((block) => inMiddle(block, { columns, rows: block.length }));
}

export function insideOf({ columns, rows }: Size): Size {
  return { columns: columns - 4, rows: rows - 2 };
}

/** Lines in the middle of a titled border. */
export function card(
  theme: Theme,
  lines: readonly string[],
  { title, note, edge = theme.muted, ...size }: Card,
): string[] {
  const label = (text = ''): string => text && ` ${clipped(text, size.columns - 6)} `;
  const rule = (text: string): string => '─'.repeat(size.columns - 3 - widthOf(text));
  const [top, bottom, side] = [label(title), label(note), edge('│')];
  return [
    edge('╭─') + top + edge(`${rule(top)}╮`),
    ...inMiddle(lines, insideOf(size)).map((line) => `${side} ${line} ${side}`),
    edge(`╰${rule(bottom)}`) + theme.muted(bottom) + edge('─╯'),
  ];
}
