// A round of Practice: what is due, mixed, for about three minutes.
import { sum } from '../../core/lists.ts';
import { pick, type Random } from '../../core/random.ts';
import type { Drill } from '../../core/training.ts';
import type { Work } from '../../core/work.ts';
import type { Archive } from '../../store/archive.ts';
import type { Attempt } from '../../store/attempts.ts';
import { type Course, dueAmong } from './courses.ts';
import { progressIn, type TechniqueProgress, troubleIn } from './progress.ts';
import { type DrillResult, lastSeenIn } from './schedule.ts';

export const ROUND_SECONDS = 180;
/** What is missed comes once more in the same round. */
const MOST_TURNS = 2;
/** The choice is among so many of the longest due. */
const MIXED = 6;

export interface Assignment {
  course: Course;
  drill: Drill;
  /** The trouble in a real game that it answers, and whether this is its very position. */
  trouble?: Attempt;
  isRecalled: boolean;
}

/** Nothing, once the round is over. */
export function* nextInRound(
  archive: Archive,
  courses: readonly Course[],
  done: readonly DrillResult[],
  random: Random,
): Work<Assignment | undefined> {
  if (sum(done.map(({ seconds }) => seconds)) >= ROUND_SECONDS) return undefined;
  const turnsOf = ({ game, technique }: TechniqueProgress): number =>
    done.filter((each) => each.game === game && each.technique === technique).length;
  const due = dueAmong(courses, yield* progressIn(archive), archive.today());
  const fewest = Math.min(...due.map(turnsOf));
  if (fewest >= MOST_TURNS) return undefined;
  const waiting = due.filter((each) => turnsOf(each) === fewest).sort((one, other) => one.due.localeCompare(other.due));
  const progress = pick(random, waiting.slice(0, MIXED));
  const course = courses.find(({ listing }) => listing.name === progress.game) as Course;
  // A position whose answer has just been shown would prove nothing.
  const trouble = fewest === 0 ? troubleIn(progress) : undefined;
  const recalled = trouble?.position && (yield* course.trainer.recalled(progress.technique, trouble.position));
  const drill = recalled ?? (yield* course.trainer.drill(progress.technique, random, lastSeenIn(progress)));
  return { course, drill, trouble, isRecalled: recalled !== undefined };
}
