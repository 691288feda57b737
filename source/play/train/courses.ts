import { type Listing, PUZZLES } from '../../catalog.ts';
import type { Skill, Trainer } from '../../core/training.ts';
import type { GameEntry } from '../../ui/entry.ts';
import { dueIn, findsIn, progressOf, type TechniqueProgress } from './progress.ts';

/** A puzzle, with what trains it. */
export interface Course {
  listing: Listing;
  entry: GameEntry;
  trainer: Trainer;
}

export async function loadCourse(listing: Listing): Promise<Course> {
  const entry = (await listing.load()) as GameEntry;
  return { listing, entry, trainer: (await entry.trainer?.()) as Trainer };
}

export function loadCourses(listings: readonly Listing[] = PUZZLES): Promise<Course[]> {
  return Promise.all(listings.map(loadCourse));
}

/** What is due, of the techniques that these courses have. */
export function dueAmong(
  courses: readonly Course[],
  all: readonly TechniqueProgress[],
  today: string,
): TechniqueProgress[] {
  return dueIn(all, today).filter(({ game, technique }) =>
    courses.some(
      ({ listing, trainer }) => listing.name === game && trainer.techniques.some(({ name }) => name === technique),
    ),
  );
}

export type Suggestion = { words: string } & (
  | { type: 'practice' }
  | { type: 'lesson'; course: Course }
  | { type: 'drill'; course: Course; skill: Skill }
);

/**
 * Practice if anything is due. Otherwise the first technique not yet found beyond the hardest that has been, in the
 * puzzle that was trained last, so that nobody is sent back to what they have outgrown.
 */
export function suggestionFor(
  courses: readonly Course[],
  all: readonly TechniqueProgress[],
  today: string,
  isNewTo: (game: string) => boolean,
): Suggestion | undefined {
  const due = dueAmong(courses, all, today).length;
  if (due > 0) return { type: 'practice', words: `practice, with ${due} due` };
  const recency = ({ listing }: Course): number => all.findLastIndex(({ game }) => game === listing.name);
  for (const course of courses.toSorted((one, other) => recency(other) - recency(one))) {
    const { listing, trainer } = course;
    if (recency(course) < 0 && isNewTo(listing.name))
      return { type: 'lesson', course, words: `learn ${listing.title} in a minute` };
    const isFound = ({ name }: Skill): boolean => findsIn(progressOf(all, listing.name, name)).length > 0;
    const skill = trainer.techniques[trainer.techniques.findLastIndex(isFound) + 1];
    if (skill) return { type: 'drill', course, skill, words: `drill ${skill.name} in ${listing.title}` };
  }
  return undefined;
}
