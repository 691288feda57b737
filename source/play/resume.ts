import type { Setup } from '../core/game.ts';
import type { Result } from '../core/records.ts';
import { Refusal } from '../core/refusal.ts';
import { isOver, statusOf } from '../core/session.ts';
import type { Work } from '../core/work.ts';
import type { Archive } from '../store/archive.ts';
import type { Parsed } from '../store/format.ts';
import { dailyId, dailyIn, type Filed, finishedFile, type Subfolder } from '../store/journals.ts';
import { begin, keeperOf } from './beginning.ts';
import { dailyResult } from './dailies.ts';
import { concluded } from './outcome.ts';
import type { Playable } from './playable.ts';
import type { Play } from './plays.ts';
import { replay } from './replay.ts';

const DAMAGED = { problem: 'damaged' } as const;

/** The stored board is the game, and it is never dealt again. This changes no file. */
function* load(archive: Archive, game: Playable, { id, file }: Filed): Work<Parsed<Play> | undefined> {
  const size = archive.folder.stamp(file)?.size ?? 0;
  const parsed = yield* archive.journals.read(file);
  if (!parsed || parsed.problem) return parsed;
  const { heading, events } = parsed.data;
  const { daily, seed, level } = heading.setup;
  const named = dailyIn(id);
  if (daily !== named?.date || level !== (named?.level ?? level) || !seed.startsWith(daily ?? '')) return DAMAGED;
  try {
    const replayed = yield* replay(game, parsed.data);
    const { session } = replayed;
    if (!isOver(session) && !(yield* game.solver.isSound(session.puzzle, session.setup))) return DAMAGED;
    const seen = { events, size };
    return { data: { ...replayed, archive, game, id, file, heading, seen, resumed: true } };
  } catch (error) {
    if (error instanceof Refusal) return DAMAGED;
    throw error;
  }
}

/** Nothing comes of a save that is missing or newer. One that cannot be played is set aside. */
export function* resume(archive: Archive, game: Playable, save: Filed): Work<Play | undefined> {
  const { data: play, problem } = (yield* load(archive, game, save)) ?? {};
  if (problem === 'damaged') archive.setAside(save.file);
  if (!play || isOver(play.session)) return play && concluded(play);
  if (!archive.results.find(play.id, play.session.setup.daily)) return play;
  archive.setAside(save.file, 'is an older copy of a game that is finished');
  return undefined;
}

export function* loadFinished(archive: Archive, game: Playable, filed: Filed): Work<Play | undefined> {
  const play = (yield* load(archive, game, filed))?.data;
  return play && isOver(play.session) ? play : undefined;
}

/** Where a finished game's moves may be, likeliest first. A kill may have come between the result and the filing. */
function* journalsOf({ journals }: Archive, { game, id, daily }: Result): Generator<Filed> {
  yield { id, file: finishedFile(game, id) };
  const subfolders: Subfolder[] = [`finished/${game}`, daily ? 'dailies' : `playing/${game}`];
  for (const subfolder of subfolders) for (const filed of journals.on(subfolder)) if (filed.id === id) yield filed;
}

/** The game that gave a result, if its moves were kept. Two computers may each have played it to an end. */
export function* reopen(archive: Archive, game: Playable, result: Result): Work<Play | undefined> {
  for (const filed of journalsOf(archive, result)) {
    const play = yield* loadFinished(archive, game, filed);
    if (!play || (statusOf(play.session) === 'won') !== result.won) continue;
    if (result.seconds === null || result.seconds === Math.round(play.seconds)) return { ...play, result };
  }
  return undefined;
}

/** Every unfinished game of a kind: the latest first, then the dailies. */
export function* savesOf({ journals }: Archive, name: string): Work<Filed[]> {
  const dailies = (yield* journals.latestFirst('dailies')).filter(({ id }) => dailyIn(id)?.game === name);
  return [...(yield* journals.latestFirst(`playing/${name}`)), ...dailies.sort((a, b) => (a.id < b.id ? 1 : -1))];
}

function* openDaily(archive: Archive, game: Playable, setup: Setup, date: string): Work<Play> {
  const id = dailyId(setup.seed, game.name);
  const save = (yield* archive.journals.latestFirst('dailies')).find((filed) => filed.id === id);
  const resumed = save && (yield* resume(archive, game, save));
  if (resumed && !isOver(resumed.session)) return resumed;
  const result = dailyResult(archive, { date, game: game.name, level: setup.level });
  if (result) return (yield* reopen(archive, game, result)) ?? (yield* begin(undefined, game, setup));
  const unlogged = yield* loadFinished(archive, game, { id, file: finishedFile(game.name, id) });
  return unlogged ? concluded(unlogged) : yield* begin(archive, game, setup);
}

/** Without an archive, nothing is resumed or stored. */
export function* openSetup(archive: Archive | undefined, game: Playable, setup: Setup): Work<Play> {
  if (archive && setup.daily) return yield* openDaily(archive, game, setup, setup.daily);
  return yield* begin(keeperOf(archive, game), game, setup);
}

export function* resumeLatest(archive: Archive, game: Playable): Work<Play | undefined> {
  for (const save of yield* archive.journals.latestFirst(`playing/${game.name}`)) {
    const play = yield* resume(archive, game, save);
    if (play) return play;
  }
  return undefined;
}
