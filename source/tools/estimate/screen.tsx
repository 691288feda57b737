import { type ReactNode, useMemo, useState } from 'react';
import type { Values } from '../../core/command.ts';
import { itemAt } from '../../core/lists.ts';
import { attempt } from '../../core/refusal.ts';
import { LONGEST_NUMBER } from '../../core/whole-number.ts';
import { abridged } from '../../core/words.ts';
import { stepping } from '../../ui/bindings.ts';
import { complaint } from '../../ui/complaint.ts';
import { useRoom, useTheme } from '../../ui/context.ts';
import type { ToolProps } from '../../ui/entry.ts';
import { useForm, useValues } from '../../ui/form.tsx';
import { Column, Lines, Row } from '../../ui/layout.tsx';
import { Screen } from '../../ui/screen.tsx';
import { estimate, readInterval, readSeconds, readTarget, searchFor, USUAL_SECONDS } from './estimate.ts';
import { histogramPanel, searchPanel, summaryPanel } from './panels.ts';

const PRESETS = ['100', '1,000', '10,000'];

export function Tool(props: ToolProps): ReactNode {
  const theme = useTheme();
  const { columns, rows, compact } = useRoom();
  const [values, change] = useValues(props.values);
  const [preset, setPreset] = useState(0);
  const [stepped, setStepped] = useState(Infinity);
  const width = Math.min(columns, 84);
  const half = (width - (compact ? 2 : 4)) >> 1;
  const lowerRows = Math.min(rows - (compact ? 5 : 6), 17);

  const edit = (typed: Values): void => {
    change(typed);
    setStepped(Infinity);
  };
  const form = useForm({
    rows: [
      { name: 'low', label: 'Lowest', limit: LONGEST_NUMBER, placeholder: '0' },
      { name: 'high', label: 'Highest', limit: LONGEST_NUMBER, placeholder: itemAt(PRESETS, preset) },
      { name: 'seconds', label: 'Seconds', limit: 20, placeholder: USUAL_SECONDS },
      { name: 'find', label: 'Find', limit: LONGEST_NUMBER },
    ],
    values,
    onChange: edit,
    width: half - 10,
  });
  const [low, high, seconds, find] = [form.read('low'), form.read('high'), form.read('seconds'), form.read('find')];
  const { value: given, error } = useMemo(
    () =>
      attempt(() => {
        const interval = readInterval(low, high);
        return { interval, result: estimate(interval), pace: readSeconds(seconds) };
      }),
    [low, high, seconds],
  );
  // Until a number is chosen, the highest is searched for: no number takes longer.
  const search = useMemo(
    () =>
      given &&
      attempt(() => searchFor(find.trim() ? readTarget(find, given.interval) : given.interval.high, given.interval)),
    [given, find],
  );
  const probes = search?.value ?? [];
  const shown = Math.min(stepped, probes.length);

  const choosePreset = (step: number): void => {
    setPreset(preset + step);
    edit({ low: '', high: '' });
  };
  const tabs = PRESETS.map((top) =>
    low === '0' && high === top ? theme.badge(theme.hue)(`[0-${top}]`) : theme.muted(` 0-${top} `),
  );
  const fraction = given ? `average = ${abridged(given.result.total, 13)}/${abridged(given.result.count, 13)}` : '';

  return (
    <Screen
      typing
      status={tabs.join('')}
      keys={[
        ...form.keys,
        { keys: ['enter'], label: 'step', run: () => setStepped(shown < probes.length ? shown + 1 : 1) },
        { ...stepping(['pageup', 'ctrl+p'], ['pagedown', 'ctrl+n'], 'range', choosePreset), shown: 'pgup/pgdn' },
      ]}
    >
      <Column width={width} marginTop={compact ? 0 : 1}>
        <Row justifyContent="space-between">
          {form.view}
          <Lines width={half} lines={given ? summaryPanel(given.result, given.pace, half, theme) : []} />
        </Row>
        <Lines alignItems="flex-end" lines={[theme.muted(fraction)]} />
        {given ? (
          <Row justifyContent="space-between" height={lowerRows}>
            <Lines
              width={half}
              lines={histogramPanel(given.result, shown === probes.length ? shown : undefined, half, lowerRows, theme)}
            />
            <Lines
              width={half}
              lines={
                search?.error
                  ? complaint(theme, search.error, half)
                  : searchPanel(probes, shown, given.interval, half, lowerRows, theme)
              }
            />
          </Row>
        ) : (
          <Lines height={lowerRows} lines={complaint(theme, error, width)} />
        )}
      </Column>
    </Screen>
  );
}
