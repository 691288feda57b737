import { idFinder } from '../kit/files/ids.ts';
import { readClues } from './text.ts';

/** A size and then walls or a seed, but not a title such as "1: my puzzles". */
const ID_START = /^\d+[a-z]*(#\d| ?: ?(\w*_|\w* ?, ?[asmd]\d|[a-f\d]*$))/i;

export const finder = { ...idFinder('Give a game ID of Keen, one a line.', ID_START, readClues), tatham: 'keen' };
