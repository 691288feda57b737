// A grid of numbers as many of Tatham's ids give it: a letter for a run of empty cells, a for one and z for 26, and an
// underscore between two numbers that touch.
import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { checkRange } from '../../core/whole-number.ts';
import { counted } from '../../core/words.ts';
import { cellName, type Grid } from '../../engine/grid.ts';

/** Where an id has a colon, Tatham's programs write a random seed with a `#`. Only they can deal from that. */
export function refuseSeed(mark: string | undefined, program: string): void {
  if (mark === '#')
    throw new Refusal(`That is a seed for ${program}, not a puzzle. Use its game ID, which has ":" in place of "#".`);
}

/** The size and the body of an id such as "7x7:b0m2". Letters after the size say only how it was dealt. */
export function readId(text: string, example: string, largest: number): { grid: Grid; body: string } {
  const [, width, height = width, mark, body = ''] =
    /^(\d+)(?:[x×](\d+))?[a-z\d.]*([:#])(.*)$/is.exec(text.replace(/\s+/g, '')) ?? [];
  if (!width || !height) throw new Refusal(`An id starts with its size and a colon, as in ${example}.`);
  if (mark === '#') throw new Refusal('This is a random seed. Give its game id, which has a colon.');
  const columns = checkRange(BigInt(width), 'The width', 2, largest);
  return { grid: { columns, rows: checkRange(BigInt(height), 'The height', 2, largest) }, body };
}

/** Each cell's number, from 1 to `most`, or 0. `noun` is what one of them is called: "sum". */
export function readRuns(text: string, grid: Grid, noun: string, most: number): number[] {
  const stray = /[^\da-z_]/u.exec(text)?.[0];
  if (stray) throw new Refusal(`${quoted(stray)} cannot stand among the ${noun}s. Use numbers, and letters for gaps.`);
  const items: string[] = text.match(/\d+|[a-z]/g) ?? [];
  const lengthOf = (item: string): number => (item < 'a' ? 1 : Number.parseInt(item, 36) - 9);
  const [count, wanted] = [items.reduce((total, item) => total + lengthOf(item), 0), grid.rows * grid.columns];
  if (count !== wanted)
    throw new Refusal(`The ${noun}s and gaps cover ${counted(count, 'cell')}, and the grid has ${wanted}.`);
  const numbers: number[] = [];
  for (const item of items) {
    if (item < 'a') numbers.push(checkRange(BigInt(item), `The ${noun} at ${cellName(grid, numbers.length)}`, 1, most));
    else numbers.push(...Array<number>(lengthOf(item)).fill(0));
  }
  return numbers;
}

export function writeRuns(numbers: ArrayLike<number>): string {
  return Array.from(numbers, (number) => (number === 0 ? '.' : `${number}_`))
    .join('')
    .replace(/_(?!\d)/g, '')
    .replace(/\.{1,26}/g, ({ length }) => (length + 9).toString(36));
}
