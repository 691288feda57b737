import { rememberedWeakly } from '../../core/remembered.ts';
import { throughCenters } from '../../engine/graph.ts';
import { loopAhead } from '../../engine/rules/loop-ahead.ts';
import { looseEnds } from '../../engine/rules/loose-ends.ts';
import { type Space, spaceOf } from '../../engine/space.ts';
import { reasonerOf } from '../kit/reasoner.ts';
import { aheadRules } from './ahead.ts';
import { draftFor } from './draft.ts';
import examples from './examples.json' with { type: 'json' };
import { kind } from './kind.ts';
import { TECHNIQUES } from './lessons.ts';
import { loopingOf } from './model.ts';
import { patternRules } from './patterns.ts';

const boardRules = rememberedWeakly((space: Space) => [
  loopAhead(loopingOf(space), 'loop ahead'),
  looseEnds(throughCenters(space), 'loose ends'),
]);

export const reasoner = reasonerOf(kind, {
  techniques: TECHNIQUES,
  examples,
  rules: (clues) => [...patternRules(clues), ...aheadRules(clues), ...boardRules(spaceOf(clues))],
  *draft(level, random) {
    yield;
    return draftFor(level, random);
  },
});
