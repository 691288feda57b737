import type { Setup } from '../core/game.ts';
import type { Result } from '../core/records.ts';
import { Refusal } from '../core/refusal.ts';
import { isOver } from '../core/session.ts';
import type { Work } from '../core/work.ts';
import type { Archive } from '../store/archive.ts';
import { dailyId, journalFile, type Shelf } from '../store/journals.ts';
import { dailyResult, unfinishedDailies } from './dailies.ts';
import type { Playable } from './playable.ts';
import { begin, concluded, finishedFile, keeperOf, type Play } from './plays.ts';
import { checkDeal, replay } from './replay.ts';

export interface Save {
  shelf: Shelf;
  id: string;
}

/** Nothing comes of a journal that is missing or newer. One that is damaged is set aside. */
function* load(archive: Archive, game: Playable, file: string, id: string, verify: boolean): Work<Play | undefined> {
  const size = archive.folder.stamp(file)?.size ?? 0;
  const { data: journal, problem } = (yield* archive.journals.read(file)) ?? {};
  if (problem === 'damaged') archive.setAside(file);
  if (!journal) return undefined;
  try {
    const { daily } = journal.heading.setup;
    if (verify && (file.startsWith('dailies/') ? dailyId(String(daily), game.name) !== id : daily)) {
      throw new Refusal('The stored game is filed under the wrong day.');
    }
    const needsDeal = verify || (game.rules.dealsMore && !journal.heading.setup.puzzle);
    const dealt = needsDeal ? yield* checkDeal(game, journal.heading) : undefined;
    const replayed = yield* replay(game, journal, dealt);
    const seen = { events: journal.events.length, size };
    return { ...replayed, archive, game, id, heading: journal.heading, seen, resumed: true };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    archive.setAside(file);
    return undefined;
  }
}

export function* resume(archive: Archive, game: Playable, { shelf, id }: Save): Work<Play | undefined> {
  const play = yield* load(archive, game, journalFile(shelf, id), id, true);
  return play && concluded(play);
}

/** A finished game, if its moves were kept. */
export function* reopen(archive: Archive, game: Playable, result: Result): Work<Play | undefined> {
  const play = yield* load(archive, game, finishedFile(game.name, result.id), result.id, false);
  if (play) return isOver(play.session) ? { ...play, result } : undefined;
  // A kill may have come between the result and the filing.
  const unfiled = yield* resume(archive, game, {
    shelf: result.daily ? 'dailies' : `playing/${game.name}`,
    id: result.id,
  });
  return unfiled && isOver(unfiled.session) ? unfiled : undefined;
}

/** Every unfinished game of a kind: the latest first, then the dailies. */
export function* savesOf(archive: Archive, name: string): Work<Save[]> {
  const shelf: Shelf = `playing/${name}`;
  const dailies = unfinishedDailies(archive).filter(({ game }) => game === name);
  return [
    ...(yield* archive.journals.latestFirst(shelf)).map((id) => ({ shelf, id })),
    ...dailies.map(({ id }): Save => ({ shelf: 'dailies', id })),
  ];
}

function* openDaily(archive: Archive, game: Playable, setup: Setup, date: string): Work<Play> {
  const result = dailyResult(archive, game.name, date);
  if (result) return (yield* reopen(archive, game, result)) ?? (yield* begin(undefined, game, setup));
  return (
    (yield* resume(archive, game, { shelf: 'dailies', id: dailyId(date, game.name) })) ??
    (yield* begin(archive, game, setup))
  );
}

/** Without an archive, nothing is resumed or stored. */
export function* openSetup(archive: Archive | undefined, game: Playable, setup: Setup): Work<Play> {
  if (archive && setup.daily) return yield* openDaily(archive, game, setup, setup.daily);
  return yield* begin(keeperOf(archive, game), game, setup);
}

export function* resumeLatest(archive: Archive, game: Playable): Work<Play | undefined> {
  for (const save of yield* savesOf(archive, game.name)) {
    const play = save.shelf === 'dailies' ? undefined : yield* resume(archive, game, save);
    if (play) return play;
  }
  return undefined;
}
