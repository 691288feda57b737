import type { Values } from './command.ts';
import type { Game } from './game.ts';
import { itemAt } from './lists.ts';
import { Refusal } from './refusal.ts';
import { dealPuzzle, isOver, openSession, readMove, reduceSession } from './session.ts';
import { readSetup } from './setup.ts';
import type { Work } from './work.ts';

/** The middle position of a real deal that the hints have played for up to `mostMoves`. A game with that seed is unranked. */
export function* sampleState<Puzzle, State, Move, Focus>(
  game: Game<Puzzle, State, Move, Focus>,
  values: Values,
  mostMoves: number,
): Work<State> {
  const { rules, solver } = game as unknown as Game;
  const setup = readSetup(rules, { ...values, seed: 'sample' });
  let session = openSession(rules, setup, yield* dealPuzzle(rules, solver, setup));
  const states = [session.turn.state];
  try {
    while (solver.hint && states.length <= mostMoves && !isOver(session)) {
      const { move } = yield* solver.hint(session.turn.state);
      session = reduceSession(session, { type: 'move', move: readMove(session, move), seconds: 0 });
      states.push(session.turn.state);
      yield;
    }
  } catch (error) {
    // Some positions have no hint.
    if (!(error instanceof Refusal)) throw error;
  }
  return itemAt(states, (states.length - 1) >> 1) as State;
}
