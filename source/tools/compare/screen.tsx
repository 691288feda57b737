import { type ReactNode, useMemo } from 'react';
import { clamp, range } from '../../core/lists.ts';
import { attempt } from '../../core/refusal.ts';
import { LONGEST_NUMBER, readWholeNumber } from '../../core/whole-number.ts';
import { abridged, grouped } from '../../core/words.ts';
import { labelLine } from '../../ui/art/charts.ts';
import { giant, large } from '../../ui/art/lettering.ts';
import { type Room, type Size, useRoom, useTheme } from '../../ui/context.ts';
import { errorLines } from '../../ui/error-lines.ts';
import { type FormRow, useForm, useValues } from '../../ui/form.tsx';
import { Lines } from '../../ui/layout.tsx';
import { evenWidth, wrapped } from '../../ui/measure.ts';
import { usePager } from '../../ui/pager.ts';
import { Screen } from '../../ui/screen.tsx';
import type { Hue, Theme } from '../../ui/theme.ts';
import { compare } from './compare.ts';

const ROWS: readonly FormRow[] = [
  { name: 'first', label: 'First number', digits: true, limit: LONGEST_NUMBER },
  { name: 'second', label: 'Second number', digits: true, limit: LONGEST_NUMBER },
];

/** What the fields, the number line and the message need. */
const SMALL_PRINT_ROWS = 14;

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

/** The first of the texts that fits, as large as the room allows. */
function lettering(texts: readonly string[], { columns, rows }: Size, theme: Theme, hue?: Hue): string[] {
  const text = texts.find(({ length }) => length * 4 <= columns) ?? '';
  const scale = Math.min(Math.floor(columns / (8 * text.length)), Math.floor((rows - SMALL_PRINT_ROWS) / 5), 3);
  return scale > 0 ? giant(theme, text, scale, hue) : large(theme, text, hue);
}

function resultLines(first: bigint, second: bigint, room: Room, theme: Theme): string[] {
  const { columns: width, compact } = room;
  const { message, difference } = compare(first, second);
  const sign = first === second ? '=' : first > second ? '>' : '<';
  const whole = `${first} ${sign} ${second}`;
  const gap = compact ? [] : [''];
  return [
    ...gap,
    ...lettering([whole, sign], room, theme),
    ...gap,
    ...numberLine(first, second, width, theme),
    '',
    ...wrapped(message, evenWidth(message, width)).map(theme.bold),
    ...wrapped(`${theme.muted('Difference:')} ${grouped(difference)}`, width),
  ];
}

/** Advice and not yet a complaint, since 1,5 may be on its way to 1,500. */
function adviceOn(fields: readonly string[]): string {
  const causes = fields.filter((text) => /\d/.test(text)).map((text) => attempt(() => readWholeNumber(text)).error);
  return causes.find(Boolean) ?? 'Type a whole number in each field, then press Enter.';
}

export function Tool(): ReactNode {
  const theme = useTheme();
  const { columns, rows, compact } = useRoom();
  const [values, change] = useValues({});
  const { first = '', second = '', submitted } = values;
  const width = Math.min(columns - 2, 132);
  const form = useForm({
    rows: ROWS,
    values,
    onChange: (typed) => change({ ...typed, submitted: '' }),
    width: Math.min(width - 16, 44),
  });

  const lines = useMemo(() => {
    const room = { columns: width, rows, compact };
    const { value, error } = attempt(() => {
      if (submitted === 'first') readWholeNumber(first);
      if (submitted === 'second') return resultLines(readWholeNumber(first), readWholeNumber(second), room, theme);
      return [
        '',
        ...lettering(['< = >'], room, theme, 'gray'),
        '',
        ...wrapped(adviceOn([first, second]), width).map(theme.muted),
      ];
    });
    return value ?? errorLines(theme, error, width);
  }, [first, second, submitted, width, rows, compact, theme]);
  const height = Math.min(rows - 3, Math.max(clamp(rows - 6, 13, 24), lines.length));
  const pager = usePager(lines, height);

  const submit = (): void => {
    const firstIsRead = !attempt(() => readWholeNumber(first)).error;
    change({ submitted: form.focus === 0 || !firstIsRead ? 'first' : 'second' });
    form.setFocus(firstIsRead ? 1 : 0);
  };

  return (
    <Screen
      typing={form.typing}
      keys={[
        { keys: ['enter'], label: form.focus === 0 ? 'next' : 'compare', run: submit },
        // A result that needs scrolling takes the arrows, and leaves Tab to the fields.
        ...pager.keys,
        ...form.keys,
      ]}
    >
      {form.view}
      <Lines lines={pager.lines} height={height} marginTop={1} alignItems="center" />
    </Screen>
  );
}
