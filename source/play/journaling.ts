// Keeps a game and its journal in step, although other windows may write to it too.
import { turnsTo } from '../core/history.ts';
import { attempt } from '../core/refusal.ts';
import { isOver, type Turn } from '../core/session.ts';
import { finish } from '../core/work.ts';
import type { Archive } from '../store/archive.ts';
import type { StoredEvent } from '../store/format.ts';
import { eventLines, finishedFile, headingLine } from '../store/journals.ts';
import type { Play } from './plays.ts';
import { replay } from './replay.ts';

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

export function movesTo(last: Turn): StoredEvent[] {
  return turnsTo(last).map(({ from }) => ({ type: 'move', move: from?.move, seconds: 0 }));
}

export function current(play: Play): Play {
  const { archive, seen, file } = play;
  if (!archive || !seen) return play;
  const finished = finishedFile(play.game.name, play.id);
  const isFiledElsewhere = file !== finished && archive.folder.stamp(finished);
  return archive.folder.stamp(file)?.size === seen.size && !isFiledElsewhere
    ? play
    : caughtUp(play, archive, seen.events);
}

export function isSamePosition({ session: one }: Play, { session: other }: Play): boolean {
  if (one === other) return true;
  const [ours, theirs] = [one, other].map(({ turn, gaveUp }) => JSON.stringify([movesTo(turn), gaveUp]));
  return ours === theirs;
}

export function stored(play: Play, added: readonly StoredEvent[]): Play {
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
