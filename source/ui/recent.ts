import QuickLru from 'quick-lru';

/** More than the lines of two tall frames. */
const LINES_KEPT = 128;

/** Works on each line once while it stays on screen. Most of a frame's lines were in the last one. */
export function forRecentLines<Value>(create: (line: string) => Value): (line: string) => Value {
  let known: QuickLru<string, Value> | undefined;
  return (line) => {
    known ??= new QuickLru({ maxSize: LINES_KEPT });
    let value = known.get(line);
    if (value === undefined) {
      value = create(line);
      known.set(line, value);
    }
    return value;
  };
}
