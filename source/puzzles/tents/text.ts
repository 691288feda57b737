// The text form is Tatham's id for Tents: "6x6:bd_ga…,1,0,2,…". Each letter passes so many cells and then plants a tree:
// _ for none, a for one and y for 25. A z only passes 25, and the last tree is past the end. The columns' counts come first.
import { sum } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { checkRange } from '../../core/whole-number.ts';
import { counted } from '../../core/words.ts';
import type { Grid } from '../../engine/grid.ts';
import { readId } from '../kit/runs.ts';

export interface Clues extends Grid {
  /** In reading order. */
  trees: ReadonlySet<number>;
  /** The rows', and then the columns'. */
  counts: readonly number[];
}

export const LARGEST = 50;
const GAPS = '_abcdefghijklmnopqrstuvwxy';
const LONGEST_GAP = GAPS.length - 1;

function readTrees(letters: string, cells: number): Set<number> {
  const stray = /[^_a-z]/u.exec(letters)?.[0];
  if (stray) throw new Refusal(`${quoted(stray)} cannot stand among the trees. They take small letters and _.`);
  const trees = new Set<number>();
  let next = 0;
  for (const letter of letters) {
    next += letter === 'z' ? LONGEST_GAP : GAPS.indexOf(letter) + 1;
    if (letter !== 'z') trees.add(next - 1);
  }
  if (next !== cells + 1 || !trees.delete(cells))
    throw new Refusal(`The id describes ${counted(Math.max(0, next - 1), 'cell')}, and the grid has ${cells}.`);
  return trees;
}

function readCounts(texts: readonly string[], axis: string, length: number, trees: number): number[] {
  const counts = texts.map((text, at) => {
    if (!/^\d+$/.test(text))
      throw new Refusal(
        `The count of ${axis} ${at + 1} is ${text ? quoted(text) : 'missing'}. Every line needs a number.`,
      );
    return checkRange(BigInt(text), `The count of ${axis} ${at + 1}`, 0, Math.ceil(length / 2));
  });
  if (sum(counts) === trees) return counts;
  throw new Refusal(`The ${axis}s count ${counted(sum(counts), 'tent')}, and the grid has ${counted(trees, 'tree')}.`);
}

/** The columns' counts come first. */
export function cluesOf({ rows, columns }: Grid, trees: ReadonlySet<number>, numbers: readonly string[]): Clues {
  if (trees.size === 0) throw new Refusal('The grid has no trees.');
  const down = readCounts(numbers.slice(0, columns), 'column', rows, trees.size);
  return { rows, columns, trees, counts: [...readCounts(numbers.slice(columns), 'row', columns, trees.size), ...down] };
}

export function readClues(text: string): Clues {
  const { grid, body } = readId(text, '4x4:baia,1,0,1,1,1,1,0,1', LARGEST);
  const { rows, columns } = grid;
  const [letters = '', ...numbers] = body.split(',');
  const trees = readTrees(letters, rows * columns);
  if (numbers.length !== rows + columns)
    throw new Refusal(
      `The id has ${counted(numbers.length, 'count')}, and needs ${rows + columns}: the columns', then the rows'.`,
    );
  return cluesOf(grid, trees, numbers);
}

export function writeClues({ rows, columns, trees, counts }: Clues): string {
  const letters = [...trees, rows * columns].map((tree, at, all) => {
    const gap = tree - (all[at - 1] ?? -1) - 1;
    const passes = Math.max(0, Math.ceil(gap / LONGEST_GAP) - 1);
    return 'z'.repeat(passes) + GAPS.charAt(gap - passes * LONGEST_GAP);
  });
  return `${columns}x${rows}:${[letters.join(''), ...counts.slice(rows), ...counts.slice(0, rows)]}`;
}
