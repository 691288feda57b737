import { stripVTControlCharacters } from 'node:util';
import { Box } from 'ink';
import { render } from 'ink-testing-library';
import { createElement, createRef } from 'react';
import { unstable_IdlePriority, unstable_scheduleCallback } from 'scheduler';
import stringWidth from 'string-width';
import { App } from '../../source/app/app.tsx';
import { Notices } from '../../source/app/notices.ts';
import { loadRoute } from '../../source/app/router.tsx';
import { entryNamed } from '../../source/catalog.ts';
import { Archive } from '../../source/store/archive.ts';
import { Folder } from '../../source/store/folder.ts';
import { ESC, keysIn } from './keys.ts';

export const NOON = () => new Date(2027, 0, 15, 12);

/** Writes nothing, and remembers everything for as long as it lives. */
export const archiveInMemory = (now = NOON) => new Archive(new Folder('no-such-folder', false, () => {}), now);

const idle = () => new Promise((resolve) => unstable_scheduleCallback(unstable_IdlePriority, resolve));
const textOf = (node) => node.nodeValue ?? node.childNodes.map(textOf).join('');

/** Every text that is cut short and every box that leaves its parent. A frame alone would not show these. */
function overflowsIn(node) {
  const { width, height } = node.yogaNode.getComputedLayout();
  if (node.nodeName === 'ink-text')
    return textOf(node)
      .split('\n')
      .some((line) => stringWidth(line) > width)
      ? [`cut: ${textOf(node)}`]
      : [];
  return node.childNodes
    .filter((child) => child.style.display !== 'none')
    .flatMap((child) => {
      const box = child.yogaNode.getComputedLayout();
      const inside = box.left >= 0 && box.top >= 0 && box.left + box.width <= width && box.top + box.height <= height;
      return inside
        ? overflowsIn(child)
        : [`${box.width}x${box.height} in ${width}x${height}: ${stripVTControlCharacters(textOf(child)).slice(0, 70)}`];
    });
}

/** The whole app under ink-testing-library. */
export async function mount(
  name,
  values = {},
  { columns = 80, rows = 24, depth = 24, archive = archiveInMemory(), settings = {} } = {},
) {
  archive.changeSettings({ reducedMotion: true, ...settings });
  const [copied, printed, root] = [[], [], createRef()];
  let held = Promise.resolve();
  const terminal = {
    depth,
    holdKeys: (work) => {
      held = work;
    },
    copy: (text) => copied.push(text),
    printOnExit: (text) => printed.push(text),
    stop: () => {},
  };
  const app = createElement(App, {
    archive,
    notices: new Notices(),
    terminal,
    initial: await loadRoute(entryNamed(name), values),
  });
  const { stdin, stdout, frames, lastFrame, unmount } = render(createElement(Box, { ref: root }, app));
  const settle = async () => {
    await idle();
    await held;
    await idle();
    frames.splice(0, Infinity);
    // A crash leaves an empty frame, on which any test for absence would pass.
    if (!root.current) throw new Error(`The app is gone:\n${lastFrame()}`);
  };

  const screen = {
    archive,
    copied,
    printed,
    unmount,
    frame: lastFrame,
    text: () => stripVTControlCharacters(lastFrame()),
    overflows: () => overflowsIn(root.current.childNodes[0]),
    async type(typing) {
      for (const key of keysIn(typing)) {
        stdin.write(key === ESC ? '\x1b[27u' : key);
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
