import type { Rgb } from './colors.ts';

interface Modifiers {
  shift: boolean;
  ctrl: boolean;
  alt: boolean;
}

/** `name` is the character typed, or lower case with modifiers first: "J", " ", "enter", "shift+left", "alt+b". */
export interface KeyEvent {
  type: 'key';
  name: string;
}

interface PasteEvent {
  type: 'paste';
  text: string;
}

/** `x` and `y` count cells from 0. */
export interface PointerEvent extends Modifiers {
  type: 'pointer';
  action: 'press' | 'drag' | 'release';
  button: 'left' | 'middle' | 'right';
  x: number;
  y: number;
}

interface WheelEvent {
  type: 'wheel';
  direction: 'up' | 'down';
}

/** The window gained or lost the focus. Not every terminal says. */
interface FocusEvent {
  type: 'focus';
  isIn: boolean;
}

/** What the user did. */
export type InputEvent = KeyEvent | PasteEvent | PointerEvent | WheelEvent | FocusEvent;

/** What the terminal said when asked. It answers in order, so `attributes`, which is asked last, ends the answers. */
export type Reply = { type: 'color'; of: 'background' | 'foreground' | number; rgb: Rgb } | { type: 'attributes' };

export type TerminalEvent = InputEvent | Reply | { type: 'paste too long' };

export function isReply(event: TerminalEvent): event is Reply {
  return event.type === 'color' || event.type === 'attributes';
}
