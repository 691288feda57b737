// Where a puzzle's route leads before, or in place of, a game.
import { type ReactNode, useState } from 'react';
import type { Listing } from '../../catalog.ts';
import type { Values } from '../../core/command.ts';
import { isNewTo, lessonOver } from '../../play/train/first-time.ts';
import type { Archive } from '../../store/archive.ts';
import { useArcade } from '../../ui/context.ts';
import type { View } from '../router.tsx';
import type { FirstLessonProps } from './first-lesson.tsx';

/** Somebody who names a particular game is not kept from it. */
const PARTICULAR = ['seed', 'puzzle', 'review', 'technique', 'typeIn'];

interface AfterLessonProps {
  game: string;
  onward: string;
  Lesson(props: FirstLessonProps): ReactNode;
  children: ReactNode;
}

function AfterLesson({ game, onward, Lesson, children }: AfterLessonProps): ReactNode {
  const { records, open } = useArcade();
  const [hasLeft, setLeft] = useState(false);
  if (hasLeft) return children;
  return (
    <Lesson
      onward={onward}
      onOver={() => records.changeSettings(lessonOver(game))}
      onLeave={() => setLeft(true)}
      onTrain={(technique) => open('train', { game, technique })}
    />
  );
}

export async function loadPuzzle(
  listing: Listing,
  values: Values,
  archive: Archive,
  loadGame: () => Promise<View>,
): Promise<View> {
  if (values.drill !== undefined) return (await import('./drills.tsx')).loadDrills(listing, values);
  const { name } = listing;
  const game = await loadGame();
  const isOffered = !PARTICULAR.some((key) => values[key] !== undefined) && isNewTo(archive, archive.settings(), name);
  if (!isOffered && values.lesson === undefined) return game;
  const Lesson = await (await import('./first-lesson.tsx')).loadFirstLesson(listing);
  const onward = values.daily === undefined ? 'play' : 'the daily';
  return () => (
    <AfterLesson {...{ onward, Lesson }} game={name}>
      {game(archive)}
    </AfterLesson>
  );
}
