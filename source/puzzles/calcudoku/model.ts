import { rememberedLately } from '../../core/remembered.ts';
import type { Model } from '../../engine/model.ts';
import { cagesOn } from '../../engine/rules/cage/cage.ts';
import { cageRules } from '../../engine/rules/cage/within.ts';
import { squareOf } from '../latin/houses.ts';
import { latinModel } from '../latin/model.ts';
import type { Clues } from './text.ts';

export const cagesOf = rememberedLately(({ columns, cages }: Clues) => cagesOn(squareOf(columns), cages));

export function modelFor(clues: Clues): Model {
  return latinModel(squareOf(clues.columns), { rules: cageRules(cagesOf(clues)) });
}
