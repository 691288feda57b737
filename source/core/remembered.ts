/** Each that is held is copied by the next collection of garbage. */
const LATELY = 2;

/** Works out each key's value once. Keys after the first `most` are worked out every time. */
export function remembered<Key, Value>(create: (key: Key) => Value, most = Infinity): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const found = known.get(key);
    if (found !== undefined) return found;
    const value = create(key);
    if (known.size < most) known.set(key, value);
    return value;
  };
}

/** The same for keys that are made afresh each time, and come in only a few kinds. */
export function rememberedAlike<Key, Value>(
  create: (key: Key) => Value,
  areAlike: (one: Key, other: Key) => boolean,
): (key: Key) => Value {
  const [keys, values]: [Key[], Value[]] = [[], []];
  return (key) => {
    for (let at = 0; at < keys.length; at++) if (areAlike(key, keys[at] as Key)) return values[at] as Value;
    keys.push(key);
    values.push(create(key));
    return values.at(-1) as Value;
  };
}

/**
 * The same for the last two objects only. Drafts come in thousands, and what a weak map holds outlives the quick
 * collections of garbage.
 */
export function rememberedLately<Key extends object, Value>(create: (key: Key) => Value): (key: Key) => Value {
  const keys: Key[] = [];
  const values: Value[] = [];
  let count = 0;
  return (key) => {
    const at = keys.indexOf(key);
    if (at >= 0) return values[at] as Value;
    const value = create(key);
    keys[count % LATELY] = key;
    values[count++ % LATELY] = value;
    return value;
  };
}

/** The same for an object that never changes, for as long as it lives. */
export function rememberedWeakly<Key extends object, Value>(create: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const found = known.get(key);
    if (found !== undefined || known.has(key)) return found as Value;
    const value = create(key);
    known.set(key, value);
    return value;
  };
}
