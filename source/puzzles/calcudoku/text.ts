// The id of Tatham's Keen: the size, the walls between cages, and each cage's operation and number.
import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { checkRange } from '../../core/whole-number.ts';
import { counted } from '../../core/words.ts';
import { cellName, type Grid } from '../../engine/grid.ts';
import { type CageClue, LARGEST_CAGE, type Operation } from '../../engine/rules/cage/cage.ts';
import { refuseSeed } from '../kit/runs.ts';
import { cagesWithin, wallsRound } from '../latin/walls.ts';

export interface Clues extends Grid {
  /** In the order of their first cells. */
  cages: readonly CageClue[];
}

const OPERATIONS: Readonly<Record<string, Operation>> = { a: '+', s: '−', m: '×', d: '÷' };
const LETTERS = Object.fromEntries(Object.entries(OPERATIONS).map(([letter, operation]) => [operation, letter]));

function readCage(grid: Grid, cells: readonly number[], clue: string): CageClue {
  const first = cellName(grid, cells[0] as number);
  const where = `The cage at ${first}`;
  const operation = OPERATIONS[clue.charAt(0)] as Operation;
  if (cells.length > LARGEST_CAGE)
    throw new Refusal(`${where} has ${cells.length} cells, and the most is ${LARGEST_CAGE}.`, 'out-of-range');
  if ('−÷'.includes(operation) && cells.length !== 2)
    throw new Refusal(`${where} has ${counted(cells.length, 'cell')}. Only a cage of two can have ${operation}.`);
  const target = checkRange(
    BigInt(clue.slice(1)),
    `The number of the cage at ${first}`,
    1,
    grid.columns ** LARGEST_CAGE,
  );
  return { cells, operation, target };
}

export function readClues(text: string): Clues {
  const id = text.replace(/\s+/g, '').toLowerCase();
  const [, side, mark, body = ''] = /^(\d+)[a-z]*([:#])(.*)$/.exec(id) ?? [];
  if (!side)
    throw new Refusal(`${quoted(text)} is no Calcudoku. Give an id of Keen, such as 4:ab3a_12,a5m6s2d2a5a5a5a5.`);
  refuseSeed(mark, 'Keen');
  const size = checkRange(BigInt(side), 'The size', 3, 9);
  const grid = { rows: size, columns: size };
  const [walls = '', numbers, more] = body.split(',');
  if (numbers === undefined || more !== undefined)
    throw new Refusal('After the size come the walls, one comma, and then the numbers of the cages.');
  const cages = cagesWithin(size, walls);
  const stray = numbers
    .replace(/[asmd]\d+/g, ' ')
    .trim()
    .split(' ')[0];
  if (stray)
    throw new Refusal(
      `${quoted(stray)} is no cage's clue. Each is a, s, m or d and a number. Cages that hide their operation are not played here.`,
    );
  const clues = numbers.match(/[asmd]\d+/g) ?? [];
  if (clues.length !== cages.length)
    throw new Refusal(
      `The walls make ${counted(cages.length, 'cage')}, and the id has ${counted(clues.length, 'clue')}.`,
    );
  return { ...grid, cages: cages.map((cells, at) => readCage(grid, cells, clues[at] as string)) };
}

export function writeClues({ columns, cages }: Clues): string {
  const walls = wallsRound(columns, cages).replace(/(.)\1{2,}/g, (run, letter) => `${letter}${run.length}`);
  return `${columns}:${walls},${cages.map(({ operation, target }) => `${LETTERS[operation]}${target}`).join('')}`;
}
