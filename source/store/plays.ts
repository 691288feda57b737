import * as v from 'valibot';
import type { NamedGame, Values } from '../core/command.ts';
import type { Result } from '../core/records.ts';
import { attempt } from '../core/refusal.ts';
import { type Action, deal, reduceSession, replay, type Session, statusOf, stepsTo } from '../core/session.ts';
import { asksForSetup, drawSeed, readSetup, variantOf } from '../core/setup.ts';
import { standingAfter } from '../core/stats.ts';
import { type Archive, type StoredSave, saveFile } from './archive.ts';
import type { Save } from './format.ts';

/** A game as one arcade plays it. Both front ends start, resume and move through this file. */
export interface Play {
  name: string;
  id: string;
  session: Session;
  /** Whether it is saved and counted. */
  kept: boolean;
  /** The save it came from, until the first change takes that file over. */
  resumedFrom?: string;
  /** How the finished game changed the player's record. */
  standing?: string;
}

function freshId(): string {
  return `${Date.now().toString(36)}-${drawSeed(Math.random).toLowerCase()}`;
}

export function begin(archive: Archive, { name, game }: NamedGame, values: Values): Play {
  const setup = readSetup(game, values, game.daily ? archive.today() : drawSeed(Math.random));
  // Another day's puzzle is practice.
  return { name, id: freshId(), session: deal(game, setup), kept: !(game.daily && setup.seedChosen) };
}

export function unfinished(archive: Archive, { name, game }: NamedGame, saves = archive.saves()): StoredSave[] {
  return saves.filter((save) => save.game === name && (!game.daily || save.setup.seed === archive.today()));
}

function finishedToday(archive: Archive, { name, game }: NamedGame): StoredSave | undefined {
  const last = game.daily ? archive.lastFinished(name) : undefined;
  return last?.setup.seed === archive.today() ? last : undefined;
}

/** How a menu marks games, by name. It reads the saves but never the results, however many there are. */
export function progressMarks(archive: Archive, games: readonly NamedGame[]): Map<string, 'unfinished' | 'done today'> {
  const saves = archive.saves();
  const marks = new Map<string, 'unfinished' | 'done today'>();
  for (const entry of games) {
    if (finishedToday(archive, entry)) marks.set(entry.name, 'done today');
    else if (unfinished(archive, entry, saves).length > 0) marks.set(entry.name, 'unfinished');
  }
  return marks;
}

/** Plays a save's moves through the rules again. One that they refuse is damaged, and is set aside. */
export function resume(archive: Archive, { name, game }: NamedGame, save: StoredSave): Play | undefined {
  const stored = v.safeParse(v.object({ puzzle: game.puzzleSchema, moves: v.array(game.moveSchema) }), save);
  const session = stored.success
    ? attempt(() => {
        readSetup(game, { level: save.setup.level }, save.setup.seed);
        return replay(game, save.setup, stored.output.puzzle, stored.output.moves);
      }).value
    : undefined;
  if (!session || (statusOf(session) === 'playing') === Boolean(save.result)) {
    archive.setAside(save.file);
    return undefined;
  }
  return {
    name,
    // A new id: if another arcade is still playing this save, the two games go their own ways and both count.
    id: freshId(),
    session: { ...session, assisted: save.assisted },
    kept: true,
    resumedFrom: save.file,
    standing:
      save.result &&
      standingAfter(
        game,
        archive.results().filter(({ id }) => id !== save.result?.id),
        save.result,
      ),
  };
}

/** The game that is waiting for the player, unless they asked for a particular one. */
export function waiting(archive: Archive, entry: NamedGame, values: Values): Play | undefined {
  const { game } = entry;
  if (game.daily ? readSetup(game, values, archive.today()).seedChosen : asksForSetup(game, values)) return undefined;
  const finished = finishedToday(archive, entry);
  for (const save of [...(finished ? [finished] : []), ...unfinished(archive, entry)]) {
    const play = resume(archive, entry, save);
    if (play) return play;
  }
  return undefined;
}

function resultOf(archive: Archive, { id, name, session }: Play): Result {
  const { game, setup, turn, assisted } = session;
  return {
    id,
    game: name,
    variant: variantOf(game, setup),
    seed: setup.seed,
    won: statusOf(session) === 'won',
    score: game.score(turn.state),
    ranked: !assisted && !setup.seedChosen,
    date: archive.today(),
  };
}

function keep(archive: Archive, play: Play, isOver: boolean): Play {
  const { game, setup, puzzle, turn, assisted } = play.session;
  const file = saveFile(play.name, play.id);
  if (play.resumedFrom) archive.folder.move(play.resumedFrom, file);
  const result = isOver ? resultOf(archive, play) : undefined;
  const earlier = result ? archive.results() : [];
  const moves = stepsTo(turn).map(({ move }) => move);
  const save: Save = { game: play.name, savedAt: archive.now().getTime(), setup, puzzle, moves, assisted, result };
  archive.writeSave(file, save);
  if (result && game.daily) archive.keepFinished(save);
  if (result) archive.conclude(file, result);
  return { ...play, resumedFrom: undefined, standing: result && standingAfter(game, earlier, result) };
}

/** Saves before it returns, so nothing is shown that quitting could take back. */
export function act(archive: Archive, play: Play, action: Action): Play {
  const next = { ...play, session: reduceSession(play.session, action) };
  return play.kept ? keep(archive, next, statusOf(next.session) !== 'playing') : next;
}

/** Counts an unfinished game as lost. */
export function giveUp(archive: Archive, play: Play): void {
  keep(archive, play, true);
}
