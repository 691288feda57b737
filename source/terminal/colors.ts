import type { Rgb, TerminalColors } from '../core/command.ts';
import { BACKGROUND, preferred, type Settings } from '../core/records.ts';
import type { Reply } from './events.ts';

export type { Rgb, TerminalColors };

export const UNKNOWN_COLORS: TerminalColors = { palette: Array(16).fill(undefined) };

/** Every terminal answers this, even one that ignores the questions before it. */
export const ATTRIBUTES_QUERY = '\x1b[c';

/** Nothing for the Linux console, which has no answer and may print the question. */
export function colorQuery(term: string | undefined): string {
  if (term === 'linux' || term === 'dumb') return '';
  const subjects = ['11', '10', ...UNKNOWN_COLORS.palette.map((_, index) => `4;${index}`)];
  return subjects.map((subject) => `\x1b]${subject};?\x07`).join('') + ATTRIBUTES_QUERY;
}

/** Contrast is judged on black where nothing is known, so only a choice of light changes anything. */
export function withChosenBackground(colors: TerminalColors, settings: Settings): TerminalColors {
  const applies = !colors.background && preferred(settings, BACKGROUND) === 'light';
  return applies ? { ...colors, background: [255, 255, 255], isChosen: true } : colors;
}

export function withReply(colors: TerminalColors, { of, rgb }: Reply & { type: 'color' }): TerminalColors {
  if (typeof of === 'string') return { ...colors, [of]: rgb };
  return { ...colors, palette: colors.palette.map((known, index) => (index === of ? rgb : known)) };
}
