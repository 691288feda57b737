import type { ReactNode } from 'react';
import type { Values } from '../../core/command.ts';
import { itemAt } from '../../core/lists.ts';
import { LONGEST_NAME, THEMES } from '../../core/records.ts';
import { meter } from '../../ui/art/charts.ts';
import { dials } from '../../ui/art/dials.ts';
import { useArcade, useTheme } from '../../ui/context.ts';
import { type FormRow, useForm, useValues } from '../../ui/form.tsx';
import { Lines } from '../../ui/layout.tsx';
import { Screen } from '../../ui/screen.tsx';
import { asTyped, DRAWINGS, MOTIONS, readChange } from './command.ts';

const ROWS: readonly (FormRow & { help: string })[] = [
  { name: 'name', label: 'Name', limit: LONGEST_NAME, help: 'What Guess the Number calls you.' },
  { name: 'theme', label: 'Theme', choices: THEMES, help: 'Each reads on dark and on light backgrounds.' },
  { name: 'drawing', label: 'Drawing', choices: DRAWINGS, help: 'ASCII suits fonts without blocks and box lines.' },
  { name: 'motion', label: 'Motion', choices: MOTIONS, help: 'Reduced motion shows every result at once.' },
];

export function Tool(): ReactNode {
  const theme = useTheme();
  const { records } = useArcade();
  const [values, change] = useValues(asTyped(records.settings()));
  const save = (typed: Values): void => {
    change(typed);
    records.changeSettings(readChange(typed));
  };
  const form = useForm({ rows: ROWS, values, onChange: save, width: 30 });

  return (
    <Screen typing={form.typing} keys={form.keys} status="saved as you go">
      {form.view}
      <Lines
        alignItems="center"
        lines={[
          '',
          theme.muted(itemAt(ROWS, form.focus).help),
          '',
          ...dials(theme, [...'ABCDEFG'], 5),
          '',
          `${theme.good('✓ good')}   ${theme.bad('✗ bad')}   ${meter(theme, 0.7, 14)}`,
        ]}
      />
    </Screen>
  );
}
