import { reasonerOf } from '../kit/reasoner.ts';
import { draft } from './draft.ts';
import examples from './examples.json' with { type: 'json' };
import { kind } from './kind.ts';
import { TECHNIQUES } from './lessons.ts';

export const reasoner = reasonerOf(kind, {
  techniques: TECHNIQUES,
  examples,
  draft,
});
