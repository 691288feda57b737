import TextInput from 'ink-text-input';
import { type ReactNode, useId, useMemo, useState } from 'react';
import { characters, LONGEST_INPUT, printable, tooLong } from '../core/text.ts';
import { useArcade, useShowing, useTheme } from './context.ts';
import { usePointers, useReceiver, useWidgetInput } from './dispatcher.ts';
import { EDITS, typedBy, typingFor } from './editing.ts';
import { withPlainEmoji } from './glyphs.ts';
import { Line, Row } from './layout.tsx';
import { clipped, padded, widthOf } from './measure.ts';
import { atFocus, onClick, spot } from './pointer.ts';

export interface FieldProps {
  value: string;
  onChange(value: string): void;
  /** Columns, brackets included. Longer text scrolls. */
  width: number;
  /** The most characters it takes. */
  limit: number;
  focused?: boolean;
  /** It was clicked. */
  onFocus?(): void;
  placeholder?: string;
  masked?: boolean;
  /** Takes only digits and a number's punctuation, and leaves other keys to a screen whose `typing` is 'digits'. A 'list' takes brackets too. */
  digits?: boolean | 'list';
  /** Takes a paste of several lines, and shows them on one. The value has a \n between lines. */
  multiline?: boolean;
  /** Keeps a paste's control characters in the value, and shows an escape as \e. */
  keepsEscapes?: boolean;
}

const BRACKET_WIDTH = 2;

/** How many of the first characters fit. */
function countThatFits(shown: readonly string[], width: number): number {
  let used = 0;
  const firstOver = shown.findIndex((character) => {
    used += widthOf(character);
    return used > width;
  });
  return firstOver < 0 ? shown.length : firstOver;
}

/**
 * ink-text-input takes the typing and draws the text before the cursor. It counts UTF-16 units and has no
 * editing keys, so the cursor, the keys that move or erase, and pastes are handled here.
 */
export function Field(props: FieldProps): ReactNode {
  const { value, onChange, width, limit, focused = true, placeholder = '' } = props;
  const theme = useTheme();
  const id = useId();
  const { notify } = useArcade();
  const handToWidget = useWidgetInput();
  const active = useShowing() && focused;
  // Counted from the end, so that text put here from outside has the cursor after it.
  const [fromEnd, setFromEnd] = useState(0);
  const all = useMemo(() => characters(value), [value]);
  const split = Math.max(0, all.length - fromEnd);
  const [before, after] = [all.slice(0, split), all.slice(split)];

  const insert = (text: string): void => {
    const next = before.join('') + text + after.join('');
    setFromEnd(after.length);
    if (next.length > LONGEST_INPUT || characters(next).length > limit) notify(tooLong('That text', limit));
    else onChange(next);
  };
  const key = (name: string): boolean => {
    const typed = typedBy(name, typingFor(props));
    if (typed) handToWidget(typed);
    const edited = EDITS.get(name)?.({ before, after });
    if (!edited) return typed !== undefined;
    setFromEnd(edited.after.length);
    const next = [...edited.before, ...edited.after].join('');
    if (next !== value) onChange(next);
    return true;
  };
  const paste = (text: string): boolean => {
    const lines = text.split(/\r\n?|\n/);
    const kept = lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
    if (kept.length > 1 && !props.multiline) notify('That paste has more than one line. Paste one at a time.');
    else insert((props.keepsEscapes ? kept : kept.map(printable)).join('\n'));
    return true;
  };
  useReceiver('field', active ? { key, paste } : undefined);

  const inner = width - 2 * BRACKET_WIDTH;
  const display = (character: string): string => {
    if (props.masked) return '*';
    if (character === '\n') return theme.ascii ? '/' : '↵';
    if (character === '\x1b') return '\\e';
    return widthOf(printable(character)) > 0 && character !== '\t' ? withPlainEmoji(character) : '?';
  };
  const nearest = before.slice(-inner).map(display);
  const first = split - countThatFits(nearest.toReversed(), inner - (active ? 2 : 0));
  const head = before.slice(first).map(display).join('');
  usePointers({
    [id]: onClick(({ x }) => {
      props.onFocus?.();
      setFromEnd(all.length - first - countThatFits(all.slice(first, first + inner).map(display), x - BRACKET_WIDTH));
    }),
  });

  const [under = ' ', ...rest] = value === '' ? characters(placeholder) : after.slice(0, inner).map(display);
  const faded = value === '' ? theme.muted : (text: string): string => text;
  const bracket = focused ? theme.accent : theme.muted;
  const space = inner - widthOf(head);
  const tail = active
    ? atFocus(theme.inverse(under)) + faded(clipped(rest.join(''), space - widthOf(under)))
    : faded((under + rest.join('')).trimEnd());
  const shown = spot(id, head);

  return (
    <Row width={width}>
      <Line text={spot(id, bracket('[ '))} />
      {/* A fresh instance for each text keeps its own cursor at the end. */}
      <TextInput
        key={shown}
        value={shown}
        focus={active}
        showCursor={false}
        onChange={(typed) => insert(printable(typed.slice(shown.length)))}
      />
      <Line text={spot(id, padded(tail, space) + bracket(' ]'))} />
    </Row>
  );
}
