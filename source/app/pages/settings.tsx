import { type ReactNode, useEffect, useState } from 'react';
import { CATALOG } from '../../catalog.ts';
import type { Values } from '../../core/command.ts';
import { itemAt } from '../../core/lists.ts';
import { LONGEST_NAME } from '../../core/records.ts';
import { asTyped, CHOICES, readChange } from '../../play/settings.ts';
import type { Folder } from '../../store/folder.ts';
import { useAnimationClock } from '../../ui/animation.ts';
import { card, insideOf, stacked } from '../../ui/art/card.ts';
import { useArcade, useRoom, useTheme } from '../../ui/context.ts';
import type { Sampling, SettingSample } from '../../ui/entry.ts';
import { useForm, useValues } from '../../ui/form.tsx';
import { Column, Lines, Row } from '../../ui/layout.tsx';
import { wrapped } from '../../ui/measure.ts';
import { Picture } from '../../ui/picture.tsx';
import { unmarked } from '../../ui/pointer.ts';
import { Screen } from '../../ui/screen.tsx';
import type { View } from '../router.tsx';
import { OWN_SAMPLES } from './setting-samples.ts';

const NAME = { name: 'name', label: 'Name', limit: LONGEST_NAME, help: 'What Guess the Number calls you.' };
const HELP_ROWS = 3;
const SPIN_MS = 1500;
const LARGEST_SAMPLE = { columns: 96, rows: 42 };

function sampleCard(title: string, sample: SettingSample, sampling: Sampling): string[] {
  const { size, theme } = sampling;
  const { columns, rows } = insideOf(size);
  const [picture, caption] = sample({ ...sampling, size: { columns, rows: rows - 4 } });
  const blocks = [
    [''],
    picture.map(unmarked),
    [''],
    ...wrapped(caption, columns)
      .slice(0, 2)
      .map((line) => [line]),
  ];
  return card(theme, stacked(blocks, columns), { ...size, title: theme.strong(title), note: 'A sample' });
}

/** A setting without a sample of its own shows the theme's. */
function Settings({
  samples,
  folder,
}: {
  samples: Readonly<Record<string, SettingSample>>;
  folder: Folder;
}): ReactNode {
  const [theme, room, { records }] = [useTheme(), useRoom(), useArcade()];
  const rows = [NAME, ...CHOICES];
  const settings = records.settings();
  const [values, change] = useValues(asTyped(settings));
  const [isStored, setStored] = useState(true);
  const status = !folder.writable
    ? 'for this run only'
    : isStored
      ? 'saved as you go'
      : 'the last change was not saved';
  const save = (typed: Values): void => {
    change(typed);
    records.changeSettings(readChange(typed));
    setStored(folder.flush());
  };
  const width = room.compact || room.columns >= 110 ? 24 : 17;
  const form = useForm({ rows, values, onChange: save, width, gap: room.rows >= 30 ? 1 : 0 });
  const { name, label, help } = itemAt(rows, form.focus);
  const [elapsed, spin] = useAnimationClock();
  const spins = name === 'motion' && !room.compact && !settings.reducedMotion;
  useEffect(() => void (spins && spin(SPIN_MS)), [spins]);

  const spareRows = room.rows - rows.length;
  const formWidth = room.compact ? room.columns : width + 17;
  const size = {
    columns: Math.min(room.columns - formWidth, LARGEST_SAMPLE.columns),
    rows: Math.min(room.rows, LARGEST_SAMPLE.rows),
  };
  const sampling = { settings, theme, progress: Math.min(1, elapsed / SPIN_MS) };
  const sample = samples[name] ?? samples.theme;

  return (
    <Screen typing={form.typing} keys={form.keys} status={status}>
      <Row alignItems="center" gap={room.columns >= 150 ? 8 : 0}>
        <Column width={formWidth} alignItems={room.compact ? 'center' : undefined}>
          {form.view}
          <Lines
            marginTop={Number(spareRows > HELP_ROWS)}
            lines={wrapped(help, formWidth - 4, Math.min(HELP_ROWS, spareRows)).map((line) => theme.muted(`  ${line}`))}
          />
        </Column>
        {!room.compact && sample && <Picture lines={sampleCard(label, sample, { ...sampling, size })} />}
      </Row>
    </Screen>
  );
}

export async function load(): Promise<View> {
  const entries = await Promise.all(CATALOG.map((listing) => listing.load()));
  const loading = entries
    .flatMap(({ settingSamples = {} }) => Object.entries(settingSamples))
    .map(async ([name, load]) => [name, (await load()).sample] as const);
  const samples = { ...OWN_SAMPLES, ...Object.fromEntries(await Promise.all(loading)) };
  return ({ folder }) => <Settings samples={samples} folder={folder} />;
}
