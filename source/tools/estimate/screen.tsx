import { type ReactNode, useMemo, useState } from 'react';
import type { Values } from '../../core/command.ts';
import { itemAt } from '../../core/lists.ts';
import { attempt } from '../../core/refusal.ts';
import { LONGEST_NUMBER } from '../../core/whole-number.ts';
import { tabs } from '../../ui/art/tabs.ts';
import { stepping } from '../../ui/bindings.ts';
import { useRoom, useTheme } from '../../ui/context.ts';
import type { ToolProps } from '../../ui/entry.ts';
import { errorLines } from '../../ui/error-lines.ts';
import { useForm, useValues } from '../../ui/form.tsx';
import { Column, Lines, Row } from '../../ui/layout.tsx';
import { onClick } from '../../ui/pointer.ts';
import { Screen } from '../../ui/screen.tsx';
import { estimate, readInterval, readSeconds, readTarget, searchFor, USUAL_SECONDS } from './estimate.ts';
import { headline, histogramPanel, searchPanel, summaryPanel, workingLine } from './panels.ts';

const PRESETS = ['100', '1,000', '10,000'];

export function Tool(props: ToolProps): ReactNode {
  const theme = useTheme();
  const { columns, rows, compact } = useRoom();
  const [values, change] = useValues(props.values);
  const [preset, setPreset] = useState(0);
  const [stepped, setStepped] = useState(Infinity);
  const roomy = columns >= 100 && rows >= 32;
  const width = Math.min(columns, roomy ? 132 : 84);
  const half = (width - (compact ? 2 : 4)) >> 1;
  const lowerRows = Math.min(rows - (compact ? 5 : roomy ? 16 : 7), 17);

  const edit = (typed: Values): void => {
    change(typed);
    setStepped(Infinity);
  };
  const form = useForm({
    rows: [
      { name: 'low', label: 'Lowest', digits: true, limit: LONGEST_NUMBER, placeholder: '0' },
      { name: 'high', label: 'Highest', digits: true, limit: LONGEST_NUMBER, placeholder: itemAt(PRESETS, preset) },
      { name: 'seconds', label: 'Seconds', digits: true, limit: 20, placeholder: USUAL_SECONDS },
      { name: 'find', label: 'Find', digits: true, limit: LONGEST_NUMBER },
    ],
    values,
    onChange: edit,
    width: Math.min(half - 10, 44),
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

  const choosePreset = (index: number): void => {
    setPreset(index);
    edit({ low: '', high: '' });
  };
  const ranges = PRESETS.map((top) => `0-${top}`);

  return (
    <Screen
      typing={form.typing}
      status={tabs(theme, 'range', ranges, ranges.indexOf(`${low}-${high}`))}
      pointers={{ range: onClick(({ index }) => choosePreset(index)) }}
      keys={[
        ...form.keys,
        { keys: ['enter'], label: 'step', run: () => setStepped(shown < probes.length ? shown + 1 : 1) },
        {
          ...stepping(['h', 'pageup', 'ctrl+p'], ['l', 'pagedown', 'ctrl+n'], 'range', (step) =>
            choosePreset(preset + step),
          ),
          shown: 'h/l',
        },
      ]}
    >
      {roomy && <Lines height={7} lines={given ? headline(given.result, width, theme) : []} />}
      <Column width={width} marginTop={roomy ? 1 : 0}>
        <Row justifyContent="space-between">
          {form.view}
          <Lines width={half} lines={given ? summaryPanel(given.result, given.pace, Math.min(half, 40), theme) : []} />
        </Row>
        <Lines
          height={1}
          marginY={compact ? 0 : 1}
          alignItems="center"
          lines={given ? [workingLine(given.result, width, theme)] : []}
        />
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
                  ? errorLines(theme, search.error, half)
                  : searchPanel(probes, shown, given.interval, half, lowerRows, theme)
              }
            />
          </Row>
        ) : (
          <Lines height={lowerRows} lines={errorLines(theme, error, width)} />
        )}
      </Column>
    </Screen>
  );
}
