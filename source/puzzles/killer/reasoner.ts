import type { Rule } from '../../engine/model.ts';
import { bandingOf } from '../../engine/rules/cage/bands.ts';
import { crossingRules } from '../../engine/rules/cage/crossing.ts';
import { type Measure, SUM } from '../../engine/rules/cage/measures.ts';
import { totalRule } from '../../engine/rules/cage/totals.ts';
import { reasonerOf } from '../kit/reasoner.ts';
import { latinRules } from '../latin/techniques/index.ts';
import { sudokuSquare } from '../sudoku/kind.ts';
import { MOST_LEFT, neatBands } from './bands.ts';
import { draft } from './draft.ts';
import examples from './examples.json' with { type: 'json' };
import { kind } from './kind.ts';
import { TECHNIQUES } from './lessons.ts';
import { cagesOf } from './model.ts';
import type { Clues } from './text.ts';

const square = sudokuSquare();

const LATIN = latinRules(square, TECHNIQUES);

const measured = (mostLeft: number, side?: Measure['side']): Measure => ({ ...SUM, mostLeft, side });
const [INNIE, OUTIE, INNIE_OR_OUTIE] = [measured(1, 'inside'), measured(1, 'outside'), measured(1)];
const [INNIES, OUTIES, HIDDEN] = [measured(2, 'inside'), measured(2, 'outside'), measured(MOST_LEFT)];

function rules(clues: Clues): Rule[] {
  const cages = cagesOf(clues);
  const [one, several] = [bandingOf(square.houses, cages), bandingOf(neatBands(cages), cages)];
  const inAny = (technique: string, measure: Measure): Rule[] =>
    [one, several].map((banding) => totalRule(square, banding, technique, measure));
  return [
    ...LATIN,
    ...crossingRules(one),
    totalRule(square, one, 'innie', INNIE),
    totalRule(square, one, 'outie', OUTIE),
    totalRule(square, several, 'several houses', INNIE_OR_OUTIE),
    ...inAny('innie pair', INNIES),
    ...inAny('outie pair', OUTIES),
    ...inAny('hidden cage', HIDDEN).map((rule) => ({ ...rule, isLong: true })),
  ];
}

export const reasoner = reasonerOf(kind, { techniques: TECHNIQUES, examples, rules, draft });
