import { type ReactNode, useState } from 'react';
import type { Values } from '../../core/command.ts';
import { clamp, cycle, windowStart } from '../../core/lists.ts';
import { attempt } from '../../core/refusal.ts';
import { grouped } from '../../core/words.ts';
import { anyDirection, type Bindings, stepping, vertical } from '../../ui/bindings.ts';
import { complaint } from '../../ui/complaint.ts';
import { useRoom, useTheme } from '../../ui/context.ts';
import type { ToolProps } from '../../ui/entry.ts';
import { NO_OR_YES, useForm, useValues } from '../../ui/form.tsx';
import { Column, Lines, Row } from '../../ui/layout.tsx';
import { wrapped } from '../../ui/measure.ts';
import { Screen } from '../../ui/screen.tsx';
import { type Cell, canvas, cellWidth, type View } from './canvas.ts';
import { conditionOf, type Drawing, explainCell, readDrawing, SHAPE_NAMES, USUAL } from './drawing.ts';

const SIDEBAR = 20;
const NOTE_ROWS = 3;
const FORM_ROWS = 4;
const UNSCROLLED = { across: 0, down: 0 };

function cellAt(turn: number, { width }: Drawing): Cell {
  return { row: Math.floor(turn / width) + 1, column: (turn % width) + 1 };
}

/** A large shape opens at the middle of its top. The step-through follows its cursor instead. */
function viewOf(drawing: Drawing, width: number, height: number, scroll: typeof UNSCROLLED, cursor?: Cell): View {
  const columns = Math.min(drawing.width, Math.floor(width / cellWidth(drawing)));
  const rows = Math.min(drawing.height, height);
  const left = windowStart(drawing.width, columns, cursor ? cursor.column - 1 : (drawing.width >> 1) + scroll.across);
  const top = cursor ? windowStart(drawing.height, rows, cursor.row - 1) : clamp(scroll.down, 0, drawing.height - rows);
  return { top, left, rows, columns };
}

function describeView({ height, width }: Drawing, { top, left, rows, columns }: View): string {
  if (rows === height && columns === width) return `for row in 1..${height}, for col in 1..${width}`;
  return `rows ${top + 1}-${top + rows} of ${grouped(height)}, columns ${left + 1}-${left + columns} of ${grouped(width)}`;
}

export function Tool(props: ToolProps): ReactNode {
  const theme = useTheme();
  const room = useRoom();
  const [values, change] = useValues({ ...props.values, shape: 'diamond' });
  const [scroll, setScroll] = useState(UNSCROLLED);
  const [turn, setTurn] = useState<number>();
  const [width, height] = [room.columns - SIDEBAR - 1, room.rows - NOTE_ROWS];
  const { shape = '', size, char, hollow } = values;
  const { value: drawing, error } = attempt(() =>
    readDrawing({ shape, hollow, size: size || undefined, char: char || undefined }),
  );
  const cursor = drawing && turn !== undefined ? cellAt(turn, drawing) : undefined;
  const view = drawing && viewOf(drawing, width, height, scroll, cursor);

  const edit = (typed: Values): void => {
    change(typed);
    setScroll(UNSCROLLED);
  };
  const scrollBy = (across: number, down: number): void => {
    if (!drawing || !view) return;
    const next = viewOf(drawing, width, height, { across: scroll.across + across, down: scroll.down + down });
    setScroll({ across: scroll.across + next.left - view.left, down: next.top });
  };
  const form = useForm({
    rows: [
      { name: 'size', label: 'Size', limit: 30, placeholder: USUAL.size },
      { name: 'hollow', label: 'Hollow', choices: NO_OR_YES },
      { name: 'char', label: 'Char', limit: 10, placeholder: USUAL.char },
      {
        name: 'view',
        label: 'Scroll',
        text: '  ←↑↓→',
        keys: [anyDirection('scroll', (across, down) => scrollBy(8 * across, 2 * down))],
      },
    ],
    values,
    onChange: edit,
    width: 11,
    active: !cursor,
  });

  const advance = (by: number): void =>
    drawing && setTurn(clamp((turn ?? 0) + by, 0, drawing.width * drawing.height - 1));
  const stop = { keys: ['esc'], label: 'stop', run: () => setTurn(undefined) };
  const keys: Bindings = cursor
    ? [
        stepping(['left', 'backspace'], ['right', ' '], 'cell', advance),
        { keys: ['enter'], label: 'next cell', quiet: true, run: () => advance(1) },
        vertical('row', (step) => advance(step * (drawing?.width ?? 0))),
      ]
    : [
        form.focus < FORM_ROWS - 1 &&
          vertical('shape', (step) => edit({ shape: cycle<string>(SHAPE_NAMES, shape, step) })),
        ...form.keys.map(
          (binding) => binding && (binding.keys.includes('tab') ? { ...binding, shown: 'tab' } : binding),
        ),
        drawing && { keys: ['enter'], label: 'step through', run: () => setTurn(0) },
        { ...stepping(['pageup'], ['pagedown'], 'page', (step) => scrollBy(0, step * height)), quiet: true },
      ];

  const listRows = Math.min(SHAPE_NAMES.length, height - FORM_ROWS - 1);
  const firstShape = windowStart(SHAPE_NAMES.length, listRows, (SHAPE_NAMES as string[]).indexOf(shape));
  const names = SHAPE_NAMES.slice(firstShape, firstShape + listRows).map((name) =>
    name === shape ? theme.badge(theme.hue)(`• ${name.padEnd(SIDEBAR - 3)}`) : `  ${name}`,
  );
  const note =
    drawing && view
      ? [
          theme.strong(`if ${conditionOf(drawing)}`),
          cursor
            ? `${theme.bold(`row ${cursor.row}, col ${cursor.column}:`)} ${explainCell(drawing, cursor.row, cursor.column)}`
            : theme.muted(describeView(drawing, view)),
        ].flatMap((line) => wrapped(line, room.columns))
      : complaint(theme, error, room.columns, NOTE_ROWS).filter(Boolean);

  return (
    <Screen back={cursor && stop} typing={form.typing} keys={keys}>
      <Row height={height} gap={1} alignItems="center">
        <Column width={SIDEBAR} gap={1}>
          {form.view}
          <Lines lines={names} />
        </Column>
        <Lines width={width} alignItems="center" lines={drawing && view ? canvas(theme, drawing, view, cursor) : []} />
      </Row>
      <Lines height={NOTE_ROWS} alignItems="center" justifyContent="flex-end" lines={note.slice(-NOTE_ROWS)} />
    </Screen>
  );
}
