import { MENU, SECTION_TITLES } from '../../catalog.ts';
import { itemAt } from '../../core/lists.ts';
import type { Size } from '../../ui/context.ts';
import { clipped } from '../../ui/measure.ts';
import type { Theme } from '../../ui/theme.ts';

export const ABOUT = [
  'Keys 1 to 9 open the nine exercises. A puzzle with two letters takes the key of its family and then its own, and / finds anything by its title or another name. A • marks an unfinished game, and a ✓ what is done for today. Paste a puzzle here to play it.',
  'Every game shows its seed and can be replayed from it, gives a hint when asked, and is saved after each move. In a text field every printable key is text, so there the help is on Ctrl+G or F1.',
];

/** What each entry is for, under the names of the sections if there are rows for them. With few rows, the pages are left out. */
export function directory(theme: Theme, { columns, rows }: Size): string[] {
  const labels = MENU.map(({ key, title }) => `${key.padStart(2)} ${title}  `);
  const width = Math.max(...labels.map(({ length }) => length));
  const lines = MENU.map(({ blurb, hue }, index) =>
    clipped(theme.text(hue)(itemAt(labels, index).padEnd(width)) + blurb, columns),
  );
  const headed = MENU.flatMap(({ section }, index) => [
    ...(section === MENU[index - 1]?.section ? [] : ['', theme.muted(SECTION_TITLES[section].toUpperCase())]),
    itemAt(lines, index),
  ]).slice(1);
  const withoutPages = lines.filter((_, index) => itemAt(MENU, index).section !== 'you');
  return [headed, lines, withoutPages].find(({ length }) => length <= rows) ?? [];
}
