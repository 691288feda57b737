import { chunks } from '../core/lists.ts';
import { card, inMiddle } from './art/card.ts';
import { beside, spread } from './art/pixels.ts';
import { ARROWS, type Binding, spellFully } from './bindings.ts';
import type { Page, Room } from './context.ts';
import { SMALL_PICTURE } from './entry.ts';
import { padded, widthOf, wrapped } from './measure.ts';
import { spot } from './pointer.ts';
import type { Theme } from './theme.ts';

export const EVERYWHERE: Binding[] = [
  { keys: ['ctrl+z'], label: 'suspend' },
  { keys: ['ctrl+c'], label: 'quit' },
];
const WIDEST_TEXT = 100;
const WIDEST_CARDS = 146;
const KEYS_CARD = 52;

/** Not a range of digits or a set of directions, where a click could not say which is meant. */
function isOneAction({ keys, shown, run }: Binding): boolean {
  return run !== undefined && shown === undefined && !keys.some((key) => key in ARROWS);
}

/** Keys and what they do, in two aligned columns. `first` is the place of the first among all that are listed. */
function keyLines(keys: readonly Binding[], first: number, theme: Theme): string[] {
  const column = Math.max(...keys.map((key) => spellFully(key).length));
  return keys.map((key, index) => {
    const row = `${theme.strong(spellFully(key).padEnd(column))}  ${key.label}`;
    return isOneAction(key) ? spot('listed', row, first + index) : row;
  });
}

function paragraphs(rules: readonly string[], width: number): string[] {
  return rules.flatMap((paragraph) => ['', ...wrapped(paragraph, width)]).slice(1);
}

/** The rules under a picture, and the keys beside them, if all that fits at once. */
function cards(
  { rules, picture, contents }: Page,
  keys: readonly Binding[],
  room: Room,
  theme: Theme,
): string[] | undefined {
  const columns = helpWidth(room) - KEYS_CARD - 2;
  if (columns < 56) return undefined;
  const inner = { columns: columns - 8, rows: room.rows - 6 };
  const words = paragraphs(rules, inner.columns);
  const free = inner.rows - words.length - 2;
  const art = free >= SMALL_PICTURE.rows ? ((picture ?? contents)?.(theme, { ...inner, rows: free }) ?? []) : [];
  const left = art.length > 0 ? [...inMiddle(art, { ...inner, rows: art.length }), '', '', ...words] : words;
  const right = spread(keyLines(keys, 0, theme), inner);
  const rows = Math.max(left.length, right.length) + 4;
  if (rows > room.rows || right.some((line) => widthOf(line) > KEYS_CARD - 4)) return undefined;
  return beside(
    [
      card(theme, left, {
        columns,
        rows,
        title: theme.bold('How it works'),
        note: picture && art.length > 0 ? 'The picture is a sample' : undefined,
      }),
      card(theme, right, { columns: KEYS_CARD, rows, title: theme.bold('Keys'), note: '^ is Ctrl' }),
    ],
    2,
  );
}

export function helpWidth({ columns }: Room): number {
  return Math.min(columns - 2, WIDEST_CARDS);
}

export function helpLines(page: Page, own: readonly Binding[], room: Room, theme: Theme): string[] {
  const keys = [...own, ...EVERYWHERE];
  const inCards = cards(page, keys, room, theme);
  if (inCards) return inCards;
  const width = Math.min(helpWidth(room), WIDEST_TEXT);
  const half = Math.ceil(keys.length / 2);
  const [left = [], right = []] = chunks(keys, half).map((part, side) => keyLines(part, side * half, theme));
  const widest = (lines: string[]): number => Math.max(...lines.map(widthOf));
  const spare = width - widest(left) - widest(right);
  const table =
    spare >= 2
      ? left.map((line, row) => padded(line, widest(left) + Math.min(spare, 6)) + (right[row] ?? ''))
      : keyLines(keys, 0, theme);
  const margin = ' '.repeat((helpWidth(room) - width) >> 1);
  const lines = [...paragraphs(page.rules, width), '', `${theme.bold('Keys')} ${theme.muted('(^ is Ctrl)')}`, ...table];
  return lines.map((line) => margin + line);
}
