import TextInput from 'ink-text-input';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { characters, LONGEST_INPUT, printable, tooLong } from '../core/text.ts';
import { isPrintable } from './bindings.ts';
import { useArcade, useShowing, useTheme } from './context.ts';
import { useReceiver } from './dispatcher.ts';
import { EDITS } from './editing.ts';
import { withPlainEmoji } from './glyphs.ts';
import { Line, Row } from './layout.tsx';
import { clipped, padded, widthOf } from './measure.ts';

export interface FieldProps {
  value: string;
  onChange(value: string): void;
  /** Columns, brackets included. Longer text scrolls. */
  width: number;
  /** The most characters it takes. */
  limit: number;
  focused?: boolean;
  placeholder?: string;
  masked?: boolean;
  /** Writes a pasted escape character as \e instead of dropping its sequence. */
  keepsEscapes?: boolean;
}

/** As many of the last characters as fit. */
function tailThatFits(shown: readonly string[], width: number): string {
  let tail = shown.slice(-width);
  while (widthOf(tail.join('')) > width) tail = tail.slice(1);
  return tail.join('');
}

/**
 * ink-text-input takes the typing and draws the text before the cursor. It counts UTF-16 units and has no
 * editing keys, so the cursor, the keys that move or erase, and pastes are handled here.
 */
export function Field({
  value,
  onChange,
  width,
  limit,
  focused = true,
  placeholder = '',
  masked,
  keepsEscapes,
}: FieldProps): ReactNode {
  const theme = useTheme();
  const { notify } = useArcade();
  const active = useShowing() && focused;
  // Counted from the end, so that text put here from outside has the cursor after it.
  const [cursor, setCursor] = useState({ fromEnd: 0, keys: 0 });
  const expectsText = useRef(false);
  const all = useMemo(() => characters(value), [value]);
  const split = Math.max(0, all.length - cursor.fromEnd);
  const [before, after] = [all.slice(0, split), all.slice(split)];

  const insert = (text: string): void => {
    const next = before.join('') + text + after.join('');
    if (next.length > LONGEST_INPUT || characters(next).length > limit) notify(tooLong('That text', limit));
    else onChange(next);
  };
  const key = (name: string): boolean => {
    expectsText.current = isPrintable(name);
    const edited = EDITS.get(name)?.({ before, after });
    setCursor({ fromEnd: (edited?.after ?? after).length, keys: cursor.keys + 1 });
    const next = edited && [...edited.before, ...edited.after].join('');
    if (next !== undefined && next !== value) onChange(next);
    return expectsText.current || edited !== undefined;
  };
  const paste = (text: string): boolean => {
    const [line = '', ...more] = text.split(/[\r\n]+/).filter(Boolean);
    if (more.length > 0) notify('That paste has more than one line. Paste one at a time.');
    else insert(printable(keepsEscapes ? line.replaceAll('\x1b', '\\e') : line));
    return true;
  };
  useReceiver('field', active ? { key, paste } : undefined);

  const inner = width - 4;
  const display = (character: string): string =>
    masked ? '*' : widthOf(character) > 0 ? withPlainEmoji(character) : '?';
  const head = tailThatFits(before.slice(-inner).map(display), inner - (active ? 2 : 0));
  const [under = ' ', ...rest] = value === '' ? characters(placeholder) : after.slice(0, inner).map(display);
  const tail = value === '' ? theme.muted : (text: string): string => text;
  const bracket = focused ? theme.accent : theme.muted;
  const space = inner - widthOf(head);
  const onTyped = (typed: string): void => {
    if (expectsText.current) insert(printable(typed.slice(head.length)));
    expectsText.current = false;
  };

  return (
    <Row width={width}>
      <Line text={bracket('[ ')} />
      {/* A fresh instance for each key keeps its own cursor at the end of `head`. */}
      <TextInput key={`${cursor.keys} ${head}`} value={head} focus={active} showCursor={false} onChange={onTyped} />
      <Line
        text={
          padded(
            active
              ? theme.inverse(under) + tail(clipped(rest.join(''), space - widthOf(under)))
              : tail((under + rest.join('')).trimEnd()),
            space,
          ) + bracket(' ]')
        }
      />
    </Row>
  );
}
