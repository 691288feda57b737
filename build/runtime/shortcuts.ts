// What the patches in ../tuning.ts call. Each gives the same answer as the code it stands in for, sooner.
import QuickLRU from 'quick-lru';

/** Latin letters, punctuation, arrows, box lines, blocks and shapes: each is one character and one column wide. */
const SIMPLE = /^[ -~¡-¬®-ÿ–•…‹›←-↓≈─-◿★✓✗]*$/;
const WIDE_SHAPES = /[◽◾]/;
const STYLE = /\x1b\[[\d;]*m|\x1b\]8;;[^\x07]*\x07/g;

function isSimple(text: string): boolean {
  return SIMPLE.test(text) && !WIDE_SHAPES.test(text);
}

export function simpleWidth(text: string): number | undefined {
  const bare = text.includes('\x1b') ? text.replace(STYLE, '') : text;
  return isSimple(bare) ? bare.length : undefined;
}

let real: Intl.Segmenter | undefined;

export const simpleSegmenter: Pick<Intl.Segmenter, 'segment'> = {
  segment(input) {
    if (!isSimple(input.replace(/[\x07\x1b\n]/g, ''))) {
      real ??= new Intl.Segmenter();
      return real.segment(input);
    }
    const segments = input.split('').map((segment, index) => ({ segment, index, input }));
    return Object.assign(segments, { containing: (index = 0) => segments[index] });
  },
};

/** Compiles a pattern when it is first used. */
export function lazyPattern(source: string, flags: string): Pick<RegExp, 'test'> {
  let pattern: RegExp | undefined;
  return {
    test(text) {
      pattern ??= new RegExp(source, flags);
      return pattern.test(text);
    },
  };
}

export function recent<Value>(): QuickLRU<string, Value> {
  return new QuickLRU({ maxSize: 400 });
}

export function remembered<Value>(compute: (text: string) => Value): (text: string) => Value {
  const known = recent<Value>();
  return (text) => {
    const value = known.get(text) ?? compute(text);
    known.set(text, value);
    return value;
  };
}

/** Remembers by the identity of two objects, for as long as both live. */
export function rememberedPair<Key extends object, Value>(
  compute: (first: Key, second: Key) => Value,
): (first: Key, second: Key) => Value {
  const known = new WeakMap<Key, { second: Key; value: Value }>();
  return (first, second) => {
    const last = known.get(first);
    if (last?.second === second) return last.value;
    const value = compute(first, second);
    known.set(first, { second, value });
    return value;
  };
}

export const BLANK_CELL = { type: 'char', value: ' ', fullWidth: false, styles: [] };

/** Remembers each row of the last frame by the identity of its cells. */
export function rememberedRows<Cell>(join: (row: Cell[]) => string): (row: Cell[], index: number) => string {
  const known: { row: Cell[]; text: string }[] = [];
  return (row, index) => {
    const last = known[index];
    if (last?.row.length === row.length && last.row.every((cell, column) => cell === row[column])) return last.text;
    const text = join(row);
    known[index] = { row, text };
    return text;
  };
}
