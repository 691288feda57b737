import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Listing } from '../../catalog.ts';
import { techniqueTitle } from '../../core/grade.ts';
import { card, insideOf, stacked } from '../../ui/art/card.ts';
import type { Scene } from '../../ui/board.ts';
import { type Size, useArcade, useTheme } from '../../ui/context.ts';
import { wrapped } from '../../ui/measure.ts';
import { Picture } from '../../ui/picture.tsx';
import { unmarked } from '../../ui/pointer.ts';
import { type Classroom, loadClassroom } from './course.ts';

interface Shown {
  classroom: Classroom;
  technique: string;
  scene: Scene;
  reason: string;
}

const REST_MS = 60;
const REASON_ROWS = 4;

/** A technique at work, for a window that has room. It is worked out once the keys rest. */
export function Example({ listing, technique, size }: { listing: Listing; technique: string; size: Size }): ReactNode {
  const [theme, { run }] = [useTheme(), useArcade()];
  const [shown, setShown] = useState<Shown>();
  useEffect(() => {
    let [isWanted, stop] = [true, (): void => {}];
    const timer = setTimeout(async () => {
      const classroom = await loadClassroom(listing);
      const work = classroom.lessons.find(({ name }) => name === technique)?.example();
      if (isWanted && work) stop = run({ work, done: (example) => setShown({ ...example, classroom, technique }) });
    }, REST_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      stop();
    };
  }, [listing, technique]);
  const lines = useMemo(() => {
    if (!shown) return card(theme, [], { ...size, title: '' });
    const { columns, rows } = insideOf(size);
    const own = theme.withHue(shown.classroom.listing.hue);
    const board = shown.classroom.board.view(
      shown.scene,
      { columns, rows: rows - REASON_ROWS - 1, compact: false },
      own,
    );
    const reason = wrapped(shown.reason, columns, REASON_ROWS).filter(Boolean);
    const title = own.strong(`${shown.classroom.listing.title}: ${techniqueTitle(shown.technique)}`);
    return card(theme, stacked([board.map(unmarked), [''], reason], columns), { ...size, title, note: 'An example' });
  }, [shown, size.columns, size.rows, theme]);
  return <Picture lines={lines} />;
}
