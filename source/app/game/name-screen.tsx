import { type ReactNode, useState } from 'react';
import { LONGEST_NAME, readName } from '../../core/records.ts';
import { usePage, useRoom, useTheme } from '../../ui/context.ts';

import { Field } from '../../ui/field.tsx';
import { Lines } from '../../ui/layout.tsx';
import { Screen } from '../../ui/screen.tsx';

export function NameScreen({ picture, onName }: { picture: readonly string[]; onName(name: string): void }): ReactNode {
  const theme = useTheme();
  const { compact } = useRoom();
  const { title } = usePage();
  const [name, setName] = useState('');
  return (
    <Screen typing keys={[{ keys: ['enter'], label: 'continue', run: () => onName(readName(name)) }]}>
      {!compact && <Lines lines={picture} marginBottom={2} />}
      <Lines lines={[theme.bold(`Hello, and welcome to ${title}!`), 'What is your name?', '']} alignItems="center" />
      <Field value={name} onChange={setName} width={32} limit={LONGEST_NAME} />
      <Lines lines={['', theme.muted('You are asked once. Change it later in Settings.')]} />
    </Screen>
  );
}
