// A game in play. Every front end moves and pauses through this file.
import { range } from '../core/lists.ts';
import { MISTAKES, preferred, type Result } from '../core/records.ts';
import { Refusal } from '../core/refusal.ts';
import { movesToRewind } from '../core/rewind.ts';
import { isOver, isUndoHarmless, readMove, reduceSession, requirePlaying, type SessionEvent } from '../core/session.ts';
import type { Archive } from '../store/archive.ts';
import type { Heading, StoredEvent } from '../store/format.ts';
import { current, isSamePosition, stored } from './journaling.ts';
import { concluded } from './outcome.ts';
import type { Playable } from './playable.ts';
import type { Replayed } from './replay.ts';

export interface Play extends Replayed {
  game: Playable;
  id: string;
  /** Where its journal is, or will be. */
  file: string;
  heading: Heading;
  /** Absent from a game that is neither stored nor counted. */
  archive: Archive | undefined;
  /** How much of its journal this arcade has seen. Absent until there is one. */
  seen?: { events: readonly StoredEvent[]; size: number };
  /** Events that are stored along with the first thing that the player does. */
  prelude?: readonly StoredEvent[];
  resumed?: boolean;
  /** Its board was dealt just now, and not read from the store. */
  isFresh?: boolean;
  /** The last action was dropped, because another window had moved first. */
  overtaken?: boolean;
  result?: Result;
}

export type Action =
  { type: 'move'; text: string } | { type: 'undo' | 'redo' | 'hint' | 'question' | 'rewind' | 'give up' };

export const OVERTAKEN = 'This game has moved on in another window, so here is where it stands.';

export function wantsMistakes({ archive, session }: Play): boolean {
  return Boolean(session.rules.mistakeWords && archive && preferred(archive.settings(), MISTAKES) === 'shown');
}

/** Mistakes show only once the journal records the help. Otherwise a player could peek, and stay ranked. */
export function showsMistakes(play: Play): boolean {
  return play.session.assisted && wantsMistakes(play) && !isOver(play.session);
}

function eventsFor(play: Play, action: Action, seconds: number): SessionEvent[] {
  const { session } = play;
  if (action.type === 'move') {
    const move: SessionEvent = { type: 'move', seconds, move: readMove(session, action.text) };
    return wantsMistakes(play) && !session.assisted ? [{ type: 'assist', seconds }, move] : [move];
  }
  if (action.type === 'undo' && isUndoHarmless(session)) return [{ type: 'undo', seconds, isHarmless: true }];
  if (action.type !== 'rewind') return [{ type: action.type, seconds }];
  const undoing = range(movesToRewind(session)).map((): SessionEvent => ({ type: 'undo', seconds }));
  return [...undoing, { type: 'question', seconds }];
}

/** It is stored before it returns, so nothing is shown that quitting could take back. */
export function act(shown: Play, action: Action, clock: number): Play {
  const play = current(shown);
  if (!isSamePosition(play, shown)) return { ...concluded(play), overtaken: true };
  if (action.type === 'hint' && play.session.hinted) return play;
  const seconds = Math.max(clock, play.seconds);
  const events = eventsFor(play, action, seconds);
  const session = events.reduce(reduceSession, play.session);
  const draft = action.type === 'hint' ? play.draft : undefined;
  const endedAt = isOver(session) ? play.archive?.now().getTime() : undefined;
  const next = { ...play, session, seconds, draft, endedAt, resumed: false, overtaken: false };
  return concluded(
    stored(
      next,
      events.map((event) => ({ ...event, at: endedAt })),
    ),
  );
}

/** Keeps the clock and a half-made move. A game in which nothing has happened is not worth a file. */
export function pause(shown: Play, seconds: number, draft: unknown): Play {
  if (isOver(shown.session) || (!shown.seen && draft === undefined)) return shown;
  const play = current(shown);
  const isNews = seconds >= play.seconds + 1 || JSON.stringify(draft) !== JSON.stringify(play.draft);
  if (!isNews || !isSamePosition(play, shown)) return shown;
  const latest = Math.max(seconds, play.seconds);
  return stored({ ...play, seconds: latest, draft }, [{ type: 'pause', seconds: latest, draft }]);
}

export function requireHints({ game, session }: Play): NonNullable<Playable['solver']['hint']> {
  requirePlaying(session);
  if (!game.solver.hint) throw new Refusal('This game has no hints.', 'unavailable');
  return game.solver.hint;
}
