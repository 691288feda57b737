import { reasonerOf } from '../kit/reasoner.ts';
import { draft } from './draft.ts';
import examples from './examples.json' with { type: 'json' };
import { kind } from './kind.ts';
import { TECHNIQUES } from './lessons.ts';
import { furtherRules } from './techniques.ts';

export const reasoner = reasonerOf(kind, { techniques: TECHNIQUES, examples, rules: furtherRules, draft });
