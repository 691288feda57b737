import { type ReactNode, useMemo } from 'react';
import { range } from '../../core/lists.ts';
import { attempt } from '../../core/refusal.ts';
import { LONGEST_NUMBER, readWholeNumber } from '../../core/whole-number.ts';
import { abridged, grouped } from '../../core/words.ts';
import { labelLine } from '../../ui/art/charts.ts';
import { large } from '../../ui/art/lettering.ts';
import { complaint } from '../../ui/complaint.ts';
import { useRoom, useTheme } from '../../ui/context.ts';
import { type FormRow, useForm, useValues } from '../../ui/form.tsx';
import { Lines } from '../../ui/layout.tsx';
import { wrapped } from '../../ui/measure.ts';
import { usePager } from '../../ui/pager.ts';
import { Screen } from '../../ui/screen.tsx';
import type { Theme } from '../../ui/theme.ts';
import { compare } from './compare.ts';

const ROWS: readonly FormRow[] = [
  { name: 'first', label: 'First number', limit: LONGEST_NUMBER },
  { name: 'second', label: 'Second number', limit: LONGEST_NUMBER },
];

/** Both numbers and zero, to scale. */
function numberLine(first: bigint, second: bigint, width: number, theme: Theme): string[] {
  const [low = 0n, , high = 0n] = [first, second, 0n].sort((a, b) => (a < b ? -1 : 1));
  const columnOf = (value: bigint): number =>
    high === low ? width >> 1 : 2 + Number(((value - low) * BigInt(width - 5)) / (high - low));
  const [one, two, zero] = [columnOf(first), columnOf(second), columnOf(0n)];
  const line = range(width).map((column) => {
    if (column === one || column === two) return theme.accent('●');
    if (column === zero) return '┼';
    return (column - one) * (column - two) < 0 ? theme.accent('━') : theme.muted('─');
  });
  return [
    labelLine(width, [{ at: one, text: `first ${abridged(first)}`, paint: theme.bold }]),
    line.join(''),
    labelLine(width, [
      { at: two, text: `second ${abridged(second)}`, paint: theme.bold },
      { at: zero, text: '0', paint: theme.muted },
    ]),
  ];
}

function resultLines(first: bigint, second: bigint, width: number, compact: boolean, theme: Theme): string[] {
  const { message, difference } = compare(first, second);
  const sign = first === second ? '=' : first > second ? '>' : '<';
  const whole = `${first} ${sign} ${second}`;
  const gap = compact ? [] : [''];
  return [
    ...gap,
    ...large(theme, whole.length * 4 <= width ? whole : sign),
    ...gap,
    ...numberLine(first, second, width, theme),
    '',
    ...wrapped(message, width).map(theme.bold),
    ...wrapped(`${theme.muted('Difference:')} ${grouped(difference)}`, width),
  ];
}

export function Tool(): ReactNode {
  const theme = useTheme();
  const { columns, rows, compact } = useRoom();
  const [values, change] = useValues({});
  const { first = '', second = '', submitted } = values;
  const width = columns - 2;
  const form = useForm({
    rows: ROWS,
    values,
    onChange: (typed) => change({ ...typed, submitted: '' }),
    width: Math.min(width - 16, 44),
  });

  const lines = useMemo(() => {
    const { value, error } = attempt(() => {
      if (submitted === 'first') readWholeNumber(first);
      if (submitted === 'second')
        return resultLines(readWholeNumber(first), readWholeNumber(second), width, compact, theme);
      return [
        '',
        '',
        ...large(theme, '< = >', 'gray'),
        '',
        theme.muted('Type a whole number in each field, then press Enter.'),
      ];
    });
    return value ?? complaint(theme, error, width);
  }, [first, second, submitted, width, compact, theme]);
  const height = Math.min(rows - 3, Math.max(13, lines.length));
  const pager = usePager(lines, height);

  const submit = (): void => {
    const firstIsRead = !attempt(() => readWholeNumber(first)).error;
    change({ submitted: form.focus === 0 || !firstIsRead ? 'first' : 'second' });
    form.setFocus(firstIsRead ? 1 : 0);
  };

  return (
    <Screen
      typing
      keys={[
        { keys: ['enter'], label: form.focus === 0 ? 'next' : 'compare', run: submit },
        ...form.keys,
        ...pager.keys,
      ]}
    >
      {form.view}
      <Lines lines={pager.lines} height={height} marginTop={1} alignItems="center" />
    </Screen>
  );
}
