// Draws three pages of a booklet for the README, from the shapes that go into the PDF.
import fs from 'node:fs';
import { dealt } from '../source/commands/print/chapters.ts';
import { printableKinds, readKinds } from '../source/commands/print/kinds.ts';
import { readSetup } from '../source/core/setup.ts';
import { bookletOf, PAPERS } from '../source/figure/paper/booklet.ts';
import { measureOf } from '../source/figure/paper/pdf.ts';
import type { Shape } from '../source/figure/paper/shapes.ts';

const GAP = 20;
/** Browsers space the letters of a very small font badly, so text is set this much larger and scaled down. */
const TEXT_SCALE = 100;

const colorOf = (gray = 0): string =>
  `#${Math.round(255 * gray)
    .toString(16)
    .padStart(2, '0')
    .repeat(3)}`;

function tag(name: string, attributes: Record<string, unknown>, content = ''): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined && value !== false);
  return `<${name}${given.map(([key, value]) => ` ${key}="${value}"`).join('')}>${content}</${name}>`;
}

function elementOf(shape: Shape): string {
  if ('shapes' in shape) {
    const { x, y, scale = 1, shapes } = shape;
    return tag('g', { transform: `translate(${x} ${y}) scale(${scale})` }, shapes.map(elementOf).join(''));
  }
  if ('text' in shape) {
    const { text, x, y, size, gray, isBold, anchor } = shape;
    const place = { transform: `translate(${x} ${y}) scale(${1 / TEXT_SCALE})`, 'text-anchor': anchor };
    const look = { 'font-size': size * TEXT_SCALE, 'font-weight': isBold && 'bold', fill: colorOf(gray) };
    return tag(
      'text',
      { ...place, ...look },
      text.replace(/[<&]/g, (sign) => `&#${sign.charCodeAt(0)};`),
    );
  }
  const { path, fill, stroke } = shape;
  const pen = stroke && {
    stroke: colorOf(stroke.gray),
    'stroke-width': stroke.width,
    'stroke-dasharray': stroke.dash,
    'stroke-linecap': !stroke.dash && (stroke.isRound ? 'round' : 'square'),
    'stroke-linejoin': stroke.isRound && 'round',
  };
  return tag('path', { d: path, fill: fill === undefined ? 'none' : colorOf(fill), ...pen });
}

export async function drawPrintedPages(): Promise<void> {
  const chapters = [];
  for (const kind of readKinds(['calcudoku', 'tents'], await printableKinds())) {
    const setup = readSetup(kind.entry.rules, { level: 'normal', seed: 'week-3' });
    chapters.push((await dealt(kind, setup, 6, () => {})).chapter);
  }
  const { width, height } = PAPERS.a4;
  const sheets = bookletOf(chapters, 'a4', measureOf()).pages.map(({ parts }, index) =>
    tag(
      'g',
      { transform: `translate(${GAP + index * (width + GAP)} ${GAP})` },
      tag('rect', { width, height, fill: '#fff' }) + parts.flatMap((part) => part().map(elementOf)).join('\n'),
    ),
  );
  const size = { width: GAP + sheets.length * (width + GAP), height: height + 2 * GAP };
  const svg = tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${size.width} ${size.height}`,
      'font-family': 'Helvetica, Arial, sans-serif',
    },
    tag('title', {}, 'puzzle-arcade: print') + tag('rect', { ...size, rx: 12, fill: '#d9dbe0' }) + sheets.join('\n'),
  );
  fs.writeFileSync('docs/pictures/print.svg', `${svg.replace(/(\.\d{3})\d+/g, '$1')}\n`);
}
