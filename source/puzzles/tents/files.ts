import { idFinder } from '../kit/files/ids.ts';
import { puzzLink } from './puzz-link.ts';
import { readClues } from './text.ts';

/** A title such as "8x8: by a friend" has a space after its colon, and no counts. */
const ID = /^\d+[x×]\d+[a-z]* ?[:#](?:\S|.*\d ?, ?\d)/i;

export const finder = {
  ...idFinder('Give a Tents id on each line, as --generate writes them: 6x6:bd_ga…,1,0,2,….', ID, readClues),
  tatham: 'tents',
  puzzLink,
};
