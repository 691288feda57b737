import type { Listing } from '../../catalog.ts';
import { type Course, loadCourse } from '../../play/train/courses.ts';
import type { BoardModule, Lesson } from '../../ui/board.ts';

/** A course's board, and its techniques at work. */
export interface Classroom extends Course {
  board: BoardModule;
  lessons: readonly Lesson[];
}

export async function loadClassroom(listing: Listing): Promise<Classroom> {
  const course = await loadCourse(listing);
  const board = await course.entry.screen();
  return { ...course, board, lessons: (await board.lessons?.()) ?? [] };
}
