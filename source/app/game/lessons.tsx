import { type ReactNode, useLayoutEffect, useState } from 'react';
import { techniqueTitle } from '../../core/grade.ts';
import { itemAt, range, windowStart, wrapIndex } from '../../core/lists.ts';
import { anyDirection } from '../../ui/bindings.ts';
import type { BoardModule, Lesson, Scene } from '../../ui/board.ts';
import { PageContext, useArcade, usePage, useRoom, useTheme } from '../../ui/context.ts';
import { Lines } from '../../ui/layout.tsx';
import { apart } from '../../ui/measure.ts';
import { panesFor } from '../../ui/panes.ts';
import { atFocus, onClick, spot } from '../../ui/pointer.ts';
import { Screen } from '../../ui/screen.tsx';
import { SurroundingsContext, Table } from '../../ui/table.tsx';

export interface LessonsProps {
  board: BoardModule;
  lessons: readonly Lesson[];
  /** The technique to start at. */
  initial: string | undefined;
  onClose(): void;
}

/** From this height on, the techniques are also listed. */
const TALL = 32;
const MOST_LISTED = 13;
/** From this width on, the list has room for each technique's level. */
const WITH_LEVELS = 30;

/** The techniques one by one, each at work on a small example. */
export function Lessons({ board, lessons, initial, onClose }: LessonsProps): ReactNode {
  const { run } = useArcade();
  const [page, room, theme] = [usePage(), useRoom(), useTheme()];
  const [index, setIndex] = useState(() =>
    Math.max(
      0,
      lessons.findIndex(({ name }) => name === initial),
    ),
  );
  const [shown, setShown] = useState<{ index: number; scene: Scene; reason: string }>();
  useLayoutEffect(
    () =>
      run({
        label: 'Setting up',
        work: itemAt(lessons, index).example(),
        done: (example) => setShown({ ...example, index }),
        canceled: onClose,
      }),
    [index],
  );
  const close = { keys: ['esc', 'enter', 'q'], label: 'back', run: onClose };
  if (!shown) return <Screen back={close}>{null}</Screen>;

  const { name, level, idea } = itemAt(lessons, shown.index);
  const panes = panesFor('beside', room);
  const turn = (step: number): void => setIndex(wrapIndex(index + step, lessons.length));
  const keys = [{ ...anyDirection('technique', (across, down) => turn(across + down)), shown: '←→' }];
  const words = [idea, `${theme.strong('Here:')} ${shown.reason}`];
  const listed = Math.min(lessons.length, room.rows >= TALL ? MOST_LISTED : 0);
  const contents = range(listed, windowStart(lessons.length, listed, shown.index)).map((place) => {
    const lesson = itemAt(lessons, place);
    const row = apart(
      `${place === shown.index ? '▸' : ' '} ${techniqueTitle(lesson.name)}`,
      panes.words.columns >= WITH_LEVELS ? ` ${lesson.level} ` : '',
      panes.words.columns - 2,
    );
    return spot('lesson', place === shown.index ? theme.badge(theme.hue)(row) : theme.muted(row), place);
  });
  return (
    <PageContext
      value={{ ...page, keys: [close], status: `technique ${shown.index + 1} of ${lessons.length} · from ${level}` }}
    >
      <SurroundingsContext
        value={{
          panes,
          words,
          heading: [...contents, ...(listed > 0 ? [''] : []), atFocus(theme.strong(techniqueTitle(name)))],
        }}
      >
        <Table keys={keys} pointers={{ lesson: onClick((event) => setIndex(event.index)) }}>
          <Lines lines={board.view(shown.scene, panes.board, theme)} />
        </Table>
      </SurroundingsContext>
    </PageContext>
  );
}
