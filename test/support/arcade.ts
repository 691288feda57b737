import { stripVTControlCharacters } from 'node:util';
import { Box } from 'ink';
import { render } from 'ink-testing-library';
import { createElement, createRef } from 'react';
import stringWidth from 'string-width';
import { App } from '../../source/app/app.tsx';
import { reactIsIdle } from '../../source/app/idle.ts';
import { Notices } from '../../source/app/notices.ts';
import { loadRoute } from '../../source/app/router.tsx';
import { Archive } from '../../source/store/archive.ts';
import { Folder } from '../../source/store/folder.ts';
import { UNKNOWN_COLORS } from '../../source/terminal/colors.ts';
import { Decoder } from '../../source/terminal/decoder.ts';
import { WindowFocus } from '../../source/terminal/focus.ts';
import { unmarked } from '../../source/terminal/marks.ts';
import { cornerOf, focusIn } from '../../source/terminal/places.ts';
import { EventQueue } from '../../source/terminal/queue.ts';
import { placeOf } from '../../source/ui/pointer.ts';
import { keysIn, unambiguous } from './keys.ts';
import { cellOf, stroke } from './mouse.ts';

// The test's output has no height until it is resized, and Ink would start a process to ask for one each time.
Object.assign(process.env, { COLUMNS: '100', LINES: '24' });

const NOON = () => new Date(2027, 0, 15, 12);

/** Writes nothing, and remembers everything for as long as it lives. */
export const archiveInMemory = (now = NOON) => new Archive(new Folder('no-such-folder', false, () => {}), now);

const textOf = (node) => node.nodeValue ?? node.childNodes.map(textOf).join('');

/** Every text that is cut short and every box that leaves its parent. A frame alone would not show these. */
function overflowsIn(node) {
  const { width, height } = node.yogaNode.getComputedLayout();
  if (node.nodeName === 'ink-text')
    return textOf(node)
      .split('\n')
      .some((line) => stringWidth(line) > width)
      ? [`cut: ${unmarked(textOf(node))}`]
      : [];
  return node.childNodes
    .filter((child) => child.style.display !== 'none')
    .flatMap((child) => {
      const box = child.yogaNode.getComputedLayout();
      const inside = box.left >= 0 && box.top >= 0 && box.left + box.width <= width && box.top + box.height <= height;
      return inside
        ? overflowsIn(child)
        : [
            `${box.width}x${box.height} in ${width}x${height}: ${stripVTControlCharacters(unmarked(textOf(child))).slice(0, 70)}`,
          ];
    });
}

/** The whole app under ink-testing-library. */
export async function mount(
  name,
  values = {},
  { columns = 80, rows = 24, depth = 24, archive = archiveInMemory(), settings = {}, colors = {} } = {},
) {
  archive.changeSettings({
    reducedMotion: true,
    ...settings,
    preferences: { clock: 'hidden', lessons: 'off', ...settings.preferences },
  });
  const [copied, printed, root] = [[], [], createRef()];
  const queue = new EventQueue(reactIsIdle, () => {});
  const focus = new WindowFocus();
  const decoder = new Decoder((events) =>
    queue.add(events.filter(({ type }) => type !== 'paste too long').flatMap((event) => focus.sift(event))),
  );
  const reported = { ...UNKNOWN_COLORS, ...colors };
  const terminal = {
    depth,
    colors: () => reported,
    onColors: () => () => {},
    frame: () => lastFrame().split('\n'),
    listen: (listener, isPaste) => queue.listen(listener, isPaste),
    holdKeys: (work, onEscape) => queue.hold(work, onEscape),
    setMouse: () => {},
    copy: (text) => copied.push(text),
    printOnExit: (text) => printed.push(text),
    suspend: async () => {},
  };
  const app = createElement(App, {
    archive,
    notices: new Notices(),
    terminal,
    initial: await loadRoute(name, values, archive),
  });
  const { stdout, frames, lastFrame, unmount } = render(createElement(Box, { ref: root }, app));
  const settle = async () => {
    do await reactIsIdle();
    while (root.current && !queue.isIdle);
    // A crash leaves an empty frame, on which any test for absence would pass.
    if (!root.current) throw new Error(`The app is gone:\n${frames.findLast((frame) => frame.trim())}`);
    frames.splice(0, Infinity);
  };
  const locate = (target) => {
    if (!target.spot) return cellOf(screen.text().split('\n'), target);
    const corner = cornerOf(terminal.frame(), placeOf(target.spot, target.index));
    if (!corner) throw new Error(`There is no spot ${JSON.stringify(target)} on:\n${screen.text()}`);
    return { x: corner.x + (target.x ?? 0), y: corner.y + (target.y ?? 0) };
  };

  const screen = {
    archive,
    copied,
    printed,
    unmount,
    frame: () => unmarked(lastFrame()),
    text: () => stripVTControlCharacters(screen.frame()),
    /** Where the real cursor would be. */
    cursor: () => focusIn(terminal.frame()),
    /** Targets are those of `cellOf`, or `{ spot, index, x, y }`. Options are those of `mouse`. */
    click: (target, options) => screen.drag([target], options),
    drag: (targets, options) => screen.type(stroke(targets.map(locate), options)),
    locate,
    /** Sends exact bytes, and does not wait for held keys. */
    send: (bytes) => decoder.feed(bytes),
    settle,
    overflows: () => overflowsIn(root.current.childNodes[0]),
    async type(typing) {
      for (const key of keysIn(typing)) {
        decoder.feed(unambiguous(key));
        await settle();
      }
      return screen.text();
    },
    async resize(width, height) {
      Object.defineProperties(stdout, {
        columns: { value: width, configurable: true },
        rows: { value: height, configurable: true },
      });
      stdout.emit('resize');
      await settle();
    },
  };
  await settle();
  await screen.resize(columns, rows);
  return screen;
}
