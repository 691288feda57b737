import { idFinder } from '../kit/files/ids.ts';
import { readClues } from './text.ts';

/** Solo's settings and then a seed or a grid, but not a title such as "9x9: my puzzles". */
const ID_START = /^\d+(x\d+)?([a-z]\d?)*(#\d| ?: ?(\w{12}|\w+ ?, ?\w*_|zzzc))/i;

export const finder = {
  ...idFinder('Give a game ID of Solo that starts with 3x3k, one a line.', ID_START, readClues),
  tatham: 'solo',
};
