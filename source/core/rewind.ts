import { Refusal } from './refusal.ts';
import type { Session, Turn } from './session.ts';
import { counted, sentences } from './words.ts';

/** A return passes over its trial: a mistake that it brings back was made before the checkpoint. */
function turnBefore({ turn, move }: NonNullable<Turn['from']>, { checkpointOf }: Session['rules']): Turn {
  const checkpoint = move === 'return' && checkpointOf?.(turn.state);
  let earlier = turn;
  while (checkpoint && earlier.state !== checkpoint && earlier.from) earlier = earlier.from.turn;
  return earlier;
}

/** How many moves ago the oldest of the mistakes that are on the board was made. */
export function movesToRewind({ rules, turn: latest }: Session): number {
  const { mistakesIn } = rules;
  if (!mistakesIn) throw new Refusal('This game cannot be rewound.', 'unavailable');
  let turn = latest;
  for (let standing = mistakesIn(turn.state); standing.length > 0 && turn.from; ) {
    turn = turnBefore(turn.from, rules);
    const then = new Set(mistakesIn(turn.state));
    standing = standing.filter((place) => then.has(place));
  }
  return latest.number - turn.number;
}

export function rewindWords(before: Session, after: Session): string {
  const moves = before.turn.number - after.turn.number;
  const { rules, turn } = after;
  const isWrongAtStart = !turn.from && (rules.mistakesIn?.(turn.state).length ?? 0) > 0;
  if (isWrongAtStart)
    return sentences(moves > 0 && 'Back at the start.', 'A mistake is among the marks that came with the puzzle.');
  return moves > 0 ? `Back ${counted(moves, 'move')}, to just before the first mistake.` : 'Nothing is wrong so far.';
}
