import { itemAt } from '../../../core/lists.ts';
import { beside } from '../../../ui/art/pixels.ts';
import type { Size } from '../../../ui/context.ts';
import { centered, widthOf } from '../../../ui/measure.ts';
import { spot } from '../../../ui/pointer.ts';
import type { Theme } from '../../../ui/theme.ts';
import { penFor } from '../decode/sgr.ts';
import type { Painter } from '../pen.ts';
import { ANATOMY } from '../slides.ts';
import { languagesCard } from './languages.ts';

const [CODES, TEXT, RESET] = [2, 4, 5];

/** The parts of a colored word in boxes, one of them lit, and what a terminal makes of them. */
export function anatomyLines(lit: number, { columns, rows: height }: Size, paint: Painter, theme: Theme): string[] {
  const padding = Math.min(8, Math.floor((columns - 50) / 12) * 2);
  const boxes = ANATOMY.map(([part, name], index) => {
    const width = Math.max(part.length + 2, name.length) + padding;
    const [top, side, bottom] = index === lit ? ['┏━┓', '┃', '┗━┛'] : ['╭─╮', '│', '╰─╯'];
    const edge = index === lit ? theme.strong : theme.muted;
    const rule = ([left, line = '', right]: string): string => edge(left + line.repeat(width) + right);
    const air = padding > 4 ? [edge(side + ' '.repeat(width) + side)] : [];
    const words = edge(side) + (index === lit ? theme.strong : theme.bold)(centered(part, width)) + edge(side);
    const lines = [rule(top), ...air, words, ...air, rule(bottom), edge(centered(name, width + 2))];
    return lines.map((line) => spot('part', line, index));
  });
  const [pen, text] = [penFor(itemAt(ANATOMY, CODES)[0]), itemAt(ANATOMY, TEXT)[0]];
  const prompt = ' $ next command';
  const results: [label: string, drawn: string][] =
    lit === RESET
      ? [
          ['with the reset', paint(pen, text) + prompt],
          ['without it', paint(pen, text + prompt)],
        ]
      : [['the terminal shows', paint(pen, text)]];
  const rows = results.map(([label, drawn]) => `${theme.muted(lit === RESET ? label.padStart(14) : label)}  ${drawn}`);
  const lines = [...beside(boxes, 0), '', rows[0] ?? '', rows[1] ?? ''];
  const free = { columns: widthOf(lines[0] ?? ''), rows: height - lines.length - 2 };
  const code = languagesCard({ sgr: itemAt(ANATOMY, CODES)[0], text }, free, theme);
  return code ? ['', ...lines, '', ...code] : lines;
}
