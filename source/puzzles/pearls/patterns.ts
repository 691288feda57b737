// Pearls that stand close together, in the groups that solvers know by sight.
import type { Options, Rule } from '../../engine/model.ts';
import { type Arm, isKeptStraight, keepingStraight, nextName, type Obstacle, pearlIn } from './arms.ts';
import { type Bar, choosing } from './choices.ts';
import { BLACK, type Clues, WHITE } from './text.ts';

function areAll({ space }: Arm, options: Options, cells: readonly number[], color: number): boolean {
  return cells.every((cell) => pearlIn(space, options, cell) === color);
}

function among({ space }: Arm, clues: readonly number[], words: (...names: string[]) => string): Obstacle {
  return () => ({ facts: [], clues, because: words(...clues.map((cell) => space.nameOf(cell))) });
}

const adjacentBlacks: Bar = (arm, options) =>
  pearlIn(arm.space, options, arm.ahead[0]) === BLACK
    ? among(arm, [arm.ahead[0]], (next) => `it could not run straight through the black one in ${next}`)
    : undefined;

const threeWhites: Bar = (arm, options) => {
  const beside = [arm.ahead[0], arm.back.ahead[0]];
  if (!areAll(arm, options, beside, WHITE)) return undefined;
  return among(
    arm,
    beside,
    (one, other) => `the white ones in ${one} and ${other} would leave it no turn on either side`,
  );
};

const twoWhites: Bar = (either, options) => {
  for (let side = 0, arm = either; side < 2; side++, arm = arm.back) {
    if (pearlIn(arm.space, options, arm.ahead[0]) !== WHITE || !isKeptStraight(arm.back, options)) continue;
    return () => ({
      facts: keepingStraight(arm.back, options),
      clues: [arm.ahead[0]],
      because: `it could turn neither on the white one in ${nextName(arm)} nor in ${nextName(arm.back)}`,
    });
  }
  return undefined;
};

const facingWhites: Bar = (arm, options) =>
  areAll(arm, options, arm.ahead.slice(1), WHITE)
    ? among(
        arm,
        arm.ahead.slice(1),
        (one, other) =>
          `it would run straight on through ${other}, and leave the white one in ${one} no turn on either side`,
      )
    : undefined;

/** The leg makes both white pearls run alongside it. The other leg then meets one of those lines in its first cell. */
const flankingWhites: Bar = (arm, options) =>
  areAll(arm, options, arm.flanks, WHITE)
    ? among(
        arm,
        arm.flanks,
        (one, other) =>
          `the white ones in ${one} and ${other} would then run alongside that leg, and block both ways for the other`,
      )
    : undefined;

export function patternRules(clues: Clues): Rule[] {
  return [
    choosing(clues, 'adjacent blacks', BLACK, 'pearls', adjacentBlacks),
    choosing(clues, 'three whites', WHITE, 'pearls', threeWhites),
    choosing(clues, 'two whites', WHITE, 'round', twoWhites),
    choosing(clues, 'black facing whites', BLACK, 'pearls', facingWhites),
    choosing(clues, 'diagonal whites', BLACK, 'pearls', flankingWhites),
  ];
}
