// A game from its deal to its result. Every front end begins, moves and pauses through this file.
import { localDate } from '../core/dates.ts';
import type { Setup } from '../core/game.ts';
import { turnsTo } from '../core/history.ts';
import { range } from '../core/lists.ts';
import { MISTAKES, preferred, type Result } from '../core/records.ts';
import { attempt, Refusal } from '../core/refusal.ts';
import { movesToRewind } from '../core/rewind.ts';
import {
  dealPuzzle,
  isOver,
  isUndoHarmless,
  openSession,
  readMove,
  reduceSession,
  requirePlaying,
  type SessionEvent,
  statusOf,
  type Turn,
} from '../core/session.ts';
import { drawSeed, variantOf } from '../core/setup.ts';
import { finish, type Work } from '../core/work.ts';
import type { Archive } from '../store/archive.ts';
import type { Heading, StoredEvent } from '../store/format.ts';
import { dailyId, eventLines, finishedFile, headingLine, journalFile } from '../store/journals.ts';
import type { Playable } from './playable.ts';
import { type Replayed, replay } from './replay.ts';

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

function placeFor(game: string, { daily, seed }: Setup): Pick<Play, 'id' | 'file'> {
  const id = daily ? dailyId(seed, game) : `${Date.now().toString(36)}-${drawSeed().toLowerCase()}`;
  return { id, file: journalFile(daily ? 'dailies' : `playing/${game}`, id) };
}

function isContest({ session: { rules, turn }, heading }: Play): boolean {
  return !heading.practice && (rules.countsAs?.(turn.state) ?? 'contest') === 'contest';
}

/** Whether a win could still set a best. */
export function isRanked(play: Play): boolean {
  const { setup, assisted } = play.session;
  const isLate = setup.daily !== undefined && setup.daily !== play.heading.begunOn;
  return play.archive !== undefined && isContest(play) && !assisted && !setup.seedChosen && !isLate;
}

/** Nothing, for a game that leaves no record. */
export function resultOf(play: Play, archive: Archive): Result | undefined {
  const { rules, setup, turn, hints } = play.session;
  if (rules.countsAs?.(turn.state) === 'nothing') return undefined;
  const seconds = Math.round(play.seconds);
  const at = play.endedAt ?? Math.round(archive.folder.stamp(play.file)?.modified ?? archive.now().getTime());
  return {
    id: play.id,
    game: play.game.name,
    level: setup.level,
    variant: variantOf(rules, setup),
    seed: setup.seed,
    won: statusOf(play.session) === 'won',
    score: rules.scoring?.score(turn.state) ?? seconds,
    ranked: isRanked(play),
    contest: isContest(play),
    date: localDate(new Date(at)),
    at,
    seconds,
    hints,
    daily: setup.daily === undefined ? undefined : { date: setup.daily, onTime: setup.daily === play.heading.begunOn },
  };
}

/** The result is logged before the journal is filed, so a kill in between leaves a game that is concluded again. */
export function concluded(play: Play): Play {
  const { archive, session, game, id } = play;
  if (!archive || !isOver(session)) return play;
  const earlier = archive.results.find(id, session.setup.daily);
  const result = earlier ?? resultOf(play, archive);
  const logs = archive.results.add(result && !earlier ? [result] : []);
  if (play.file.startsWith('finished/')) return { ...play, result };
  const file = finishedFile(game.name, id);
  archive.folder.move(play.file, file, logs);
  return { ...play, file, result };
}

/** The game as its journal has it now, wherever another window has filed it. */
function caughtUp(play: Play, archive: Archive, seen: readonly StoredEvent[]): Play {
  for (const file of [finishedFile(play.game.name, play.id), play.file]) {
    const size = archive.folder.stamp(file)?.size;
    if (size === undefined) continue;
    const { data: journal, problem } = finish(archive.journals.read(file)) ?? {};
    if (problem === 'newer') continue;
    const replayed = journal && attempt(() => finish(replay(play.game, journal))).value;
    if (replayed && (isOver(replayed.session) || journal.events.length >= seen.length))
      return { ...play, ...replayed, file, heading: journal.heading, seen: { events: journal.events, size } };
    archive.setAside(file, replayed ? 'is an older copy of this game' : undefined);
  }
  // The journal is gone, spoiled or put back from earlier, but the game is here: it is written anew.
  return { ...play, seen: undefined, prelude: seen };
}

function movesTo(last: Turn): StoredEvent[] {
  return turnsTo(last).map(({ from }) => ({ type: 'move', move: from?.move, seconds: 0 }));
}

function current(play: Play): Play {
  const { archive, seen, file } = play;
  if (!archive || !seen) return play;
  const finished = finishedFile(play.game.name, play.id);
  const isFiledElsewhere = file !== finished && archive.folder.stamp(finished);
  return archive.folder.stamp(file)?.size === seen.size && !isFiledElsewhere
    ? play
    : caughtUp(play, archive, seen.events);
}

function isSamePosition({ session: one }: Play, { session: other }: Play): boolean {
  if (one === other) return true;
  const [ours, theirs] = [one, other].map(({ turn, gaveUp }) => JSON.stringify([movesTo(turn), gaveUp]));
  return ours === theirs;
}

function stored(play: Play, added: readonly StoredEvent[]): Play {
  const { archive, seen, prelude = [] } = play;
  if (!archive) return play;
  const events = [...prelude, ...added];
  const lines =
    (seen ? '' : headingLine({ ...play.heading, id: play.id })) + eventLines(events, seen?.events.length ?? 0);
  archive.folder.append(play.file, lines);
  const size = (seen?.size ?? 0) + Buffer.byteLength(lines);
  // Any other size means that another window wrote at the same moment, and the journal says who was first.
  return current({ ...play, prelude: undefined, seen: { events: (seen?.events ?? []).concat(events), size } });
}

/** A daily alias stores only dailies. Any other game of it is practice, which no list could resume. */
export function keeperOf(archive: Archive | undefined, { dailyAliasOf }: Playable): Archive | undefined {
  return dailyAliasOf ? undefined : archive;
}

export function* begin(archive: Archive | undefined, game: Playable, wanted: Setup): Work<Play> {
  const { rules, solver } = game;
  const puzzle = yield* dealPuzzle(rules, solver, wanted);
  const setup =
    wanted.puzzle && solver.gradeOf
      ? { ...wanted, ...(yield* solver.gradeOf(puzzle)), options: rules.optionsOf?.(puzzle) ?? wanted.options }
      : wanted;
  return { ...opened(archive, game, setup, puzzle), isFresh: true };
}

/** The same board from its start, whatever its seed deals now. */
export function beginAgain({ archive, game, session, isFresh }: Play): Play {
  return { ...opened(archive, game, { ...session.setup, seedChosen: true }, session.puzzle), isFresh };
}

/** A stored puzzle keeps its board, even if a later release deals another from its seed. */
export function* isSeedTrue({ game: { rules, solver }, session: { setup, puzzle }, isFresh }: Play): Work<boolean> {
  const textOf = (dealt: unknown): unknown => rules.facts(rules.start(dealt), true).puzzle;
  const text = isFresh || setup.puzzle ? undefined : textOf(puzzle);
  return text === undefined || text === textOf(yield* dealPuzzle(rules, solver, setup));
}

function opened(archive: Archive | undefined, game: Playable, setup: Setup, puzzle: unknown): Play {
  const { name, rules } = game;
  const heading = { game: name, setup, puzzle, begunOn: archive?.today() ?? localDate(new Date()) };
  const play: Play = {
    game,
    ...placeFor(name, setup),
    heading,
    archive,
    session: openSession(rules, setup, puzzle),
    seconds: 0,
    draft: undefined,
  };
  // A daily is begun by looking at it: that fixes its day, and every window then shares one journal.
  return setup.daily ? stored(play, []) : play;
}

/** Takes a finished game up again from one of its positions, as practice. */
export function playOn({ game, archive, heading, session }: Play, turn: Turn): Play {
  const setup = { ...session.setup, daily: undefined, seedChosen: true };
  const journal = {
    heading: { ...heading, setup, practice: true, assisted: session.assisted },
    events: movesTo(turn),
  };
  const replayed = finish(replay(game, journal));
  return {
    ...replayed,
    archive: keeperOf(archive, game),
    game,
    ...placeFor(game.name, setup),
    heading: journal.heading,
    prelude: journal.events,
  };
}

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
