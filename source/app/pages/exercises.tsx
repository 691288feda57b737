import { type ReactNode, useLayoutEffect, useMemo, useState } from 'react';
import { EXERCISES, type Listing, listingNamed } from '../../catalog.ts';
import type { Values } from '../../core/command.ts';
import { cycle, itemAt } from '../../core/lists.ts';
import { loadExercise } from '../../exercises/exercise.ts';
import { taskPage } from '../../exercises/task-text.ts';
import { tabs } from '../../ui/art/tabs.ts';
import { stepping } from '../../ui/bindings.ts';
import { type ScrolledText, useArcade, useRoom, useTheme } from '../../ui/context.ts';
import { Lines } from '../../ui/layout.tsx';
import { usePager } from '../../ui/pager.ts';
import { onClick } from '../../ui/pointer.ts';
import { Screen } from '../../ui/screen.tsx';
import type { Theme } from '../../ui/theme.ts';
import type { View } from '../router.tsx';

const KEYS = EXERCISES.map(({ key }) => key);
/** From the most that a tab can say to the least. */
const LABELS = [
  EXERCISES.map(({ key, title }) => `${key} ${title}`),
  EXERCISES.map(({ key, name }) => `${key} ${name}`),
  EXERCISES.map(({ name }) => name),
];

export async function loadTask(listing: Listing, { depth }: Theme): Promise<ScrolledText> {
  const exercise = await loadExercise(listing, depth);
  return (size, theme) => taskPage(exercise, size, theme);
}

function Exercises({ first }: { first: Listing }): ReactNode {
  const [theme, { columns, rows, compact }, { open, wait }] = [useTheme(), useRoom(), useArcade()];
  const [shown, setShown] = useState<{ listing: Listing; text?: ScrolledText }>({ listing: first });
  const { listing, text } = shown;
  const show = (next: Listing): void =>
    wait(loadTask(next, theme).then((made) => setShown({ listing: next, text: made })));
  useLayoutEffect(() => show(first), []);

  const height = rows - (compact ? 1 : 2);
  const lines = useMemo(() => text?.({ columns, rows: height }, theme) ?? [], [text, columns, height, theme]);
  const pager = usePager(lines, height, listing.name);
  const labels = LABELS.find((names) => names.join('  ').length + 2 <= columns) ?? KEYS;
  const { name, title } = listing;
  return (
    <Screen
      status={title}
      pointers={{ exercise: onClick(({ index }) => show(itemAt(EXERCISES, index))) }}
      keys={[
        stepping(['left', 'h', 'shift+tab'], ['right', 'l', 'tab'], 'exercise', (step) =>
          show(cycle(EXERCISES, listing, step)),
        ),
        {
          keys: ['enter'],
          label: 'open it',
          run: () => open(name, {}, { name: 'exercises', values: { exercise: name } }),
        },
        ...pager.keys,
        {
          keys: KEYS,
          shown: `1-${KEYS.length}`,
          label: 'jump',
          run: (key) => show(itemAt(EXERCISES, KEYS.indexOf(key))),
        },
      ]}
    >
      <Lines lines={[tabs(theme, 'exercise', labels, EXERCISES.indexOf(listing)), !compact && '']} />
      <Lines lines={pager.lines} height={height} justifyContent="center" />
    </Screen>
  );
}

export async function load({ exercise }: Values): Promise<View> {
  return () => <Exercises first={listingNamed(exercise) ?? itemAt(EXERCISES, 0)} />;
}
