import { rememberedWeakly } from '../../core/remembered.ts';
import { Ladder } from '../../engine/ladder.ts';
import type { Rule } from '../../engine/model.ts';
import { type Space, spaceOf } from '../../engine/space.ts';
import type { View } from './clues.ts';
import { Field } from './field.ts';
import { type Infer, type Inference, mineCount, overlap, subset, threeNumbers, WHOLE_FIELD } from './finders.ts';
import { TECHNIQUES } from './lessons.ts';
import { modelFor } from './model.ts';
import { whyCompared, whyCounted } from './reasons.ts';

const sharedBySize = rememberedWeakly((space: Space) => ({ field: new Field(space), parts: [space.cells] }));

export function ladderFor(view: View): Ladder {
  const { field, parts } = sharedBySize(spaceOf(view));
  const rule = (technique: string, find: Infer): Rule => ({
    technique,
    parts,
    look(_, options, found) {
      field.load(view, options);
      const [centers, why] = find === mineCount ? [[WHOLE_FIELD], whyCounted] : [field.livePlaces(), whyCompared];
      const all: Inference[] = [];
      const firsts = centers.flatMap((center) => find(field, center, found.isThorough ? all : undefined) ?? []);
      for (const finding of [...firsts, ...all]) {
        for (const place of finding.places) found.enter(field.cellAt(place), finding.mark);
        found.step(() => why(view, field.load(view, options), finding));
      }
    },
  });
  return new Ladder(modelFor(view), TECHNIQUES, [
    rule('subset', subset),
    rule('overlap', overlap),
    rule('three numbers', threeNumbers),
    rule('mine count', mineCount),
  ]);
}
