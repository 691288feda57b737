export function range(length: number, first = 0): number[] {
  // Array.from is much slower, and every frame calls this hundreds of times.
  const numbers: number[] = [];
  for (let index = 0; index < Math.trunc(length); index++) numbers.push(first + index);
  return numbers;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

export function wrapIndex(index: number, length: number): number {
  return ((index % length) + length) % length;
}

/** The item at an index that wraps around both ends of a list that is not empty. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  return items[wrapIndex(index, items.length)] as Item;
}

/** The neighbor of an item, wrapping around. */
export function cycle<Item>(items: readonly Item[], current: Item, step: number): Item {
  return itemAt(items, items.indexOf(current) + step);
}

/** The first item with the lowest score, from a list that is not empty. */
export function minBy<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  const scores = items.map(score);
  return items[scores.indexOf(Math.min(...scores))] as Item;
}

export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return range(Math.ceil(items.length / size)).map((index) => items.slice(index * size, (index + 1) * size));
}

export function keysOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(table) as Key[];
}

/** Where a window of `size` items starts so that `focus` is as near its middle as the ends allow. */
export function windowStart(total: number, size: number, focus: number): number {
  return clamp(focus - Math.floor(size / 2), 0, Math.max(0, total - size));
}
