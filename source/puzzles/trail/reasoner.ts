import { throughCenters } from '../../engine/graph.ts';
import type { Rule } from '../../engine/model.ts';
import { looseEnds } from '../../engine/rules/loose-ends.ts';
import { spaceOf } from '../../engine/space.ts';
import { reasonerOf } from '../kit/reasoner.ts';
import { draftFor } from './draft.ts';
import examples from './examples.json' with { type: 'json' };
import { takeThirdWay } from './joining.ts';
import { kind } from './kind.ts';
import { TECHNIQUES } from './lessons.ts';
import { endsOf } from './model.ts';
import { giveWay, stayInReach, takeOnlyRoute } from './routes.ts';
import { surveying } from './survey.ts';
import type { Clues } from './text.ts';

function furtherRules(clues: Clues): Rule[] {
  const rule = surveying(clues);
  return [
    rule('third way', takeThirdWay),
    rule('only route', takeOnlyRoute),
    { ...rule('out of reach', stayInReach), isLong: true },
    looseEnds(throughCenters(spaceOf(clues)), 'loose ends', endsOf(clues)),
    { ...rule('right of way', giveWay), isLong: true },
  ];
}

export const reasoner = reasonerOf(kind, {
  techniques: TECHNIQUES,
  examples,
  rules: furtherRules,
  *draft(level, random) {
    yield;
    return draftFor(level, random);
  },
});
