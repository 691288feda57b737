import { clamp, range } from '../../core/lists.ts';
import { raised } from '../glyphs.ts';
import { keySpot } from '../pointer.ts';
import type { Theme } from '../theme.ts';
import { type Axis, extentOf, offsetOf } from './axis.ts';

export function numberOf(index: number, lit: readonly number[], theme: Theme, prefix = ''): string {
  return (lit.includes(index) ? theme.strong : theme.muted)(`${prefix}${index + 1}`);
}

/** Where only one character is free, a row has the units of its number, in small print so that they pass for no clue. */
export function squeezedNumber(index: number, lit: readonly number[], theme: Theme): string {
  return (lit.includes(index) ? theme.strong : theme.muted)(raised(String(index + 1).slice(-1), theme.ascii));
}

/** The column numbers as [offset, index]. Where they would run together, only the lit ones, the first and every fifth. */
function columnNumbers(across: Axis, lit: readonly number[], prefix: string): [offset: number, index: number][] {
  const inView = range(across.shown, across.first);
  const crowded = String(across.total).length >= across.size + (across.every === 1 ? across.gutter : 0);
  const wanted = crowded
    ? [...lit.filter((index) => inView.includes(index)), ...inView.filter((index) => index === 0 || index % 5 === 4)]
    : inView;
  const widthOf = (index: number): number => `${prefix}${index + 1}`.length;
  const placed: [number, number][] = [];
  for (const index of wanted) {
    const width = widthOf(index);
    // Its units stand over the middle of the cell, unless it would then begin before the cell.
    const within = Math.max((across.size >> 1) + 1 - width, Math.min(0, across.size - width));
    const offset = clamp(offsetOf(across, index) + within, 0, extentOf(across) - width);
    if (placed.every(([start, other]) => offset > start + widthOf(other) || start > offset + width)) {
      placed.push([offset, index]);
    }
  }
  return placed.sort(([one], [other]) => one - other);
}

export function columnRuler(across: Axis, lit: readonly number[], theme: Theme, prefix = ''): string {
  let [text, end] = ['', 0];
  for (const [offset, index] of columnNumbers(across, lit, prefix)) {
    text += ' '.repeat(offset - end) + numberOf(index, lit, theme, prefix);
    end = offset + `${prefix}${index + 1}`.length;
  }
  return text + ' '.repeat(extentOf(across) - end);
}

const BARS = {
  across: { back: '◂', forth: '▸', track: '·', thumb: '━', keys: ['home', 'end'] },
  down: { back: '▲', forth: '▼', track: '·', thumb: '┃', keys: ['pageup', 'pagedown'] },
} as const;

/** The characters of a scroll bar. An arrow shows that there is more that way, and a click on its side pages there. */
export function scrollBar(axis: Axis, direction: keyof typeof BARS, theme: Theme): string[] {
  const { back, forth, track, thumb, keys } = BARS[direction];
  const { first, shown, total } = axis;
  const length = Math.max(0, extentOf(axis) - 2);
  const size = Math.min(length, Math.max(1, Math.round((length * shown) / total)));
  const before = Math.round(((length - size) * first) / (total - shown));
  const side = (key: string, count: number, arrow: string | false): string[] =>
    [arrow ? theme.strong(arrow) : ' ', ...range(count).map(() => theme.muted(track))].map((glyph) =>
      keySpot(key, glyph),
    );
  return [
    ...side(keys[0], before, first > 0 && back),
    ...range(size).map(() => theme.muted(thumb)),
    ...side(keys[1], length - size - before, first + shown < total && forth).reverse(),
  ];
}
