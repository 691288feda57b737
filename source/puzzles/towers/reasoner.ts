import type { Rule } from '../../engine/model.ts';
import { sightTechniques } from '../../engine/rules/sight/rules.ts';
import { reasonerOf } from '../kit/reasoner.ts';
import { squareOf } from '../latin/houses.ts';
import { latinRules } from '../latin/techniques/index.ts';
import { draft } from './draft.ts';
import examples from './examples.json' with { type: 'json' };
import { kind } from './kind.ts';
import { TECHNIQUES } from './lessons.ts';
import { sightsOf } from './model.ts';
import type { Clues } from './text.ts';

function rules(clues: Clues): Rule[] {
  return [...sightTechniques(sightsOf(clues)), ...latinRules(squareOf(clues.columns), TECHNIQUES)];
}

export const reasoner = reasonerOf(kind, { techniques: TECHNIQUES, examples, rules, draft });
