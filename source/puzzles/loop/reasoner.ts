import { rememberedWeakly } from '../../core/remembered.ts';
import { alongSides } from '../../engine/graph.ts';
import { allConnected } from '../../engine/rules/connected.ts';
import { loopAhead } from '../../engine/rules/loop-ahead.ts';
import { type Space, spaceOf } from '../../engine/space.ts';
import { reasonerOf } from '../kit/reasoner.ts';
import { linkedCells, linkedNeighbors } from './coloring.ts';
import { throughCorners } from './corners.ts';
import { draftFor } from './draft.ts';
import examples from './examples.json' with { type: 'json' };
import { kind } from './kind.ts';
import { TECHNIQUES } from './lessons.ts';
import { patternRules } from './matching.ts';
import { loopingOf } from './model.ts';

const furtherRules = rememberedWeakly((space: Space) => [
  ...patternRules(space),
  throughCorners(space, 'through a corner'),
  allConnected(alongSides(space), 'cut off'),
  loopAhead(loopingOf(space), 'loop ahead'),
  throughCorners(space, 'paired sides', true),
  linkedCells(space, 'coloring', 'colors at a number'),
  linkedNeighbors(space, 'colors at a number'),
]);

export const reasoner = reasonerOf(kind, {
  techniques: TECHNIQUES,
  examples,
  rules: (clues) => furtherRules(spaceOf(clues)),
  *draft(level, random) {
    yield;
    return draftFor(level, random);
  },
});
