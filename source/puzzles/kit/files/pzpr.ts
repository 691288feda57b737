// The codes that puzz.link's addresses are made of. Each has a reader, on `LinkData`, and a writer.
import { chunks, range } from '../../../core/lists.ts';
import { Refusal } from '../../../core/refusal.ts';
import { quoted } from '../../../core/text.ts';
import { checkRange } from '../../../core/whole-number.ts';
import { everyCell, type Grid } from '../../../engine/grid.ts';

/** One kind of puzzle on puzz.link. */
export interface PuzzLink<Clues> {
  /** Its names there. The first is the one that is written. */
  types: readonly [string, ...string[]];
  sides: readonly [least: number, most: number];
  isSquare?: boolean;
  /** What it gives is checked afterwards, as its text form would be. */
  read(data: LinkData, grid: Grid): Clues;
  /** Nothing, for a puzzle with clues that puzz.link has no place for. */
  write(clues: Clues): string | undefined;
}

export const [EMPTY, QUESTION] = [-1, -2];
/** A sentence may end right after an address, and puzz.link itself may end one with a slash. */
const ENDING = /^[/.;:!?=]*$/;

const base36 = (text: string): number => Number.parseInt(text, 36);
const times = (count: number, value: number): number[] => Array<number>(count).fill(value);

/** What follows the size in an address, read from left to right. */
export class LinkData {
  #at = 0;

  constructor(private readonly text: string) {}

  /** Reads `count` values, a token at a time. The last token may give up to `slack` too many. */
  values(count: number, token: RegExp, valuesOf: (token: string) => number | number[], slack = 0): number[] {
    const next = new RegExp(token, 'y');
    const values: number[] = [];
    while (values.length < count) {
      next.lastIndex = this.#at;
      const [found] = next.exec(this.text) ?? [];
      if (!found) throw new Refusal(this.#stoppage());
      values.push(...[valuesOf(found)].flat());
      this.#at += found.length;
    }
    if (values.length > count + slack) throw new Refusal('The address has more cells than its size allows.');
    return values.slice(0, count);
  }

  /** Hexadecimal, after - for two digits and + for three. From g, a letter is a run of blanks, which read as `least` less one. */
  numbers(count: number, most: number, least = 1): number[] {
    return this.values(count, /[\da-z.]|-[\da-f]{2}|\+[\da-f]{3}/, (token) => {
      if (token === '.') throw new Refusal('The puzzle has a question mark for a number, which is not played here.');
      if (token >= 'g') return times(base36(token) - 15, least - 1);
      return checkRange(Number.parseInt(token.replace(/^[-+]/, ''), 16), 'A number in the address', least, most);
    });
  }

  /** Numbers up to 4. Five more stands for one with an empty cell after it, and ten more for one with two. */
  smallNumbers(count: number): number[] {
    const valuesOf = (token: string): number | number[] => {
      if (token === '.') return QUESTION;
      const code = base36(token);
      return code > 15 ? times(code - 15, EMPTY) : [code % 5, ...times(Math.floor(code / 5), EMPTY)];
    };
    return this.values(count, /[\da-eg-z.]/, valuesOf, 2);
  }

  /** Digits in a small base, so many to a character. */
  packed(count: number, base: number, each: number): number[] {
    const token = new RegExp(`[\\da-${(base ** each - 1).toString(36)}]`);
    return this.values(count, token, (code) => [...base36(code).toString(base).padStart(each, '0')].map(Number), each);
  }

  finish(): void {
    const rest = this.text.slice(this.#at);
    if (!ENDING.test(rest)) throw new Refusal(`The address goes on after its last cell, with ${quoted(rest)}.`);
  }

  #stoppage(): string {
    const rest = this.text.slice(this.#at);
    return ENDING.test(rest)
      ? 'The address ends before its last cell. It may have been cut short.'
      : `The address cannot be read from ${quoted(rest)} on.`;
  }
}

/** Joins codes, of which "" is a blank. The letter `first` stands for one blank, and each later letter for one more. */
export function withRuns(codes: readonly string[], first = 'g'): string {
  const before = base36(first) - 1;
  const runs = new RegExp(` {1,${35 - before}}`, 'g');
  return codes
    .map((code) => code || ' ')
    .join('')
    .replace(runs, ({ length }) => (before + length).toString(36));
}

export function writeNumbers(numbers: ArrayLike<number>, least = 1): string {
  const codeOf = (number: number): string => (number > 255 ? '+' : number > 15 ? '-' : '') + number.toString(16);
  return withRuns(Array.from(numbers, (number) => (number < least ? '' : codeOf(number))));
}

export function writeSmallNumbers(numbers: readonly number[]): string {
  const codes: string[] = [];
  for (let at = 0; at < numbers.length; at++) {
    const number = numbers[at] as number;
    const blanks = number < 0 ? 0 : ([0, 1].find((after) => (numbers[at + after + 1] ?? EMPTY) !== EMPTY) ?? 2);
    codes.push(number === EMPTY ? '' : number === QUESTION ? '.' : (number + 5 * blanks).toString(16));
    at += blanks;
  }
  return withRuns(codes);
}

export function writePacked(digits: readonly number[], base: number, each: number): string {
  return chunks(digits, each)
    .map((group) => Number.parseInt(group.join('').padEnd(each, '0'), base).toString(36))
    .join('');
}

/** The pairs of cells that share a side, in reading order: those side by side, and those one above the other. */
export function neighborPairs(grid: Grid): [number, number][][] {
  const { rows, columns } = grid;
  return [
    everyCell(grid).flatMap((cell): [number, number][] => ((cell + 1) % columns ? [[cell, cell + 1]] : [])),
    range((rows - 1) * columns).map((cell) => [cell, cell + columns]),
  ];
}
