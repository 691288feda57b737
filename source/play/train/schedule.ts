// Writes Train's record. Each line reschedules its technique by FSRS.
import { createHash } from 'node:crypto';
import { createEmptyCard, fsrs, type Grade, Rating, State } from 'ts-fsrs';
import { LEVELS } from '../../catalog.ts';
import { stepsToReview } from '../../core/history.ts';
import { drawSeed } from '../../core/setup.ts';
import type { Trainer } from '../../core/training.ts';
import { finish, type Work } from '../../core/work.ts';
import type { Archive } from '../../store/archive.ts';
import type { Attempt } from '../../store/attempts.ts';
import type { Play } from '../plays.ts';
import { progressIn, progressOf, type TechniqueProgress } from './progress.ts';

/** With a single learning step, a technique stays due until it has been found once in good time. */
const scheduler = fsrs({ learning_steps: ['1m'], relearning_steps: ['1m'], maximum_interval: 365 });

/** A find is slow after so many seconds, for a technique of each level. */
const SLOW_SECONDS = [30, 60, 120, 180];

export function isSlow(level: string, seconds: number): boolean {
  return seconds > (SLOW_SECONDS[LEVELS.indexOf(level)] as number);
}

function fingerprint(puzzle: string): string {
  return createHash('sha256').update(puzzle).digest('hex').slice(0, 10);
}

export function lastSeenIn(progress: TechniqueProgress | undefined): (puzzle: string) => number | undefined {
  const moments = new Map(progress?.drills.map(({ puzzle, at }) => [puzzle, at]));
  return (puzzle) => moments.get(fingerprint(puzzle));
}

function record(archive: Archive, line: Omit<Attempt, 'at' | 'card'>, grade: Grade): void {
  const last = progressOf(finish(progressIn(archive)), line.game, line.technique)?.attempts.at(-1);
  // A clock that was put back must not put this line before the last.
  const at = Math.max(archive.now().getTime(), last ? last.at + 1 : 0);
  const earlier = last && {
    ...last.card,
    due: new Date(last.card.due),
    last_review: new Date(last.at),
    state: last.card.isLearning ? State.Learning : State.Review,
  };
  const { due, stability, difficulty, state } = scheduler.next({ ...createEmptyCard(at), ...earlier }, at, grade).card;
  const isLearning = state !== State.Review;
  // A technique that is being learned is due now. FSRS would say in a minute, which may be tomorrow.
  archive.attempts.add([
    { ...line, at, card: { due: isLearning ? at : due.getTime(), stability, difficulty, isLearning } },
  ]);
}

export interface DrillResult extends Pick<Attempt, 'game' | 'technique' | 'recalls'> {
  level: string;
  /** In text form. */
  puzzle: string;
  outcome: 'right' | 'helped' | 'missed';
  seconds: number;
}

export function recordDrill(archive: Archive, { level, puzzle, seconds, ...result }: DrillResult): void {
  const id = `${archive.now().getTime().toString(36)}-${drawSeed().toLowerCase()}`;
  const grade = result.outcome !== 'right' ? Rating.Again : isSlow(level, seconds) ? Rating.Hard : Rating.Good;
  record(archive, { id, ...result, seconds: Math.round(10 * seconds) / 10, puzzle: fingerprint(puzzle) }, grade);
}

/** Makes the techniques due that a finished game's hints and mistakes came at. */
export function* recordTroubles({ archive, session, game, id }: Play, trainer: Trainer): Work<void> {
  if (!archive) return;
  const steps = stepsToReview(session).map(({ step }) => step);
  const stuckAt = session.gaveUp && (session.hinted || session.asked) ? session.turn.state : undefined;
  const troubles = yield* trainer.troublesIn(steps, stuckAt);
  if (troubles.length === 0) return;
  // A long record is read between keys here, so that writing each line finds it at once.
  yield* progressIn(archive);
  for (const [index, { technique, cause, position }] of troubles.entries())
    record(archive, { id: `${id}-${index}`, game: game.name, technique, outcome: cause, position }, Rating.Again);
}
