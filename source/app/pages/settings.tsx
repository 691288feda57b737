import type { ReactNode } from 'react';
import type { Values } from '../../core/command.ts';
import { itemAt } from '../../core/lists.ts';
import { LONGEST_NAME } from '../../core/records.ts';
import { asTyped, CHOICES, readChange } from '../../play/settings.ts';
import { meter } from '../../ui/art/charts.ts';
import { dials } from '../../ui/art/dials.ts';
import { useArcade, useRoom, useTheme } from '../../ui/context.ts';
import { useForm, useValues } from '../../ui/form.tsx';
import { Lines } from '../../ui/layout.tsx';
import { wrapped } from '../../ui/measure.ts';
import { Screen } from '../../ui/screen.tsx';
import type { View } from '../router.tsx';

const NAME = { name: 'name', label: 'Name', limit: LONGEST_NAME, help: 'What Guess the Number calls you.' };
const HELP_ROWS = 2;
const SAMPLE_ROWS = 6;

function Settings(): ReactNode {
  const [theme, room, { records }] = [useTheme(), useRoom(), useArcade()];
  const rows = [NAME, ...CHOICES];
  const [values, change] = useValues(asTyped(records.settings()));
  const save = (typed: Values): void => {
    change(typed);
    records.changeSettings(readChange(typed));
  };
  const form = useForm({ rows, values, onChange: save, width: 24 });
  const sample = [
    ...dials(theme, [...'ABCDEFG'], 5),
    '',
    `${theme.good('✓ good')}   ${theme.bad('✗ bad')}   ${meter(theme, 0.7, 14)}`,
  ];
  const help = wrapped(itemAt(rows, form.focus).help, Math.min(room.columns, 70), HELP_ROWS).map(theme.muted);

  return (
    <Screen typing={form.typing} keys={form.keys} status="saved as you go">
      {form.view}
      <Lines
        alignItems="center"
        lines={['', ...help, ...(rows.length + HELP_ROWS + SAMPLE_ROWS <= room.rows ? sample : [])]}
      />
    </Screen>
  );
}

export async function load(): Promise<View> {
  return () => <Settings />;
}
