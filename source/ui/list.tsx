import SelectInput from 'ink-select-input';
import { type ReactNode, useId, useState } from 'react';
import { type Binding, folded, vertical } from './bindings.ts';
import { useShowing } from './context.ts';
import { usePointers, useReceiver, useWidgetInput } from './dispatcher.ts';
import { Line } from './layout.tsx';
import { atFocus, onClick, spot } from './pointer.ts';
import type { Theme } from './theme.ts';

export interface ListProps {
  count: number;
  initial?: number;
  /** Sets the highlight from outside. Follow the user's own moves with `onHighlight`. */
  selected?: number;
  focused?: boolean;
  /** False where 1 to 9 must not choose by position. */
  numbered?: boolean;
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

const WIDGET_KEYS: Readonly<Record<string, string>> = { up: 'k', k: 'k', down: 'j', j: 'j', enter: '\r' };

/** ink-select-input moves the highlight and chooses. It hears only the keys that the screen's bindings leave. */
export function List(props: ListProps): ReactNode {
  const { count, selected, focused = true, numbered = true, draw, onSelect, onHighlight } = props;
  const id = useId();
  const handToWidget = useWidgetInput();
  const active = useShowing() && focused;
  // The widget takes a highlight only when it is made, so each one set from outside makes a new widget.
  const [widget, setWidget] = useState({ index: selected ?? props.initial ?? 0, made: 0 });
  const jumpTo = (index: number): void => setWidget({ index, made: widget.made + 1 });
  if (selected !== undefined && selected !== widget.index) jumpTo(selected);

  const key = (name: string): boolean => {
    const pressed = folded(name);
    const keys = numbered && /^[1-9]$/.test(pressed) && Number(pressed) <= count ? pressed : WIDGET_KEYS[pressed];
    if (keys) handToWidget(keys);
    return keys !== undefined;
  };
  useReceiver('list', active && count > 0 ? { key } : undefined);
  usePointers({
    [id]: onClick(({ index }) => {
      jumpTo(index);
      onHighlight?.(index);
      onSelect(index);
    }),
  });

  const items = Array.from({ length: count }, (_, value) => ({
    value,
    label: '',
    draw: (highlighted: boolean) =>
      draw(value, highlighted).map((line, row, { length }) =>
        row < length - 1 ? line : spot(id, highlighted && active ? atFocus(line) : line, value),
      ),
  }));
  return (
    <SelectInput
      key={`${widget.made} ${count}`}
      items={items}
      initialIndex={widget.index}
      isFocused={active}
      itemComponent={Item}
      indicatorComponent={NoIndicator}
      onSelect={({ value }) => onSelect(value)}
      onHighlight={({ value }) => {
        setWidget({ ...widget, index: value });
        onHighlight?.(value);
      }}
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
