import { reasonerOf } from '../kit/reasoner.ts';
import { dealAsReleased } from '../latin/released/dealer.ts';
import { latinRules } from '../latin/techniques/index.ts';
import examples from './examples.json' with { type: 'json' };
import { kind } from './kind.ts';
import { TECHNIQUES } from './lessons.ts';
import { recipeFor } from './recipe.ts';
import { signsOf } from './signs.ts';
import { twoSigns } from './techniques.ts';

export const reasoner = reasonerOf(kind, {
  techniques: TECHNIQUES,
  examples,
  rules(clues) {
    const signs = signsOf(clues);
    return [twoSigns(signs), ...latinRules(signs.square, TECHNIQUES, signs.clashes)];
  },
  generate: (level, random) => dealAsReleased(recipeFor(level), level, random),
});
