// What a game counts as, and recording that once it is over.
import { localDate } from '../core/dates.ts';
import type { Result } from '../core/records.ts';
import { isOver, statusOf } from '../core/session.ts';
import { variantOf } from '../core/setup.ts';
import type { Archive } from '../store/archive.ts';
import { finishedFile } from '../store/journals.ts';
import type { Play } from './plays.ts';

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
