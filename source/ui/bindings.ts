import type { Key } from 'ink';

/** One row of a screen's key table, which drives its key handling, its footer and its help. */
export interface Binding {
  /** Key names, the one to show first: "a", " ", "enter", "up", "ctrl+t". */
  keys: readonly string[];
  label: string;
  /** How to write the keys, where listing them would be too long. */
  shown?: string;
  /** Listed in the help but not in the footer. */
  quiet?: boolean;
  /** Absent where a list widget handles the keys itself. */
  run?(key: string): void;
}

export type Bindings = readonly (Binding | false | undefined)[];

export const DIGITS = [...'0123456789'];

const NAMED_KEYS: readonly [flag: keyof Key, name: string][] = [
  ['upArrow', 'up'],
  ['downArrow', 'down'],
  ['leftArrow', 'left'],
  ['rightArrow', 'right'],
  ['pageUp', 'pageup'],
  ['pageDown', 'pagedown'],
  ['home', 'home'],
  ['end', 'end'],
  ['return', 'enter'],
  ['escape', 'esc'],
  ['backspace', 'backspace'],
  ['delete', 'delete'],
];
const ARROWS: Readonly<Record<string, string>> = { up: '↑', down: '↓', left: '←', right: '→' };
const SPELLINGS: Readonly<Record<string, string>> = { ...ARROWS, ' ': 'space', pageup: 'pgup', pagedown: 'pgdn' };

export function keyName(input: string, key: Key): string {
  if (key.tab) return key.shift ? 'shift+tab' : 'tab';
  return NAMED_KEYS.find(([flag]) => key[flag])?.[1] ?? (key.ctrl ? `ctrl+${input}` : input);
}

export function isPrintable(key: string): boolean {
  return /^[^\0-\x1f\x7f-\x9f]$/u.test(key);
}

function spell(key: string): string {
  return SPELLINGS[key] ?? key.replace(/^ctrl\+(.)/, (_, letter: string) => `^${letter.toUpperCase()}`);
}

export function spellBriefly({ keys, shown }: Binding): string {
  const [first = ''] = keys;
  return shown ?? (first in ARROWS ? keys.map((key) => ARROWS[key] ?? '').join('') : spell(first));
}

export function spellFully({ keys, shown }: Binding): string {
  return shown ?? keys.map(spell).join(' ');
}

/** Leaves each binding only the keys that reach it: not those of a field or an earlier binding. */
export function reachable(bindings: Bindings, isTaken: (key: string) => boolean = () => false): Binding[] {
  const seen = new Set<string>();
  return bindings.flatMap((binding) => {
    if (!binding) return [];
    const keys = binding.keys.filter((key) => !isTaken(key) && !seen.has(key));
    for (const key of keys) seen.add(key);
    return keys.length > 0 ? [{ ...binding, keys }] : [];
  });
}

/** A binding for two directions. `move` gets -1 for the `back` keys and 1 for the others. */
export function stepping(
  back: readonly string[],
  forward: readonly string[],
  label: string,
  move?: (step: number) => void,
): Binding {
  const keys = back.flatMap((key, index) => [key, ...forward.slice(index, index + 1)]);
  return { keys, label, run: move && ((key) => move(back.includes(key) ? -1 : 1)) };
}

export function vertical(label: string, move?: (step: number) => void): Binding {
  return stepping(['up', 'k'], ['down', 'j'], label, move);
}

export function horizontal(label: string, move: (step: number) => void): Binding {
  return stepping(['left'], ['right'], label, move);
}

export function anyDirection(label: string, move: (across: number, down: number) => void): Binding {
  const [sideways, upright] = [horizontal(label, (step) => move(step, 0)), vertical(label, (step) => move(0, step))];
  return {
    keys: [...sideways.keys, ...upright.keys],
    label,
    run: (key) => (sideways.keys.includes(key) ? sideways : upright).run?.(key),
  };
}
