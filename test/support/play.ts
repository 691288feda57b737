import { stepsToReview } from '../../source/core/history.ts';
import { dealPuzzle, isOver, openSession, readMove, reduceSession } from '../../source/core/session.ts';
import { readSetup } from '../../source/core/setup.ts';
import { finish } from '../../source/core/work.ts';

/** A session that carries its solver along. */
export function start({ rules, solver }, values = {}) {
  const setup = readSetup(rules, values, 'fresh');
  return { ...openSession(rules, setup, finish(dealPuzzle(rules, solver, setup))), solver };
}

export const gameOf = async ({ rules, solver }) => ({ rules, solver: await solver() });
export const send = (session, type) => reduceSession(session, { type, seconds: 0 });
export const move = (session, ...texts) =>
  texts.reduce(
    (current, text) => reduceSession(current, { type: 'move', move: readMove(current, String(text)), seconds: 0 }),
    session,
  );
export const hintOf = ({ solver, turn }) => finish(solver.hint(turn.state));
export const said = ({ rules, turn }) => rules.describe(turn.state);
export const facts = (session) => session.rules.facts(session.turn.state, isOver(session));
export const reviewOf = (session) => finish(session.solver.review(stepsToReview(session).map(({ step }) => step)));

export function followHints(session) {
  let current = session;
  while (!isOver(current)) current = move(current, hintOf(current).move);
  return current;
}
