import type { Figure } from '../../figure/figure.ts';
import { digitCells } from '../kit/pencil.ts';
import type { Position } from '../kit/puzzle.ts';
import type { LatinClues } from '../latin/square.ts';
import { kind } from './kind.ts';
import { boxHeightOf } from './text.ts';

export function figure(position: Position<LatinClues>): Figure {
  const { rows, columns } = position.clues;
  const boxHeight = boxHeightOf(rows);
  return {
    rows,
    columns,
    lattice: 'boxes',
    box: rows / boxHeight,
    boxHeight,
    holds: 'digits',
    cells: digitCells(kind, position),
  };
}
