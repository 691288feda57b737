// What a right entry took, from the position that the player had.
import type { ReviewedMove, Step } from '../../core/game.ts';
import { counted } from '../../core/words.ts';
import type { Work } from '../../core/work.ts';
import { FEW_STEPS } from '../../engine/questions.ts';
import { markingsOf } from './boxes.ts';
import { hardestIn, type Logic } from './explain.ts';
import { entryOn, markMadeBy, markOn } from './marks.ts';
import { plainestMistake } from './mistakes.ts';
import { withoutMistakes } from './positions.ts';
import type { Grid, LogicState } from './puzzle.ts';

export type LogicStep<Clues extends Grid> = Step<LogicState<Clues>, string>;

export interface Appraisal extends Required<Pick<ReviewedMove, 'needed' | 'steps' | 'leap'>> {
  words: string;
}

/** A review weighs every entry, so each gets a small part of a hint's effort. */
const EFFORT = 4e6;

/** The hardest technique that it took to see that a move was wrong. */
export function* missedIn<Clues extends Grid>(
  logic: Logic<Clues>,
  { after }: LogicStep<Clues>,
  wrong: readonly number[],
): Work<string | undefined> {
  const { links = [] } = yield* plainestMistake(logic, after, markingsOf(logic.kind, after, wrong), EFFORT);
  return hardestIn(logic.reasoner, links);
}

/** Nothing, for a move that enters nothing new. */
export function* appraised<Clues extends Grid>(
  logic: Logic<Clues>,
  step: LogicStep<Clues>,
): Work<Appraisal | undefined> {
  const { kind, reasoner } = logic;
  const { after } = step;
  const position = withoutMistakes(step.before);
  const sites = [...new Set(after.last.flatMap(({ site, verb }) => (verb === 'color' ? [] : site)))].filter(
    (site) => ![undefined, entryOn(kind, position, site)].includes(entryOn(kind, after, site)),
  );
  if (sites.length === 0) return undefined;
  const goals = sites.map((site) => {
    const bits = markOn(kind, after, site)?.rulesOut;
    return bits ? { site, bits } : site;
  });
  const way = yield* reasoner.stepsDeciding(position, goals, EFFORT);
  // The detour is the steps on the way, less those that make one of this move's own entries, as a stroke makes many.
  const detour = way?.filter(
    ({ edits }) => !edits.some((edit) => markMadeBy(kind, after.clues, edit) && sites.includes(edit.site)),
  );
  const off = detour?.length ?? Infinity;
  const nearest = off >= FEW_STEPS ? (yield* reasoner.nextSteps(position)).length : 0;
  const leap = nearest > 0 && 2 * nearest <= off;
  const needed = (way && hardestIn(reasoner, way)) ?? null;
  const took = way
    ? `${counted(way.length, 'step')}, the hardest being ${needed}`
    : 'more than the hints can find quickly';
  const words = leap
    ? `It took ${took}, while a nearer entry was to be had.`
    : way?.length === 1
      ? `One step: ${needed}.`
      : `It took ${took}.`;
  return { needed, steps: way?.length ?? null, leap, words };
}
