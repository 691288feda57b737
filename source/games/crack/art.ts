import { range } from '../../core/lists.ts';
import { dials } from '../../ui/art/dials.ts';
import { pixels } from '../../ui/art/pixels.ts';
import type { Theme } from '../../ui/theme.ts';
import type { Pegs } from './codes.ts';

export function pegs(theme: Theme, { exact, near }: Pegs, count: number, gap = ' '): string {
  const run = (peg: string, length: number): string => (peg + gap).repeat(length);
  return theme.good(run('●', exact)) + theme.text('gold')(run('○', near)) + theme.muted(run('·', count - exact - near));
}

/** The shackle, `rows` tall. As `opened` goes from 0 to 1 it rises, and its short leg leaves the lock. */
export function shackle(theme: Theme, width: number, rows: number, opened: number): string[] {
  const height = rows * 2;
  const top = Math.round(2 * (1 - opened));
  const radius = Math.min(5, height - 3);
  return pixels(theme, width, height, (x, y) => {
    if (x > width / 2 && y >= height - Math.round(3 * opened)) return undefined;
    const fromSide = Math.min(x, width - 1 - x);
    const distance = Math.hypot(Math.max(0, radius - fromSide - 0.5), Math.max(0, top + radius - y - 0.5));
    return distance <= radius && distance > radius - 2 ? 'gray' : undefined;
  });
}

/** The lock's body around some lines that are `width` wide. */
export function body(theme: Theme, lines: readonly string[], width: number): string[] {
  const [rule, side] = ['━'.repeat(width + 2), theme.accent('┃')];
  return [theme.accent(`┏${rule}┓`), ...lines.map((line) => `${side} ${line} ${side}`), theme.accent(`┗${rule}┛`)];
}

export function lockPreview(theme: Theme): string[] {
  const arch = ['▄█▀▀▀▀▀█▄', '██     ██'].map((line) => `     ${theme.muted(line)}`);
  return [...arch, ...body(theme, dials(theme, [...'CAFE']), 15), `      ${pegs(theme, { exact: 2, near: 1 }, 4)}`];
}

export function calendarPreview(theme: Theme): string[] {
  const weeks = range(4).map((week) => {
    const days = range(7, week * 7 + 1).map((day) => String(day).padStart(3));
    if (week !== 2) return week < 2 ? theme.accent('  ●'.repeat(7)) : theme.muted(days.join(''));
    return `${theme.accent('  ●'.repeat(3))} ${theme.badge(theme.hue)('18')}${theme.muted(days.slice(4).join(''))}`;
  });
  return [
    theme.muted(' Mo Tu We Th Fr Sa Su'),
    ...weeks,
    '',
    `  ${pegs(theme, { exact: 5, near: 0 }, 5)} 17-day streak`,
  ];
}
