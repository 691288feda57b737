/**
 * For each column, the line of each of its clues, counted up from the grid. In cells two characters wide, a number of
 * two digits would touch one on its left, so one of the two rises. A rule parts every `box` columns.
 */
export function stacksOf(columns: readonly (readonly number[])[], box: number): number[][] {
  // An empty column shows a 0.
  const piles = columns.map((clues, column) => ({
    column,
    rest: clues.length > 0 ? [...clues] : [0],
    lines: [] as number[],
  }));
  const lastLine = ({ lines }: (typeof piles)[number]): number => lines[0] ?? -1;
  for (let line = 0, waiting = piles; waiting.length > 0; line++) {
    const placed: number[] = [];
    // The clue that has risen most goes first, and then the short column's, since a lone number strays most easily.
    for (const { column, rest, lines } of waiting.toSorted(
      (one, other) => lastLine(one) - lastLine(other) || one.rest.length - other.rest.length,
    )) {
      const touchesLeft = column % box > 0 && (rest.at(-1) as number) > 9 && placed[column - 1] !== undefined;
      const touchesRight = (column + 1) % box > 0 && (placed[column + 1] ?? 0) > 9;
      if (touchesLeft || touchesRight) continue;
      placed[column] = rest.pop() as number;
      lines.unshift(line);
    }
    waiting = waiting.filter(({ rest }) => rest.length > 0);
  }
  return piles.map(({ lines }) => lines);
}

/** The lines that it takes for no two numbers to touch. */
export function heightOf(stacks: readonly (readonly number[])[]): number {
  return 1 + Math.max(0, ...stacks.map(([top = 0]) => top));
}
