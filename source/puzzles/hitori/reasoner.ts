import { spaceOf } from '../../engine/space.ts';
import { reasonerOf } from '../kit/reasoner.ts';
import { cutsAhead } from './cuts.ts';
import { draft } from './draft.ts';
import examples from './examples.json' with { type: 'json' };
import { kind } from './kind.ts';
import { TECHNIQUES } from './lessons.ts';
import { doublePair, offsetPair, pair, sandwich, wayOut } from './patterns.ts';

export const reasoner = reasonerOf(kind, {
  techniques: TECHNIQUES,
  examples,
  rules: (clues) => [
    wayOut(spaceOf(clues)),
    ...[sandwich, pair, offsetPair, doublePair].map((ruleFor) => ruleFor(clues)),
    ...cutsAhead(clues),
  ],
  draft,
});
