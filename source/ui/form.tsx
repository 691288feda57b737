import { type ReactNode, useId, useReducer, useState } from 'react';
import type { Values } from '../core/command.ts';
import { cycle, itemAt, wrapIndex } from '../core/lists.ts';
import { printable } from '../core/text.ts';
import { type Bindings, horizontal, stepping } from './bindings.ts';
import { useTheme } from './context.ts';
import { usePointers } from './dispatcher.ts';
import { type Typing, typingFor } from './editing.ts';
import { Field, type FieldProps } from './field.tsx';
import { Column, Line, Row } from './layout.tsx';
import { centered } from './measure.ts';
import { atFocus, onClick, spot } from './pointer.ts';

export const NO_OR_YES = ['no', 'yes'] as const;

interface Labeled {
  name: string;
  label: string;
}

/** A text field, a choice to step through, or a line with keys of its own. */
export type FormRow =
  | (Labeled & Pick<FieldProps, 'limit' | 'placeholder' | 'masked' | 'digits' | 'multiline' | 'keepsEscapes'>)
  | (Labeled & { choices: readonly string[] })
  | (Labeled & { text: string; keys: Bindings });

function reduceValues(values: Values, change: Values): Values {
  return { ...values, ...change };
}

/** What has been typed and chosen on a screen, starting from the command line's values. */
export function useValues(initial: Values): [values: Values, change: (change: Values) => void] {
  return useReducer(reduceValues, initial, (given) =>
    Object.fromEntries(
      Object.entries(given).map(([name, value]) => [name, value?.split(/\r?\n/).map(printable).join('\n')]),
    ),
  );
}

export interface FormOptions {
  rows: readonly FormRow[];
  values: Values;
  onChange(change: Values): void;
  /** Columns for each row's value. */
  width: number;
  /** Blank rows between its rows. */
  gap?: number;
  /** False while something else on the screen has the keys. */
  active?: boolean;
  /** A row was clicked, so a form that is not active should become so. */
  onFocus?(): void;
}

export interface Form {
  view: ReactNode;
  keys: Bindings;
  typing: Typing;
  focus: number;
  setFocus(row: number): void;
  /** A row's value; an empty field stands for its placeholder. */
  read(name: string): string;
}

export function useForm({ rows, values, onChange, width, gap, active = true, onFocus }: FormOptions): Form {
  const theme = useTheme();
  const id = useId();
  const [focus, setFocus] = useState(0);
  const current = itemAt(rows, focus);
  const labelWidth = Math.max(...rows.map(({ label }) => label.length)) + 1;

  const read = (name: string): string => {
    const row = rows.find((candidate) => candidate.name === name);
    const usual = row && ('choices' in row ? row.choices[0] : 'limit' in row ? row.placeholder : undefined);
    return values[name] || (usual ?? '');
  };

  const choose = (row: FormRow, step: number): void => {
    if ('choices' in row) onChange({ [row.name]: cycle(row.choices, read(row.name), step) });
  };
  const focusOn = (index: number): void => {
    setFocus(index);
    onFocus?.();
  };
  usePointers({
    [`${id}row`]: onClick(({ index }) => focusOn(index)),
    [`${id}choice`]: onClick(({ index, x }) => {
      focusOn(index);
      // Only the arrows turn a choice that did not have the focus.
      if (x < 2) choose(itemAt(rows, index), -1);
      else if (x >= width - 2 || (active && index === focus)) choose(itemAt(rows, index), 1);
    }),
  });

  const control = (row: FormRow, index: number, focused: boolean): ReactNode => {
    if ('limit' in row) {
      const change = (text: string): void => onChange({ [row.name]: text });
      const field = { value: values[row.name] ?? '', onChange: change, onFocus: () => focusOn(index), width, focused };
      return <Field {...row} {...field} />;
    }
    const arrow = focused ? theme.accent : theme.muted;
    const text =
      'text' in row
        ? spot(`${id}row`, row.text, index)
        : spot(`${id}choice`, `${arrow('‹')} ${centered(read(row.name), width - 4)} ${arrow('›')}`, index);
    return <Line text={focused ? atFocus(text) : text} />;
  };

  return {
    focus,
    setFocus,
    read,
    typing: active && 'limit' in current && typingFor(current),
    keys: [
      ...('keys' in current ? current.keys : []),
      'choices' in current && horizontal('change', (step) => choose(current, step)),
      'choices' in current && { keys: [' '], label: 'next choice', quiet: true, run: () => choose(current, 1) },
      rows.length > 1 && {
        ...stepping(['up', 'k', 'shift+tab'], ['down', 'j', 'tab'], 'field', (step) =>
          setFocus(wrapIndex(focus + step, rows.length)),
        ),
        yields: true,
      },
    ],
    view: (
      <Column gap={gap}>
        {rows.map((row, index) => {
          const focused = active && row === current;
          const label = row.label.padEnd(labelWidth);
          return (
            <Row key={row.name}>
              <Line text={spot(`${id}row`, focused ? theme.strong(`▸ ${label}`) : theme.muted(`  ${label}`), index)} />
              {control(row, index, focused)}
            </Row>
          );
        })}
      </Column>
    ),
  };
}
