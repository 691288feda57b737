import { type ReactNode, useState } from 'react';
import { LONGEST_NAME, readName } from '../../core/records.ts';
import { usePage, useRoom, useTheme } from '../../ui/context.ts';
import { Field } from '../../ui/field.tsx';
import { Lines } from '../../ui/layout.tsx';
import { Screen } from '../../ui/screen.tsx';

export function NameScreen({ onName }: { onName(name: string): void }): ReactNode {
  const theme = useTheme();
  const { columns, rows, compact } = useRoom();
  const { title, picture } = usePage();
  const [name, setName] = useState('');
  return (
    <Screen typing keys={[{ keys: ['enter'], label: 'continue', run: () => onName(readName(name)) }]}>
      {!compact && (
        <Lines lines={picture?.(theme, { columns: columns - 20, rows: rows - 10 }) ?? []} marginBottom={2} />
      )}
      <Lines lines={[theme.bold(`Hello, and welcome to ${title}!`), 'What is your name?', '']} alignItems="center" />
      <Field value={name} onChange={setName} width={32} limit={LONGEST_NAME} />
      <Lines lines={['', theme.muted('You are asked once. Change it later in Settings.')]} />
    </Screen>
  );
}
