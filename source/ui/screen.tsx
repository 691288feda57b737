import { type ReactNode, useState } from 'react';
import { chunks } from '../core/lists.ts';
import { type Binding, type Bindings, reachable, spellFully } from './bindings.ts';
import { ShowingContext, usePage, useTheme, useWindow } from './context.ts';
import { useReceiver } from './dispatcher.ts';
import { belongsToField } from './editing.ts';
import { Frame } from './frame.tsx';
import { Column, Lines } from './layout.tsx';
import { padded, wrapped } from './measure.ts';
import { usePager } from './pager.ts';
import { isTooSmall, roomIn } from './stage.ts';
import type { Theme } from './theme.ts';

export interface ScreenProps {
  keys?: Bindings;
  /** A text field has the focus, so printable and editing keys are not this screen's. */
  typing?: boolean;
  /** For a step within a screen: its own way out, in place of all the page's keys. */
  back?: Binding;
  status?: string;
  borderless?: boolean;
  onPaste?(text: string): void;
  children: ReactNode;
}

const HELP_KEYS = ['?', 'ctrl+g'];
const EVERYWHERE: Binding[] = [
  { keys: ['ctrl+z'], label: 'suspend' },
  { keys: ['ctrl+c'], label: 'quit' },
];
const KEY_COLUMN = 36;

function helpLines(rules: readonly string[], keys: readonly Binding[], width: number, theme: Theme): string[] {
  const rows = [...keys, ...EVERYWHERE].map((key) => {
    const spelled = spellFully(key);
    return padded(`${theme.strong(spelled.padEnd(13))} ${key.label}`, Math.max(KEY_COLUMN, width >> 1));
  });
  return [
    ...rules.flatMap((paragraph) => [...wrapped(paragraph, width), '']),
    `${theme.bold('Keys')} ${theme.muted('(^ is Ctrl)')}`,
    ...chunks(rows, width >= 2 * KEY_COLUMN ? 2 : 1).map((row) => row.join('').trimEnd()),
  ];
}

/** A full screen: its content centered in the frame, and one key table behind the keys, the footer and the help. */
export function Screen({
  keys = [],
  typing = false,
  back,
  status,
  borderless,
  onPaste,
  children,
}: ScreenProps): ReactNode {
  const theme = useTheme();
  const page = usePage();
  const window = useWindow();
  const room = roomIn(window);
  const [helping, setHelping] = useState(false);

  const shared = back ? [back] : page.keys;
  const own = reachable(
    [
      ...(page.finished ? [] : keys),
      ...shared.slice(0, -1),
      { keys: HELP_KEYS, label: 'help', run: () => setHelping(true) },
      shared.at(-1),
    ],
    typing && !page.finished ? belongsToField : undefined,
  );
  const help = usePager(helping ? helpLines(page.rules, own, room.columns - 2, theme) : [], room.rows);
  const close: Binding = { keys: ['esc', 'enter', 'q', ...HELP_KEYS], label: 'close', run: () => setHelping(false) };
  const current = helping ? reachable([...help.keys, close]) : own;
  const hidden = isTooSmall(window);

  useReceiver(
    'screen',
    hidden
      ? undefined
      : {
          key(name) {
            const key = name.toLowerCase();
            current.find((binding) => binding.keys.includes(key))?.run?.(key);
            return true;
          },
          paste(text) {
            if (!helping && !page.finished) onPaste?.(text);
            return true;
          },
        },
  );

  return (
    <Frame keys={current} status={helping ? 'help' : (status ?? page.status)} borderless={borderless && !helping}>
      {helping && <Lines lines={help.lines} paddingX={1} flexGrow={1} justifyContent="center" />}
      <Column display={helping ? 'none' : 'flex'} flexGrow={1}>
        <Column flexGrow={1} alignItems="center" justifyContent="center">
          <ShowingContext value={!helping && !hidden}>{children}</ShowingContext>
        </Column>
        {page.caption}
      </Column>
    </Frame>
  );
}
