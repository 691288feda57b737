// Minarism is this puzzle without given digits, and with differences as a further kind of clue.
import { Refusal } from '../../core/refusal.ts';
import { neighborPairs, type PuzzLink, withRuns } from '../kit/files/pzpr.ts';
import { type GreaterClues, greaterOf } from './text.ts';

const [NONE, RISES, FALLS] = [0, 1, 2];

function signsOf(token: string): number | number[] {
  if (token < 'g') throw new Refusal('This Minarism has numbers between its cells. Only its signs are played here.');
  return token === 'g' ? RISES : token === 'h' ? FALLS : Array(Number.parseInt(token, 36) - 17).fill(NONE);
}

export const puzzLink: PuzzLink<GreaterClues> = {
  types: ['minarism'],
  sides: [3, 9],
  isSquare: true,
  read(data, grid) {
    const pairs = neighborPairs(grid).flat();
    const codes = data.values(pairs.length, /[\da-z.-]/, signsOf);
    const signs = pairs.flatMap(([one, other], at) =>
      codes[at] === RISES
        ? { greater: other, lesser: one }
        : codes[at] === FALLS
          ? { greater: one, lesser: other }
          : [],
    );
    return greaterOf(grid.rows, new Uint8Array(grid.rows * grid.columns), signs);
  },
  write(clues) {
    const has = (one: number, other: number): boolean =>
      clues.signs.some(({ greater, lesser }) => greater === one && lesser === other);
    const codes = neighborPairs(clues)
      .flat()
      .map(([one, other]) => (has(other, one) ? 'g' : has(one, other) ? 'h' : ''));
    return clues.givens.some(Boolean) ? undefined : withRuns(codes, 'i');
  },
};
