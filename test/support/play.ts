import { deal, reduceSession, statusOf } from '../../source/core/session.ts';
import { readSetup } from '../../source/core/setup.ts';

export const start = (game, values = {}) => deal(game, readSetup(game, values, 'fresh'));
export const move = (session, ...texts) =>
  texts.reduce((current, text) => reduceSession(current, { type: 'move', text: String(text) }), session);
export const hintOf = (session) => reduceSession(session, { type: 'hint' }).hint;
export const said = ({ game, turn }) => game.describe(turn.state);
export const facts = ({ game, turn }) => game.facts(turn.state);

export function followHints(session) {
  return statusOf(session) === 'playing' ? followHints(move(session, hintOf(session).move)) : session;
}
