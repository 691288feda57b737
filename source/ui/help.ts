import { chunks } from '../core/lists.ts';
import { ARROWS, type Binding, spellFully } from './bindings.ts';
import type { Page, Room } from './context.ts';
import { padded, wrapped } from './measure.ts';
import { spot } from './pointer.ts';
import type { Theme } from './theme.ts';

export const EVERYWHERE: Binding[] = [
  { keys: ['ctrl+z'], label: 'suspend' },
  { keys: ['ctrl+c'], label: 'quit' },
];
const KEY_COLUMN = 36;
const WIDEST_HELP = 100;

/** Not a range of digits or a set of directions, where a click could not say which is meant. */
function isOneAction({ keys, shown, run }: Binding): boolean {
  return run !== undefined && shown === undefined && !keys.some((key) => key in ARROWS);
}

export function helpWidth({ columns }: Room): number {
  return Math.min(columns - 2, WIDEST_HELP);
}

export function helpLines({ rules }: Page, keys: readonly Binding[], room: Room, theme: Theme): string[] {
  const width = helpWidth(room);
  const rows = [...keys, ...EVERYWHERE].map((key, index) => {
    const row = `${theme.strong(spellFully(key).padEnd(13))} ${key.label}`;
    return padded(isOneAction(key) ? spot('listed', row, index) : row, Math.max(KEY_COLUMN, width >> 1));
  });
  return [
    ...rules.flatMap((paragraph) => [...wrapped(paragraph, width), '']),
    `${theme.bold('Keys')} ${theme.muted('(^ is Ctrl)')}`,
    ...chunks(rows, width >= 2 * KEY_COLUMN ? 2 : 1).map((row) => row.join('').trimEnd()),
  ];
}
