import { printable } from '../../../core/text.ts';
import { counted, listed } from '../../../core/words.ts';
import type { Sequence } from './tokens.ts';

const LONGEST_MENTION = 200;

const CHARACTERS: Readonly<Record<string, string>> = {
  '\0': 'null, which does nothing',
  '\x01': 'start of a part of a prompt that takes no room',
  '\x02': 'end of a part of a prompt that takes no room',
  '\x07': 'ring the bell',
  '\b': 'backspace: cursor left 1 column',
  '\v': 'vertical tab: cursor down 1 line',
  '\f': 'form feed: cursor down 1 line',
  '\r': 'carriage return: cursor to the start of the line',
  '\x0e': 'shift out to the second character set',
  '\x0f': 'shift in to the usual character set',
  '\x18': 'cancel a sequence',
};

const ESCAPES: Readonly<Record<string, string>> = {
  '(B': 'use the ASCII character set',
  '(0': 'use the line-drawing character set',
  ')B': 'make ASCII the second character set',
  ')0': 'make line drawing the second character set',
  '7': 'save the cursor, colors and styles',
  '8': 'restore the cursor, colors and styles',
  '=': 'keypad sends application codes',
  '>': 'keypad sends numbers',
  '\\': 'end of a string',
  D: 'cursor down 1 line, scrolling if need be',
  E: 'cursor to the start of the next line',
  H: 'set a tab stop',
  M: 'cursor up 1 line, scrolling if need be',
  c: 'reset the whole terminal',
};

const STRINGS: Readonly<Record<string, string>> = {
  P: 'device control string, such as a sixel image or a query',
  _: 'application command, such as a kitty image',
  '^': 'private message',
  X: 'string for the application',
};

const MODES: Readonly<Record<string, string>> = {
  1: 'application cursor keys',
  3: '132 columns',
  4: 'smooth scrolling',
  5: 'reverse video for the whole screen',
  6: 'positions counted from the margins',
  7: 'line wrapping',
  12: 'cursor blinking',
  47: 'the alternate screen',
  69: 'left and right margins',
  1000: 'mouse clicks',
  1002: 'mouse drags',
  1003: 'mouse motion',
  1004: 'focus reports',
  1006: 'SGR mouse reports',
  1034: 'the eighth bit for the Meta key',
  1047: 'the alternate screen',
  1049: 'the alternate screen',
  2004: 'bracketed paste',
  2026: 'synchronized output',
};

const WINDOW_OPERATIONS: Readonly<Record<number, string>> = {
  8: 'resize the window',
  14: "ask for the window's size in pixels",
  18: "ask for the window's size in characters",
  22: 'save the window title',
  23: 'restore the window title',
};

function switching(state: 'on' | 'off', modes: readonly number[]): string {
  if (modes.join() === '25') return `${state === 'on' ? 'show' : 'hide'} the cursor`;
  const names = modes.map((mode) => (mode === 25 ? 'the cursor' : (MODES[mode] ?? `private mode ${mode}`)));
  return `turn ${state} ${listed(names, 'and')}`;
}

function erasing(area: string, extent: number): string | undefined {
  const extents = [`to the end of the ${area}`, `to the start of the ${area}`, `the whole ${area}`];
  const erased = area === 'screen' && extent === 3 ? 'the scrollback' : extents[extent];
  return erased && `erase ${erased}`;
}

/** `command` is the final character, with any private marker and intermediates before it. */
function describeCsi(command: string, numbers: readonly number[]): string | undefined {
  const [first = 0, second = 0] = numbers;
  const count = first || 1;
  const [lines, columns, characters] = ['line', 'column', 'character'].map((unit) => counted(count, unit));
  const position = `cursor to row ${count}, column ${second || 1}`;
  const mode = first === 4 ? 'insert mode' : `mode ${first}`;
  const meanings: Readonly<Record<string, string | undefined>> = {
    A: `cursor up ${lines}`,
    B: `cursor down ${lines}`,
    C: `cursor right ${columns}`,
    D: `cursor left ${columns}`,
    E: `cursor down ${lines}, to the first column`,
    F: `cursor up ${lines}, to the first column`,
    G: `cursor to column ${count}`,
    H: position,
    J: erasing('screen', first),
    L: `insert ${lines}`,
    M: `delete ${lines}`,
    P: `delete ${characters}`,
    S: `scroll up ${lines}`,
    T: `scroll down ${lines}`,
    X: `erase ${characters}`,
    Z: `cursor back ${counted(count, 'tab stop')}`,
    '@': `insert room for ${characters}`,
    b: `repeat the last character ${counted(count, 'time')}`,
    c: 'ask what kind of terminal this is',
    d: `cursor to row ${count}`,
    f: position,
    g: first === 3 ? 'clear every tab stop' : 'clear this tab stop',
    h: `turn on ${mode}`,
    l: `turn off ${mode}`,
    n: first === 6 ? 'ask where the cursor is' : "ask for the terminal's status",
    r: second ? `scroll only rows ${count} to ${second}` : `scroll from row ${count} to the bottom`,
    s: 'save the cursor position',
    t: WINDOW_OPERATIONS[first] ?? `window operation ${first}`,
    u: 'restore the cursor position',
    ' q': 'set the shape of the cursor',
    '!p': 'soft reset of the terminal, colors and styles included',
    '#{': "save the colors and styles on xterm's stack",
    '#}': "restore the colors and styles from xterm's stack",
    '>m': 'set how keys with modifiers are reported',
    '>u': "turn on kitty's way of reporting keys",
    '<u': "turn off kitty's way of reporting keys",
    '?h': switching('on', numbers),
    '?l': switching('off', numbers),
  };
  return meanings[command];
}

function mention(text: string): string {
  return printable(text.slice(0, LONGEST_MENTION)) + (text.length > LONGEST_MENTION ? '...' : '');
}

function describeOsc(data: string): string {
  const [command = '', ...values] = data.split(';');
  const [rest, address] = [values.join(';'), values.slice(1).join(';')];
  const action = values.at(-1) === '?' ? 'ask for' : 'set';
  const meanings = new Map([
    ['0', `set the window title and icon name to "${mention(rest)}"`],
    ['1', `set the icon name to "${mention(rest)}"`],
    ['2', `set the window title to "${mention(rest)}"`],
    ['4', `${action} palette color ${mention(values[0] ?? '')}`],
    ['7', `report the working folder, ${mention(rest)}`],
    ['8', address ? `start a hyperlink to ${mention(address)}` : 'end the hyperlink'],
    ['9', 'show a notification or progress'],
    ['10', `${action} the default text color`],
    ['11', `${action} the default background`],
    ['12', `${action} the color of the cursor`],
    ['52', `${action} the clipboard`],
    ['104', 'reset the palette'],
    ['110', 'reset the default text color'],
    ['111', 'reset the default background'],
    ['112', 'reset the color of the cursor'],
    ['133', 'mark a prompt or a command for the terminal'],
    ['1337', 'iTerm2 command, such as an image'],
  ]);
  return meanings.get(command) ?? `unknown operating system command ${mention(command)}`.trim();
}

function describeFinished({ opener, data, final = '' }: Sequence): string {
  if (opener === undefined) return CHARACTERS[final] ?? 'control character';
  if (opener === ']') return describeOsc(data);
  if (opener !== '[') return STRINGS[opener] ?? ESCAPES[opener + final] ?? 'unknown escape sequence';
  // Programs that color text send this after nearly every code.
  if (final === 'K' && /^\d?$/.test(data)) return erasing('line', Number(data)) ?? 'unknown control sequence';
  const [, marker, numbers, intermediates] = /^([<=>?]?)((?:\d{0,9};){0,31}\d{0,9})([ -/]*)$/.exec(data) ?? [];
  const command = `${marker}${intermediates}${final}`;
  return (numbers !== undefined && describeCsi(command, numbers.split(';').map(Number))) || 'unknown control sequence';
}

/** Names any sequence but one that sets colors and styles. */
export function describeControl(sequence: Sequence): string {
  const { final, omitted, opener = '', raw } = sequence;
  const swallows = opener === ']' || opener in STRINGS;
  const unfinished = `unfinished sequence${swallows ? ': a terminal swallows the text after it' : ''}`;
  const length = omitted > 0 ? ` (${counted(raw.length + omitted, 'character')}, shortened here)` : '';
  return (final === undefined ? unfinished : describeFinished(sequence)) + length;
}

const SPELLINGS: Readonly<Record<string, string>> = {
  '\x1b': 'e',
  '\x07': 'a',
  '\b': 'b',
  '\t': 't',
  '\n': 'n',
  '\r': 'r',
};

/** Writes control characters as they are written in source, so that a terminal shows them instead of obeying. */
export function spelled(raw: string): string {
  return printable(
    raw.replace(
      /[\0-\x1f\x7f-\x9f]/g,
      (control) => `\\${SPELLINGS[control] ?? `x${control.charCodeAt(0).toString(16).padStart(2, '0')}`}`,
    ),
  );
}
