import { range } from '../../core/lists.ts';
import { listed } from '../../core/words.ts';
import type { Rule } from '../../engine/model.ts';
import { raggednessOf } from '../../engine/rules/cage/bands.ts';
import { crossingRules } from '../../engine/rules/cage/crossing.ts';
import { SUM } from '../../engine/rules/cage/measures.ts';
import { totalRules } from '../../engine/rules/cage/totals.ts';
import type { Group } from '../../engine/rules/distinct.ts';
import { reasonerOf } from '../kit/reasoner.ts';
import { lineList } from '../latin/naming.ts';
import { latinRules } from '../latin/techniques/index.ts';
import { sudokuSquare } from '../sudoku/kind.ts';
import { draft } from './draft.ts';
import examples from './examples.json' with { type: 'json' };
import { kind } from './kind.ts';
import { TECHNIQUES } from './lessons.ts';
import { cagesOf } from './model.ts';
import type { Clues } from './text.ts';

const square = sudokuSquare();

/** Two to four neighboring rows or columns. A wider band at the edge has the same innies and outies as the rest of the grid. */
const WIDE_BANDS = [2, 3, 4].flatMap((width) =>
  square.lines.flatMap((lines) =>
    range(square.size - width + 1).map((first): Group => {
      const band = lines.slice(first, first + width);
      return { name: lineList(band), cells: band.flatMap(({ cells }) => cells) };
    }),
  ),
);

/** Two boxes side by side, and three in an L, by their places in reading order. */
const BOX_GROUPS = '01 12 34 45 67 78 03 36 14 47 25 58 013 125 367 578'.split(' ').map((places): Group => {
  const boxes = square.boxes.filter((_, at) => places.includes(String(at)));
  const names = boxes.map(({ name }) => name.split(' ')[1] as string);
  return { name: `the ${listed(names, 'and')} boxes`, cells: boxes.flatMap(({ cells }) => cells) };
});

const SEVERAL_HOUSES = [...BOX_GROUPS, ...WIDE_BANDS].sort((one, other) => one.cells.length - other.cells.length);
/** Nobody adds up several houses where more cells than this stick both in and out. */
const MOST_RAGGED = 4;
const LATIN = latinRules(square, TECHNIQUES);

function rules(clues: Clues): Rule[] {
  const cages = cagesOf(clues);
  const neat = SEVERAL_HOUSES.filter((band) => raggednessOf(band, cages) <= MOST_RAGGED);
  const [inOne, inSeveral] = [totalRules(square, square.houses, cages), totalRules(square, neat, cages)];
  const inAny = (technique: string, mostLeft: number, side?: 'inside' | 'outside'): Rule[] =>
    [inOne, inSeveral].map((rule) => rule(technique, { ...SUM, mostLeft, side }));
  return [
    ...LATIN,
    ...crossingRules(square, cages),
    inOne('innie', { ...SUM, mostLeft: 1, side: 'inside' }),
    inOne('outie', { ...SUM, mostLeft: 1, side: 'outside' }),
    inSeveral('several houses', { ...SUM, mostLeft: 1 }),
    ...inAny('innie pair', 2, 'inside'),
    ...inAny('outie pair', 2, 'outside'),
    ...inAny('hidden cage', 4).map((rule) => ({ ...rule, isLong: true })),
  ];
}

export const reasoner = reasonerOf(kind, { techniques: TECHNIQUES, examples, rules, draft });
