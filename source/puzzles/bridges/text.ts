// The text form is Tatham's id for Bridges: "7x7m2:4a5c3…", where a letter stands for so many cells of water.
import { Refusal } from '../../core/refusal.ts';
import { checkRange } from '../../core/whole-number.ts';
import { everyCell, type Grid } from '../../engine/grid.ts';
import { readRuns, writeRuns } from '../kit/runs.ts';
import { Chart, type Clues } from './chart.ts';

export const LARGEST = 50;

export function cluesOf({ rows, columns }: Grid, numbers: readonly number[]): Clues {
  const islands = everyCell({ rows, columns }).filter((cell) => numbers[cell]);
  if (islands.length < 2) throw new Refusal('Bridges needs at least two islands.');
  return { rows, columns, numbers, chart: new Chart({ rows, columns }, islands) };
}

export function readClues(text: string): Clues {
  const [, width, height = width, most = '2', noLoops, mark, body = ''] =
    /^(\d+)(?:[x×](\d+))?(?:i\d+)?(?:e\d+)?(?:m(\d+))?(L)?(?:d\d)?([:#])(.*)$/is.exec(text.replace(/\s+/g, '')) ?? [];
  if (!width || !height) throw new Refusal('A Bridges puzzle starts with its size and a colon, as in 7x7m2:4a5c3.');
  if (Number(most) !== 2)
    throw new Refusal(
      `This is the variant with a limit of ${most} on the bridges side by side. Only 2 is played here.`,
      'not-allowed',
    );
  if (noLoops) throw new Refusal('This is the variant that forbids loops, which is not played here.', 'not-allowed');
  if (mark === '#') throw new Refusal("This is one of Tatham's random seeds. Give its game id, which has a colon.");
  const columns = checkRange(BigInt(width), 'The width', 2, LARGEST);
  const grid = { rows: checkRange(BigInt(height), 'The height', 2, LARGEST), columns };
  // Each digit is an island of its own.
  return cluesOf(grid, readRuns(body.toLowerCase().replace(/\d/g, '$&_'), grid, 'island', 8));
}

export function writeClues({ rows, columns, numbers }: Clues): string {
  return `${columns}x${rows}m2:${writeRuns(numbers).replaceAll('_', '')}`;
}
