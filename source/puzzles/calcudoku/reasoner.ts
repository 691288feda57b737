import { range } from '../../core/lists.ts';
import { rememberedWeakly } from '../../core/remembered.ts';
import type { Rule } from '../../engine/model.ts';
import { bandingOf } from '../../engine/rules/cage/bands.ts';
import { crossingRules } from '../../engine/rules/cage/crossing.ts';
import { PARITY, PRODUCT, SUM } from '../../engine/rules/cage/measures.ts';
import { totalRule } from '../../engine/rules/cage/totals.ts';
import type { Group } from '../../engine/rules/distinct.ts';
import { reasonerOf } from '../kit/reasoner.ts';
import { type Square, squareOf } from '../latin/houses.ts';
import { lineList } from '../latin/naming.ts';
import { latinRules } from '../latin/techniques/index.ts';
import { draft } from './draft.ts';
import examples from './examples.json' with { type: 'json' };
import { kind } from './kind.ts';
import { TECHNIQUES } from './lessons.ts';
import { cagesOf } from './model.ts';
import type { Clues } from './text.ts';

const sharedBy = rememberedWeakly((square: Square) => ({
  latin: latinRules(square, TECHNIQUES),
  /** Every two neighboring rows, and columns. */
  pairs: square.lines.flatMap((lines) =>
    range(square.size - 1).map((at): Group => {
      const pair = lines.slice(at, at + 2);
      return { name: lineList(pair), cells: pair.flatMap(({ cells }) => cells) };
    }),
  ),
}));

function rules(clues: Clues): Rule[] {
  const [square, cages] = [squareOf(clues.columns), cagesOf(clues)];
  const { latin, pairs } = sharedBy(square);
  const [oneLine, twoLines] = [bandingOf(square.houses, cages), bandingOf(pairs, cages)];
  return [
    ...latin,
    ...crossingRules(oneLine),
    totalRule(square, oneLine, 'line sum', SUM),
    totalRule(square, oneLine, 'line product', PRODUCT),
    totalRule(square, oneLine, 'parity', PARITY),
    totalRule(square, twoLines, 'two lines', SUM, PRODUCT, PARITY),
  ];
}

export const reasoner = reasonerOf(kind, { techniques: TECHNIQUES, examples, rules, draft });
