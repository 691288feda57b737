import { hasPiles, legalTakes, type Opponent, type Position, pilesLeft, remainingIn, type Take } from './state.ts';
import { bestTake, isLost } from './theory.ts';

const FEW_BALLS = 7;

function isNearEnd(position: Position): boolean {
  if (hasPiles(position)) return pilesLeft(position).length <= 2 || remainingIn(position) <= FEW_BALLS;
  return remainingIn(position) <= 2 * (position.maxTake + 1);
}

/** The takes that a computer picks among, each as likely as the next. Released seeds depend on their order. */
export function takesOf(opponent: Opponent, position: Position): Take[] {
  const thinks = opponent === 'perfect' || (opponent === 'normal' && isNearEnd(position) && !isLost(position));
  return thinks ? [bestTake(position)] : legalTakes(position);
}
