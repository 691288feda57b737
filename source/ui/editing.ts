import { folded, isPrintable } from './bindings.ts';

/** A field's characters on either side of its cursor. */
export interface TextEdit {
  before: readonly string[];
  after: readonly string[];
}

/** What has the focus: a field for any text, a field for a number, or neither. */
export type Typing = boolean | 'digits' | 'list';

/** How many characters from the cursor: negative is back. */
type Reach = (edit: TextEdit) => number;

/** The length of any gap and then one word. */
function wordLength(characters: readonly string[], letter: RegExp): number {
  const start = characters.findIndex((character) => letter.test(character));
  const end = characters.findIndex((character, index) => index > start && !letter.test(character));
  return start < 0 || end < 0 ? characters.length : end;
}

const LETTER = /[\p{L}\p{N}]/u;
const toStart: Reach = ({ before }) => -before.length;
const toEnd: Reach = ({ after }) => after.length;
const wordBack: Reach = ({ before }) => -wordLength(before.toReversed(), LETTER);
const wordOn: Reach = ({ after }) => wordLength(after, LETTER);
const toSpace: Reach = ({ before }) => -wordLength(before.toReversed(), /\S/);

function move(reach: Reach): (edit: TextEdit) => TextEdit {
  return (edit) => {
    const all = [...edit.before, ...edit.after];
    const cursor = Math.max(0, edit.before.length + reach(edit));
    return { before: all.slice(0, cursor), after: all.slice(cursor) };
  };
}

function erase(reach: Reach): (edit: TextEdit) => TextEdit {
  return (edit) => {
    const by = reach(edit);
    return by < 0 ? { ...edit, before: edit.before.slice(0, by) } : { ...edit, after: edit.after.slice(by) };
  };
}

const SHELL_KEYS: readonly [keys: string, edit: (edit: TextEdit) => TextEdit][] = [
  ['left', move(() => -1)],
  ['right', move(() => 1)],
  ['home ctrl+a', move(toStart)],
  ['end ctrl+e', move(toEnd)],
  ['ctrl+left alt+left alt+b', move(wordBack)],
  ['ctrl+right alt+right alt+f', move(wordOn)],
  ['backspace shift+backspace', erase(() => -1)],
  ['delete', erase(() => 1)],
  ['ctrl+u', erase(toStart)],
  ['ctrl+k', erase(toEnd)],
  ['ctrl+w', erase(toSpace)],
  ['alt+backspace ctrl+backspace', erase(wordBack)],
  ['alt+d alt+delete ctrl+delete', erase(wordOn)],
];

/** The editing keys of a shell. */
export const EDITS: ReadonlyMap<string, (edit: TextEdit) => TextEdit> = new Map(
  SHELL_KEYS.flatMap(([keys, edit]) => keys.split(' ').map((key) => [key, edit])),
);

export function typingFor({ digits }: { digits?: boolean | 'list' }): Typing {
  return digits === true ? 'digits' : digits || true;
}

/** The text that a key types into a field, if any. */
export function typedBy(key: string, typing: Typing): string | undefined {
  if (!typing || !isPrintable(key)) return undefined;
  if (typing === 'list') return /^[[\]]$/.test(key) ? key : typedBy(key, 'digits');
  return typing === 'digits' ? /^[\d .,_+\u2212-]$/.exec(folded(key))?.[0] : key;
}

export function belongsToField(key: string, typing: Typing): boolean {
  return typing !== false && (typedBy(key, typing) !== undefined || EDITS.has(key));
}
