import { type ReactNode, useReducer, useState } from 'react';
import type { Values } from '../core/command.ts';
import { cycle, itemAt, wrapIndex } from '../core/lists.ts';
import { printable } from '../core/text.ts';
import { type Bindings, horizontal, stepping } from './bindings.ts';
import { useTheme } from './context.ts';
import { Field, type FieldProps } from './field.tsx';
import { Column, Line, Row } from './layout.tsx';
import { centered } from './measure.ts';

export const NO_OR_YES = ['no', 'yes'] as const;

interface Labeled {
  name: string;
  label: string;
}

/** A text field, a choice to step through, or a line with keys of its own. */
export type FormRow =
  | (Labeled & Pick<FieldProps, 'limit' | 'placeholder' | 'keepsEscapes'>)
  | (Labeled & { choices: readonly string[] })
  | (Labeled & { text: string; keys: Bindings });

function reduceValues(values: Values, change: Values): Values {
  return { ...values, ...change };
}

/** What has been typed and chosen on a screen, starting from the command line's values. */
export function useValues(initial: Values): [values: Values, change: (change: Values) => void] {
  return useReducer(reduceValues, initial, (given) =>
    Object.fromEntries(Object.entries(given).map(([name, value]) => [name, value && printable(value)])),
  );
}

export interface FormOptions {
  rows: readonly FormRow[];
  values: Values;
  onChange(change: Values): void;
  /** Columns for each row's value. */
  width: number;
  /** False while something else on the screen has the keys. */
  active?: boolean;
}

export interface Form {
  view: ReactNode;
  keys: Bindings;
  typing: boolean;
  focus: number;
  setFocus(row: number): void;
  /** A row's value; an empty field stands for its placeholder. */
  read(name: string): string;
}

export function useForm({ rows, values, onChange, width, active = true }: FormOptions): Form {
  const theme = useTheme();
  const [focus, setFocus] = useState(0);
  const current = itemAt(rows, focus);
  const labelWidth = Math.max(...rows.map(({ label }) => label.length)) + 1;

  const read = (name: string): string => {
    const row = rows.find((candidate) => candidate.name === name);
    const usual = row && ('choices' in row ? row.choices[0] : 'limit' in row ? row.placeholder : undefined);
    return values[name] || (usual ?? '');
  };

  const control = (row: FormRow, focused: boolean): ReactNode => {
    if ('limit' in row) {
      const change = (text: string): void => onChange({ [row.name]: text });
      return <Field {...row} value={values[row.name] ?? ''} onChange={change} width={width} focused={focused} />;
    }
    if ('text' in row) return <Line text={row.text} />;
    const arrow = focused ? theme.accent : theme.muted;
    return <Line text={`${arrow('‹')} ${centered(read(row.name), width - 4)} ${arrow('›')}`} />;
  };

  const choose = (choices: readonly string[], step: number): void =>
    onChange({ [current.name]: cycle(choices, read(current.name), step) });

  return {
    focus,
    setFocus,
    read,
    typing: active && 'limit' in current,
    keys: [
      ...('keys' in current ? current.keys : []),
      'choices' in current && horizontal('change', (step) => choose(current.choices, step)),
      'choices' in current && { keys: [' '], label: 'next choice', quiet: true, run: () => choose(current.choices, 1) },
      rows.length > 1 &&
        stepping(['up', 'k', 'shift+tab'], ['down', 'j', 'tab'], 'field', (step) =>
          setFocus(wrapIndex(focus + step, rows.length)),
        ),
    ],
    view: (
      <Column>
        {rows.map((row) => {
          const focused = active && row === current;
          const label = row.label.padEnd(labelWidth);
          return (
            <Row key={row.name}>
              <Line text={focused ? theme.strong(`▸ ${label}`) : theme.muted(`  ${label}`)} />
              {control(row, focused)}
            </Row>
          );
        })}
      </Column>
    ),
  };
}
