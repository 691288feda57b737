import { useLayoutEffect, useState } from 'react';
import { clamp, windowStart } from '../../core/lists.ts';
import type { Result } from '../../core/records.ts';
import type { Archive } from '../../store/archive.ts';
import { type Bindings, stepping, vertical } from '../../ui/bindings.ts';
import { useArcade, usePage } from '../../ui/context.ts';
import { atFocus, spot } from '../../ui/pointer.ts';
import type { Theme } from '../../ui/theme.ts';

/** Every result, oldest first, once they are read. */
export function useResults(archive: Archive): readonly Result[] | undefined {
  const { run } = useArcade();
  const leave = usePage().keys.at(-1)?.run;
  const [results, setResults] = useState<readonly Result[]>();
  useLayoutEffect(
    () => run({ label: 'Reading', work: archive.results.all(), done: setResults, canceled: () => leave?.('esc') }),
    [],
  );
  return results;
}

export interface Rows<Item> {
  items: readonly Item[];
  selected: number;
  visible: number;
  /** Another table has the keys, so the selected row is only pointed at. */
  isIdle?: boolean;
  /** The name of each row's spot. The default is `row`. */
  spot?: string;
  /** An item's text. It is told when a highlight will cover it, and should then bring no colors. */
  draw(item: Item, highlighted: boolean): string;
}

/** The rows in view of a long table. */
export function rowLines<Item>(rows: Rows<Item>, theme: Theme): string[] {
  const { items, selected, visible, isIdle, draw } = rows;
  const first = windowStart(items.length, visible, selected);
  const lineOf = (item: Item, index: number): string => {
    if (index !== selected) return ` ${draw(item, false)}`;
    return isIdle ? theme.strong(`▸${draw(item, true)}`) : atFocus(theme.badge(theme.hue)(`▸${draw(item, true)}`));
  };
  return items
    .slice(first, first + visible)
    .map((item, offset) => spot(rows.spot ?? 'row', lineOf(item, first + offset), first + offset));
}

export function rowKeys<Item>({ items, selected, visible }: Rows<Item>, select: (index: number) => void): Bindings {
  const move = (by: number): void => select(clamp(selected + by, 0, items.length - 1));
  return [
    vertical('move', move),
    { ...stepping(['pageup'], ['pagedown'], 'page', (step) => move(step * visible)), quiet: true },
    { ...stepping(['home'], ['end'], 'first, last', (step) => move(step * items.length)), quiet: true },
  ];
}
