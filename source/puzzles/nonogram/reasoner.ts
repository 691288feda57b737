import { reasonerOf } from '../kit/reasoner.ts';
import { generate } from './generate.ts';
import { kind } from './kind.ts';
import { lineRules } from './steps.ts';
import { TECHNIQUES } from './techniques.ts';

export const reasoner = reasonerOf(kind, { techniques: TECHNIQUES, rules: lineRules, generate });
