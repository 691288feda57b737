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
