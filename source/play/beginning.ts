// The ways in which a game begins: from a deal, again from its start, or from a position in a finished one.
import { localDate } from '../core/dates.ts';
import type { Setup } from '../core/game.ts';
import { dealPuzzle, openSession, type Turn } from '../core/session.ts';
import { drawSeed } from '../core/setup.ts';
import { finish, type Work } from '../core/work.ts';
import type { Archive } from '../store/archive.ts';
import { dailyId, journalFile } from '../store/journals.ts';
import { movesTo, stored } from './journaling.ts';
import type { Playable } from './playable.ts';
import type { Play } from './plays.ts';
import { replay } from './replay.ts';

function placeFor(game: string, { daily, seed }: Setup): Pick<Play, 'id' | 'file'> {
  const id = daily ? dailyId(seed, game) : `${Date.now().toString(36)}-${drawSeed().toLowerCase()}`;
  return { id, file: journalFile(daily ? 'dailies' : `playing/${game}`, id) };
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
