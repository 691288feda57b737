import type { Hint } from '../../core/game.ts';
import { counted, listed, sentences } from '../../core/words.ts';
import { letterOf, sayTake, writeTake } from './notation.ts';
import {
  type BallsFocus,
  hasPiles,
  limitBinds,
  type Position,
  pilesLeft,
  remainingIn,
  type Take,
  without,
} from './state.ts';
import { bestTake, isLost, onlySingles, partsOf, worthOf } from './theory.ts';

function areTwins(position: Position): boolean {
  const [first, ...others] = position.piles.filter(Boolean);
  return others.length === 1 && others[0] === first && !onlySingles(position) && !limitBinds(position);
}

/** Why a position with balls left is lost for the side to move. It follows "That leaves" or "You face". */
function whyLost(position: Position): string {
  const { piles, maxTake, lastLoses } = position;
  const sizes = piles.filter(Boolean);
  const lot = maxTake + 1;
  if (sizes.length === 1) {
    return `${sizes[0]}, ${lastLoses ? 'one more than ' : ''}a multiple of ${lot}, and any take can be made up to ${lot}.`;
  }
  if (areTwins(position)) return `two piles of ${sizes[0]}, so a take from one can be copied on the other.`;
  const worths = sizes.map((size) => worthOf(size, position));
  const said = (numbers: readonly number[]): string => listed(numbers.map(String), 'and');
  const ones = worths.filter(Boolean).length;
  const shape = onlySingles(position)
    ? `${counted(ones, 'single ball')}, an ${ones % 2 === 1 ? 'odd' : 'even'} number.`
    : `${listed(
        worths.filter(Boolean).map((worth) => partsOf(worth).join('+')),
        'and',
      )}, and those powers of two all pair up.`;
  return limitBinds(position)
    ? `${said(sizes)}. Leaving out each ${lot} in a pile, that is ${shape}`
    : `${said(sizes)}. That is ${shape}`;
}

/** How to go on winning after a take that leaves this position. */
function planFrom(position: Position): string {
  if (pilesLeft(position).length === 1) return 'Keep doing that.';
  if (onlySingles(position) && !limitBinds(position)) {
    return position.lastLoses ? 'The last is theirs.' : 'The last is yours.';
  }
  if (areTwins(position)) {
    return position.lastLoses ? 'Copy until you can leave a single ball instead.' : 'Keep copying.';
  }
  if (!position.lastLoses) return 'Pair them up again after each reply.';
  return 'Each turn leave pairs, or an odd number of single balls once only singles would count.';
}

function reasonFor(take: Take, position: Position): Pick<Hint, 'reason' | 'spoils'> {
  const action = `Take ${sayTake(take, position)}.`;
  const after = without(position, take);
  if (remainingIn(position) === 1) return { reason: `${action} It is the only take left.` };
  if (isLost(position)) {
    return { reason: `You face ${whyLost(position)} ${action} A long game leaves room for a slip.`, spoils: true };
  }
  if (remainingIn(after) === 0) return { reason: `${action} That takes the last ball.` };
  if (remainingIn(after) === 1) return { reason: `${action} That leaves the last ball to the other side.` };
  return { reason: sentences(action, `That leaves ${whyLost(after)}`, planFrom(after)), spoils: true };
}

/** Points at the smallest lost position worth knowing, which is a start on the rule but not the rule. */
function nudgeFor(take: Take, position: Position): string {
  const where = hasPiles(position) ? ` from pile ${letterOf(take.pile)}` : '';
  const outlook = isLost(position) ? 'No take wins by force here.' : `A take${where} wins by force.`;
  if (remainingIn(without(position, take)) <= 1) return `${outlook} Look at what it would leave.`;
  const trap =
    pilesLeft(position).length > 1
      ? 'just two piles of 2'
      : counted(position.maxTake + 1 + Number(position.lastLoses), 'ball');
  return `${outlook} Work back from the end: whoever faces ${trap} can be beaten. Why?`;
}

export function hintFor(position: Position): Hint<BallsFocus> {
  const take = bestTake(position);
  return {
    move: writeTake(take, position),
    nudge: remainingIn(position) > 1 ? nudgeFor(take, position) : undefined,
    ...reasonFor(take, position),
    saysMove: true,
    focus: { piles: position.piles, take, wins: !isLost(position) },
  };
}
