import { gridsIn } from '../kit/files/grids.ts';
import { idsOnLine } from '../kit/files/ids.ts';
import { numberGridReader } from '../kit/files/numbers.ts';
import type { Finder } from '../kit/puzzle.ts';
import { puzzLink } from './puzz-link.ts';
import { type Clues, checked, LARGEST, readClues } from './text.ts';

/** An id, but not a title such as "8x8: by a friend", which has a space after its colon. */
const ID = /\b\d+[x×]\d+(?:e[\d.]+)?a?[:#][^\s",;]+/gi;

export const reader = numberGridReader(3, LARGEST, checked, idsOnLine(ID, readClues));

export const finder: Finder<Clues> = {
  tatham: 'rect',
  puzzLink,
  advice: 'Give an id of Rectangles such as 3x2:a4c2, or rows of numbers with a dot for each cell that has none.',
  inLines: (lines) => gridsIn(lines, reader),
};
