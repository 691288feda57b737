import { reasonerOf } from '../kit/reasoner.ts';
import { draftFor } from './draft.ts';
import examples from './examples.json' with { type: 'json' };
import { cutOff } from './exits.ts';
import { deadEnds, isolatedPair } from './isolation.ts';
import { kind } from './kind.ts';
import { TECHNIQUES } from './lessons.ts';
import { partsOf } from './model.ts';
import { rivals } from './rivals.ts';

export const reasoner = reasonerOf(kind, {
  techniques: TECHNIQUES,
  examples,
  rules(clues) {
    const { whole } = partsOf(clues.chart);
    return [isolatedPair(clues, whole), deadEnds(clues, whole), ...rivals(clues), cutOff(clues, whole)];
  },
  *draft(level, random) {
    yield;
    return draftFor(level, random);
  },
});
