export interface Comparison {
  message: string;
  difference: bigint;
}

export function compare(first: bigint, second: bigint): Comparison {
  if (first === second) return { message: 'The two numbers are equal.', difference: 0n };
  return first > second
    ? { message: `The first number ${first} was larger than the second number ${second}.`, difference: first - second }
    : { message: `The second number ${second} was larger than the first number ${first}.`, difference: second - first };
}
