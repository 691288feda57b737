// readline keeps the line and its history. Its own moves split an accent from its letter and know only English words, so
// the keys that move or erase are those of the screens' fields.
import type { Interface } from 'node:readline/promises';
import { characters } from '../core/text.ts';
import { EDITS } from '../ui/editing.ts';

const SAME_AS: Readonly<Record<string, string>> = { 'ctrl+b': 'left', 'ctrl+f': 'right', 'ctrl+d': 'delete' };
const ONE_CHARACTER = /^(?:shift\+)?(?:backspace|delete)$/;

function press(readline: Interface, key: string): void {
  const [, ctrl, alt, name] = /^(ctrl\+)?(alt\+)?(.*)$/su.exec(key === 'enter' ? 'return' : key) ?? [];
  if ([...key].length === 1 || key === 'tab') readline.write(key === 'tab' ? '\t' : key);
  else readline.write(null, { ctrl: Boolean(ctrl), meta: Boolean(alt), name });
}

/** Gives what presses keys in one line. What it cuts for Ctrl+Y stays with that line, which may be a password. */
export function typistFor(readline: Interface): (key: string) => void {
  let [cut, isCutting] = ['', false];
  return (pressed) => {
    const { line, cursor } = readline;
    const key = (line && SAME_AS[pressed]) || pressed;
    const edited = EDITS.get(key)?.({
      before: characters(line.slice(0, cursor)),
      after: characters(line.slice(cursor)),
    });
    const earlier = isCutting ? cut : '';
    isCutting = false;
    if (!edited) return key === 'ctrl+y' ? readline.write(cut) : press(readline, key);
    const [before, after] = [edited.before.join(''), edited.after.join('')];
    // Any key ends a search of the history.
    press(readline, '');
    Object.assign(readline, { line: before + after, cursor: before.length });
    const erased = line.slice(before.length, line.length - after.length);
    isCutting = erased !== '' && !ONE_CHARACTER.test(key);
    if (isCutting) cut = before.length < cursor ? erased + earlier : earlier + erased;
  };
}
