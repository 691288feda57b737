import stringWidth from 'string-width';

const BUTTONS = { left: 0, middle: 1, right: 2 };

/** The SGR report for one action at a cell, counted from 0. */
export function mouse(action, { x, y }, { button = 'left', shift = false, alt = false, ctrl = false } = {}) {
  const code = BUTTONS[button] + 4 * shift + 8 * alt + 16 * ctrl + (action === 'drag' ? 32 : 0);
  return `\x1b[<${code};${x + 1};${y + 1}${action === 'release' ? 'm' : 'M'}`;
}

export const WHEEL_UP = '\x1b[<64;1;1M';
export const WHEEL_DOWN = '\x1b[<65;1;1M';

/** A press at the first cell, a drag through the others, and a release at the last. One cell makes a click. */
export const stroke = ([first, ...rest], options) =>
  mouse('press', first, options) +
  rest.map((cell) => mouse('drag', cell, options)).join('') +
  mouse('release', rest.at(-1) ?? first, options);

/** A target is some visible text, or `{ text, x, y }` for a cell counted from it, or `{ x, y }` in the window. */
export function cellOf(lines, target) {
  const { text, x = 0, y = 0 } = typeof target === 'string' ? { text: target } : target;
  if (text === undefined) return { x, y };
  const row = lines.findIndex((line) => line.includes(text));
  if (row < 0) throw new Error(`There is no "${text}" to point at on:\n${lines.join('\n')}`);
  return { x: stringWidth(lines[row].slice(0, lines[row].indexOf(text))) + x, y: row + y };
}
