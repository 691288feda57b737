import { counted } from '../../core/words.ts';
import { spaceOf } from '../../engine/space.ts';
import { BETWEEN_CELLS } from '../kit/centers.ts';
import { EDGE_CROSS, LINE } from '../kit/marks.ts';
import { type Kind, type Position, YES } from '../kit/puzzle.ts';
import { type Arm, armsIn } from './arms.ts';
import { modelFor } from './model.ts';
import { BLACK, type Clues, readClues, writeClues } from './text.ts';

const PEARLS = [undefined, { symbol: 'B', aloud: 'a black pearl' }, { symbol: 'W', aloud: 'a white pearl' }];

/** The lines that are drawn do all that a pearl asks. */
function isMet({ clues, marks }: Position<Clues>, cell: number): boolean {
  const drawn = (armsIn(spaceOf(clues))[cell] as Arm[]).filter(({ near }) => marks[near] === YES);
  if (drawn.length !== 2) return false;
  const isStraight = drawn[0]?.back === drawn[1];
  if (clues.pearls[cell] === BLACK) return !isStraight && drawn.every(({ far }) => marks[far] === YES);
  return isStraight && drawn.some(({ sides }) => sides.some((side) => marks[side] === YES));
}

/** The loop's length is the player's to find, so this counts pearls and not lines. */
function progress(position: Position<Clues>): string {
  const left = position.clues.pearls.filter((pearl, cell) => pearl && !isMet(position, cell)).length;
  return left > 0 ? `${counted(left, 'pearl')} to go.` : 'Every pearl is met, but not yet by one loop.';
}

export const kind: Kind<Clues> = {
  name: 'pearls',
  levels: [
    { name: 'easy', summary: '6×6, one pearl at a time' },
    { name: 'normal', summary: '8×8, pearls in groups, and no early loop' },
    { name: 'hard', summary: '10×10, pearls that crowd each other' },
    { name: 'expert', summary: '12×10, loops ahead and loose ends' },
  ],
  marks: [LINE, EDGE_CROSS],
  notation: BETWEEN_CELLS,
  goal: () =>
    'Draw one loop through every pearl. Black: turn on it, and go straight on both sides. White: go straight, and turn on a side.',
  read: readClues,
  write: writeClues,
  finder: async () => (await import('./files.ts')).finder,
  model: modelFor,
  clueIn: ({ pearls }, cell) => PEARLS[pearls[cell] as number],
  progress,
};
