/** One row of a screen's key table, which drives its key handling, its footer and its help. */
export interface Binding {
  /** Key names, the one to show first: "a", " ", "enter", "up", "ctrl+t". */
  keys: readonly string[];
  label: string;
  /** How to write the keys, where listing them would be too long. */
  shown?: string;
  /** Listed in the help but not in the footer. */
  quiet?: boolean;
  /** Stays in the footer when others drop off. */
  vital?: boolean;
  /** Gives up any key that another binding has, where that would otherwise be a clash. */
  yields?: boolean;
  /** For now it takes the place of the page's way out. */
  isWayOut?: boolean;
  /** Absent where a list widget handles the keys itself. */
  run?(key: string): void;
}

export type Bindings = readonly (Binding | false | undefined)[];

export const DIGITS = [...'0123456789'];

export const ARROWS: Readonly<Record<string, string>> = { up: '↑', down: '↓', left: '←', right: '→' };
const SPELLINGS: Readonly<Record<string, string>> = { ...ARROWS, ' ': 'space', pageup: 'pgup', pagedown: 'pgdn' };

/** A key as bindings name it, whatever Caps Lock or a full-width input method made of it. */
export function folded(key: string): string {
  return key.normalize('NFKC').toLowerCase();
}

export function isPrintable(key: string): boolean {
  return /^[^\0-\x1f\x7f-\x9f]$/u.test(key);
}

function spell(key: string): string {
  if (/^ctrl\+.$/.test(key)) return `^${key.slice(-1).toUpperCase()}`;
  return SPELLINGS[key] ?? key.replace(/(?<=\+).+/, (base) => SPELLINGS[base] ?? base);
}

export function spellBriefly({ keys, shown }: Binding): string {
  const [first = ''] = keys;
  return shown ?? (first in ARROWS ? keys.map((key) => ARROWS[key] ?? '').join('') : spell(first));
}

export function spellFully({ keys, shown }: Binding): string {
  return shown ?? keys.map(spell).join(' ');
}

function firmIn(bindings: Bindings): Binding[] {
  return bindings.flatMap((binding) => (binding && !binding.yields ? [binding] : []));
}

/** Leaves each binding only the keys that reach it: not those of a field or an earlier binding. */
export function reachable(bindings: Bindings, isTaken: (key: string) => boolean = () => false): Binding[] {
  const seen = new Set<string>();
  const firm = new Set(firmIn(bindings).flatMap(({ keys }) => keys));
  return bindings.flatMap((binding) => {
    if (!binding) return [];
    const keys = binding.keys.filter((key) => !isTaken(key) && !seen.has(key) && !(binding.yields && firm.has(key)));
    for (const key of keys) seen.add(key);
    return keys.length > 0 ? [{ ...binding, keys }] : [];
  });
}

/** Describes the first key that two bindings both claim. */
export function clashIn(bindings: Bindings): string | undefined {
  const owners = new Map<string, Binding>();
  for (const binding of firmIn(bindings)) {
    for (const key of binding.keys) {
      const owner = owners.get(key);
      if (owner && owner !== binding) return `"${key}" is bound to both "${owner.label}" and "${binding.label}".`;
      owners.set(key, binding);
    }
  }
  return undefined;
}

/** A binding without some keys that the screen needs for something else. */
export function without(keys: readonly string[], binding: Binding): Binding {
  return { ...binding, keys: binding.keys.filter((key) => !keys.includes(key)) };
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
  return stepping(['left', 'h'], ['right', 'l'], label, move);
}

export function anyDirection(label: string, move: (across: number, down: number) => void): Binding {
  const [sideways, upright] = [horizontal(label, (step) => move(step, 0)), vertical(label, (step) => move(0, step))];
  return {
    keys: [...sideways.keys, ...upright.keys],
    label,
    run: (key) => (sideways.keys.includes(key) ? sideways : upright).run?.(key),
  };
}
