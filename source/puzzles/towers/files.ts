import { idFinder } from '../kit/files/ids.ts';
import { puzzLink } from './puzz-link.ts';
import { readClues } from './text.ts';

/** A size and then a seed or at least three slashes, but not a title such as "1: from 3/4/2024". */
const ID_START = /^\d+[a-z]*(#\d| ?:( ?\d* ?\/){3})/i;

export const finder = {
  ...idFinder('Give a game ID of Towers, one a line.', ID_START, readClues),
  tatham: 'towers',
  puzzLink,
};
