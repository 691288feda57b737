import type { Rule, Why } from '../../engine/model.ts';
import { spaceOf } from '../../engine/space.ts';
import { reasonerOf } from '../kit/reasoner.ts';
import { generate } from './dealer/generate.ts';
import examples from './examples.json' with { type: 'json' };
import { Field } from './field.ts';
import { blocks, composite, finned, shares } from './finders/bands.ts';
import { confinedAmong } from './finders/confined.ts';
import { type FindForced, type Forced, surveyOf } from './finders/forced.ts';
import { noRoom, tightFit, touchByReason } from './finders/room.ts';
import { kind } from './kind.ts';
import { TECHNIQUES } from './lessons.ts';
import { whyBlocks, whyConfined, whyFinned, whyShares } from './reasons/counts.ts';
import { whyComposite, whyInUnit } from './reasons/room.ts';
import type { Regions } from './text.ts';

/** What loading and surveying a field costs, for each cell and star. */
const EFFORT_A_CELL = 10;

function rules(clues: Regions): Rule[] {
  const field = new Field(clues);
  const parts = [spaceOf(clues).cells];
  const rule = <Found extends Forced>(
    technique: string,
    find: FindForced<Found>,
    why: (field: Field, finding: Found) => Why,
  ): Rule => ({
    technique,
    parts,
    look(_, options, found) {
      const survey = { ...surveyOf(field.load(options)), isThorough: found.isThorough };
      for (const finding of find(survey)) {
        for (const cell of finding.targets) found.enter(cell, finding.value);
        found.step(() => why(field.load(options), finding));
      }
      found.spend(clues.stars * (survey.effort + EFFORT_A_CELL * options.length));
    },
  });
  return [
    rule('confined', confinedAmong(1, 1), whyConfined),
    rule('touch', touchByReason, whyInUnit),
    rule('tight fit', tightFit, whyInUnit),
    rule('no room', noRoom, whyInUnit),
    rule('confined pair', confinedAmong(2, 2), whyConfined),
    rule('confined group', confinedAmong(3, 9), whyConfined),
    rule('blocks', blocks, whyBlocks),
    rule('shares', shares, whyShares),
    { ...rule('composite shape', composite, whyComposite), isLong: true },
    { ...rule('finned count', finned, whyFinned), isLong: true },
  ];
}

export const reasoner = reasonerOf(kind, { techniques: TECHNIQUES, examples, rules, generate });
