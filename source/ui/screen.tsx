import { type ReactNode, useState } from 'react';
import { itemAt } from '../core/lists.ts';
import { looksPasted } from '../terminal/bursts.ts';
import { type Binding, type Bindings, clashIn, folded, isPrintable, reachable } from './bindings.ts';
import { type ScrolledText, ShowingContext, useArcade, usePage, useTheme, useWindow } from './context.ts';
import { isDeliberate, useReceiver } from './dispatcher.ts';
import { belongsToField, type Typing } from './editing.ts';
import { Frame } from './frame.tsx';
import { EVERYWHERE, helpLines, helpWidth } from './help.ts';
import { Column, Lines } from './layout.tsx';
import { usePager } from './pager.ts';
import { onClick, type Pointers } from './pointer.ts';
import { isTooSmall, roomIn } from './window-size.ts';

export interface ScreenProps {
  keys?: Bindings;
  pointers?: Pointers;
  /** A field has the focus, so the keys that it takes are not this screen's. */
  typing?: Typing;
  /** For a step within a screen: its own way out, in place of all the page's keys. */
  back?: Binding;
  status?: string;
  borderless?: boolean;
  onPaste?(text: string): void;
  /** Knows a paste that the terminal did not mark, even one as short as a few keys. */
  recognizes?(text: string): boolean;
  children: ReactNode;
}

const HELP_KEYS = ['?', 'ctrl+g', 'f1'];
/** No field or board takes it, so it is the same on every screen. */
const TASK_KEY = 'ctrl+x';

/** A full screen: its content centered in the frame, and one key table behind the keys, the footer and the help. */
export function Screen({
  keys = [],
  pointers,
  typing = false,
  back,
  status,
  borderless,
  onPaste,
  recognizes,
  children,
}: ScreenProps): ReactNode {
  const theme = useTheme();
  const page = usePage();
  const window = useWindow();
  const room = roomIn(window);
  const { notify, wait } = useArcade();
  const [helping, setHelping] = useState(false);
  const [task, setTask] = useState<{ text: ScrolledText }>();
  const [aside, setAside] = useState<string>();

  const loadTask = page.task;
  const showTask: Binding | undefined = loadTask && {
    keys: [TASK_KEY],
    label: 'the task',
    quiet: true,
    run: () => wait(loadTask(theme).then((text) => setTask({ text }))),
  };
  const shared = back ? [back] : page.keys;
  const offered = page.finished ? [] : keys.flatMap((binding) => binding || []);
  const claimed = [
    ...offered.filter(({ isWayOut }) => !isWayOut),
    ...shared.slice(0, -1),
    showTask,
    { keys: HELP_KEYS, label: 'help', run: () => (page.lessons?.first ? page.lessons.open() : setHelping(true)) },
    offered.find(({ isWayOut }) => isWayOut) ?? shared.at(-1),
  ];
  // A clash fails any test that shows the screen. For a player, the first binding wins.
  const clash = process.env.NODE_ENV !== 'production' && clashIn([...claimed, ...EVERYWHERE]);
  if (clash) throw new Error(`On ${page.title}, ${clash}`);
  const own = reachable(claimed, (key) => !page.finished && belongsToField(key, typing));
  const reading = task ? 'the task' : helping ? 'help' : undefined;
  const text = task?.text(room, theme) ?? (helping ? helpLines(page, own, room, theme) : []);
  const help = usePager(text, room.rows, reading);
  const close: Binding = {
    keys: ['esc', 'enter', 'q', ...HELP_KEYS, ...(task ? [TASK_KEY] : [])],
    label: 'close',
    run: () => (task ? setTask(undefined) : setHelping(false)),
  };
  const techniques = page.lessons && { keys: ['t'], label: 'techniques', run: page.lessons.open };
  const current = reading ? reachable([techniques, ...help.keys, close, showTask]) : own;
  const hidden = isTooSmall(window);
  const inPlay = !reading && !page.finished;
  // The footer has no room for every key, so the mouse reaches the rest here.
  const listed = onClick(({ index }) => {
    const { keys, run } = itemAt(own, index);
    setHelping(false);
    run?.(itemAt(keys, 0));
  });

  useReceiver('screen', {
    watch: (event) => aside && isDeliberate(event) && setAside(undefined),
    pointers: inPlay ? pointers : { listed },
    key(name) {
      if (hidden) return true;
      // A capital stands for its small letter, unless it has a meaning of its own.
      const key = current.some((binding) => binding.keys.includes(name)) ? name : folded(name);
      const run = current.find((binding) => binding.keys.includes(key))?.run;
      run?.(key);
      return run !== undefined;
    },
    isPaste: (text) => looksPasted(text, (key) => inPlay && belongsToField(key, typing)) || Boolean(recognizes?.(text)),
    paste(text) {
      if (hidden || !inPlay) return true;
      if (onPaste) onPaste(text);
      else tell('There is nowhere to paste here.');
      return true;
    },
  });
  const tell = borderless && !helping ? notify : setAside;
  useReceiver('last', {
    key(name) {
      if (isPrintable(name)) tell(`${name === ' ' ? 'Space' : `"${name}"`} does nothing here.`);
      return true;
    },
  });

  return (
    <Frame
      keys={current}
      aside={aside}
      corner={task ? undefined : showTask}
      status={reading ?? status ?? page.status}
      borderless={borderless && !helping}
    >
      {reading && (
        <Lines
          lines={help.lines}
          width={task ? undefined : helpWidth(room)}
          alignSelf="center"
          flexGrow={1}
          justifyContent="center"
        />
      )}
      <Column display={reading ? 'none' : 'flex'} flexGrow={1}>
        <Column flexGrow={1} alignItems="center" justifyContent="center">
          <ShowingContext value={!reading && !hidden}>{children}</ShowingContext>
        </Column>
      </Column>
    </Frame>
  );
}
