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
  /** An item's text. It is told when a highlight will cover it, and should then bring no colors. */
  draw(item: Item, highlighted: boolean): string;
}

/** The rows in view of a long table. Each is a spot named `row`. */
export function rowLines<Item>({ items, selected, visible, draw }: Rows<Item>, theme: Theme): string[] {
  const first = windowStart(items.length, visible, selected);
  return items.slice(first, first + visible).map((item, offset) => {
    const index = first + offset;
    return spot(
      'row',
      index === selected ? atFocus(theme.badge(theme.hue)(`▸${draw(item, true)}`)) : ` ${draw(item, false)}`,
      index,
    );
  });
}

export function rowKeys<Item>({ items, selected, visible }: Rows<Item>, select: (index: number) => void): Bindings {
  const move = (by: number): void => select(clamp(selected + by, 0, items.length - 1));
  return [
    vertical('move', move),
    { ...stepping(['pageup'], ['pagedown'], 'page', (step) => move(step * visible)), quiet: true },
    { ...stepping(['home'], ['end'], 'first, last', (step) => move(step * items.length)), quiet: true },
  ];
}
