import { YES } from '../../engine/model.ts';
import { CROSS } from '../kit/marks.ts';
import type { Kind } from '../kit/puzzle.ts';
import { type Clues, numberOf } from './clues.ts';
import { modelFor } from './model.ts';
import { readClues, writeClues } from './text.ts';

export const kind: Kind<Clues> = {
  name: 'nonogram',
  levels: [
    { name: 'easy', summary: '5×5, count from the edges' },
    { name: 'normal', summary: '10×10, gaps and reach' },
    { name: 'hard', summary: '15×15, weigh whole lines' },
    { name: 'expert', summary: '15×15, suppose again and again' },
  ],
  marks: [
    { value: YES, verb: 'fill', symbol: '#', noun: 'a filled cell', predicate: ['is filled', 'are filled'] },
    CROSS,
  ],
  goal: () => 'Fill each row and column to match its runs, in order, with a gap between each two.',
  read: readClues,
  write: writeClues,
  finder: async () => (await import('./files.ts')).finder,
  model: modelFor,
  cluesAloud(clues, line) {
    const runs = clues.runs[numberOf(clues, line)] ?? [];
    return runs.length === 0 ? 'No runs.' : `${runs.length > 1 ? 'Runs' : 'Run'} of ${runs.join(', ')}.`;
  },
};
