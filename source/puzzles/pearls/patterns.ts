// Pearls that stand close together, in the groups that solvers know by sight.
import type { Options, Rule } from '../../engine/model.ts';
import { type Arm, isKeptStraight, keepingStraight, nextName, type Obstacle, pearlIn } from './arms.ts';
import { type Bar, choosing } from './choices.ts';
import { BLACK, type Clues, WHITE } from './text.ts';

function areWhite({ space }: Arm, options: Options, one: number, other: number): boolean {
  return pearlIn(space, options, one) === WHITE && pearlIn(space, options, other) === WHITE;
}

function among({ space }: Arm, clues: readonly number[], words: (...names: string[]) => string): Obstacle {
  return () => ({ facts: [], clues, because: words(...clues.map((cell) => space.nameOf(cell))) });
}

const adjacentBlacks: Bar = (arm, options) =>
  pearlIn(arm.space, options, arm.ahead[0]) === BLACK
    ? among(arm, [arm.ahead[0]], (next) => `it could not run straight through the black one in ${next}`)
    : undefined;

const threeWhites: Bar = (arm, options) => {
  if (!areWhite(arm, options, arm.ahead[0], arm.back.ahead[0])) return undefined;
  return among(
    arm,
    [arm.ahead[0], arm.back.ahead[0]],
    (one, other) => `the white ones in ${one} and ${other} would leave it no turn on either side`,
  );
};

function besideWhite(arm: Arm, options: Options): Obstacle {
  return () => ({
    facts: keepingStraight(arm.back, options),
    clues: [arm.ahead[0]],
    because: `it could turn neither on the white one in ${nextName(arm)} nor in ${nextName(arm.back)}`,
  });
}

const twoWhites: Bar = (either, options) => {
  for (let side = 0, arm = either; side < 2; side++, arm = arm.back)
    if (pearlIn(arm.space, options, arm.ahead[0]) === WHITE && isKeptStraight(arm.back, options))
      return besideWhite(arm, options);
  return undefined;
};

const facingWhites: Bar = (arm, options) =>
  areWhite(arm, options, arm.ahead[1], arm.ahead[2])
    ? among(
        arm,
        arm.ahead.slice(1),
        (one, other) =>
          `it would run straight on through ${other}, and leave the white one in ${one} no turn on either side`,
      )
    : undefined;

/** The leg makes both white pearls run alongside it. The other leg then meets one of those lines in its first cell. */
const flankingWhites: Bar = (arm, options) =>
  areWhite(arm, options, arm.flanks[0], arm.flanks[1])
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
