import SelectInput from 'ink-select-input';
import type { ReactNode } from 'react';
import type { Binding } from './bindings.ts';
import { vertical } from './bindings.ts';
import { useShowing } from './context.ts';
import { Line } from './layout.tsx';
import type { Theme } from './theme.ts';

export interface ListProps {
  count: number;
  initial?: number;
  focused?: boolean;
  /** An item's lines: none to scroll it out of sight, more than one to put a heading above it. */
  draw(index: number, highlighted: boolean): readonly string[];
  onSelect(index: number): void;
  onHighlight?(index: number): void;
}

interface ItemProps {
  isSelected?: boolean;
  label: string;
  draw?(highlighted: boolean): readonly string[];
}

function Item({ isSelected = false, draw }: ItemProps): ReactNode {
  const text = draw?.(isSelected).join('\n');
  return text ? <Line text={text} /> : null;
}

function NoIndicator(): ReactNode {
  return null;
}

export function List({ count, initial, focused = true, draw, onSelect, onHighlight }: ListProps): ReactNode {
  const items = Array.from({ length: count }, (_, value) => ({
    value,
    label: '',
    draw: (highlighted: boolean) => draw(value, highlighted),
  }));
  return (
    <SelectInput
      items={items}
      initialIndex={initial}
      isFocused={useShowing() && focused}
      itemComponent={Item}
      indicatorComponent={NoIndicator}
      onSelect={({ value }) => onSelect(value)}
      onHighlight={({ value }) => onHighlight?.(value)}
    />
  );
}

/** The keys that the list handles itself, for the footer and the help. */
export function listKeys(count: number, choose: string): Binding[] {
  const last = Math.min(count, 9);
  return [
    vertical('move'),
    { keys: ['enter'], label: choose },
    { keys: [...'123456789'.slice(0, last)], shown: `1-${last}`, label: 'jump' },
  ];
}

export function listItem(theme: Theme, shortcut: string | number, label: string, highlighted: boolean): string {
  return highlighted ? theme.badge(theme.hue)(`▸ ${shortcut} ${label} `) : `  ${shortcut} ${label} `;
}
