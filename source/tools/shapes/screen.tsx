import { type ReactNode, useState } from 'react';
import type { Values } from '../../core/command.ts';
import { cycle, itemAt } from '../../core/lists.ts';
import { attempt } from '../../core/refusal.ts';
import { anyDirection, type Bindings, horizontal, stepping, vertical } from '../../ui/bindings.ts';
import { useArcade, useRoom, useTheme } from '../../ui/context.ts';
import type { ToolProps } from '../../ui/entry.ts';
import { errorLines } from '../../ui/error-lines.ts';
import { type FormRow, NO_OR_YES, useForm, useValues } from '../../ui/form.tsx';
import { Column, Lines, Row } from '../../ui/layout.tsx';
import { usePager } from '../../ui/pager.ts';
import { onClick, spot } from '../../ui/pointer.ts';
import { Screen } from '../../ui/screen.tsx';
import { type Cell, canvas, cellWidth } from './canvas.ts';
import { hasSides, readDrawing, readShapeName, SHAPE_NAMES, USUAL } from './drawing.ts';
import { languageTabs, ruleLines, ruleRows, SIDEBAR, shapeList, snippetLines } from './panels.ts';
import { LANGUAGE_NAMES, readLanguage, snippetOf } from './snippets.ts';
import { cellAfter, nearestCell, sizeFitting, UNSCROLLED, viewOf } from './view.ts';

const NOTE_ROWS = 3;
const LOWEST_SIDEBAR = 8;
const SNIPPET_WIDTH = 66;
const MEASURE = { digits: true, limit: 30 };

export function Tool({ values: given }: ToolProps): ReactNode {
  const theme = useTheme();
  const room = useRoom();
  const { copy } = useArcade();
  const [values, change] = useValues({ ...given, shape: given.width || given.height ? 'rectangle' : 'diamond' });
  const [scroll, setScroll] = useState(UNSCROLLED);
  const [step, setStep] = useState<Cell>();
  const [language, setLanguage] = useState(readLanguage(given.snippet ?? 'cpp'));
  const [wantsSnippet, setWantsSnippet] = useState(given.snippet !== undefined);

  // A wide window has the program beside the picture. Otherwise it takes the whole screen, when asked for.
  const wide = room.columns >= SIDEBAR + SNIPPET_WIDTH + 44;
  const reading = wantsSnippet && !wide;
  const columns = room.columns - SIDEBAR - 1 - (wide ? SNIPPET_WIDTH + 1 : 0);
  const shape = readShapeName(values.shape ?? '');
  const usual = String(sizeFitting({ columns, rows: room.rows - NOTE_ROWS }));
  const size = values.size || usual;
  const measures = hasSides(shape) ? { width: values.width || undefined, height: values.height || undefined } : {};
  const { value: drawing, error } = attempt(() =>
    readDrawing({
      ...measures,
      size: measures.width && measures.height ? undefined : size,
      shape,
      hollow: values.hollow,
      char: values.char || undefined,
    }),
  );
  // A curve's condition is long, and takes the rows that its picture leaves.
  const spare = room.rows - Math.max(drawing?.height ?? 0, LOWEST_SIDEBAR);
  const noteRows = Math.max(NOTE_ROWS, Math.min(spare, drawing ? ruleRows(drawing, room.columns) : 0));
  const easel = { columns, rows: room.rows - noteRows };
  const cursor = drawing && step && nearestCell(step, drawing);
  const view = drawing && viewOf(drawing, easel, scroll, cursor);
  const snippet = drawing ? snippetOf(drawing, ' '.repeat(cellWidth(drawing)), language) : [];
  const snippetWidth = wide ? SNIPPET_WIDTH : Math.min(room.columns, SNIPPET_WIDTH + 10);
  const pager = usePager(snippetLines(theme, snippet, snippetWidth), wide ? easel.rows - 2 : room.rows);

  const edit = (typed: Values): void => {
    change(typed);
    setScroll(UNSCROLLED);
    setStep(undefined);
  };
  const scrollBy = (across: number, down: number): void => {
    if (!drawing || !view) return;
    const next = viewOf(drawing, easel, { across: scroll.across + across, down: scroll.down + down });
    setScroll({ across: scroll.across + next.left - view.left, down: next.top });
  };
  const scrolling = anyDirection('scroll', (across, down) => scrollBy(8 * across, 2 * down));
  const sides: FormRow[] = [
    { name: 'width', label: 'Width', ...MEASURE, placeholder: drawing && String(drawing.width) },
    { name: 'height', label: 'Height', ...MEASURE, placeholder: drawing && String(drawing.height) },
  ];
  const rows: FormRow[] = [
    { name: 'size', label: 'Size', ...MEASURE, placeholder: usual },
    { name: 'hollow', label: 'Hollow', choices: NO_OR_YES },
    { name: 'char', label: 'Char', limit: 10, placeholder: USUAL.char },
    ...(hasSides(shape) ? sides : []),
    { name: 'view', label: 'Scroll', text: '  ←↑↓→', keys: [scrolling] },
  ];
  const form = useForm({
    rows,
    values,
    onChange: edit,
    width: 11,
    active: !cursor && !reading,
    onFocus: () => setStep(undefined),
  });

  const advance = (by: number): void => drawing && cursor && setStep(cellAfter(cursor, by, drawing));
  const nextLanguage = (step: number): void => setLanguage(cycle(LANGUAGE_NAMES, language, step));
  const copying = drawing && {
    keys: ['c', 'ctrl+y'],
    label: 'copy',
    run: () => copy(snippet.join('\n')),
  };
  const stepKeys: Bindings = [
    stepping(['left', 'h', 'backspace'], ['right', 'l', ' '], 'cell', advance),
    { keys: ['enter'], label: 'next cell', quiet: true, run: () => advance(1) },
    vertical('row', (step) => advance(step * (drawing?.width ?? 0))),
  ];
  // Up and down change the shape, and leave only Tab to the fields.
  const drawKeys: Bindings = [
    itemAt(rows, form.focus).name !== 'view' &&
      vertical('shape', (step) => edit({ shape: cycle(SHAPE_NAMES, shape, step) })),

    drawing && { keys: ['enter'], label: 'step', run: () => setStep({ row: 1, column: 1 }) },
    drawing && {
      keys: ['p', 'ctrl+p'],
      label: wide ? 'language' : 'program',
      run: () => (wide ? nextLanguage(1) : setWantsSnippet(true)),
    },
    wide && copying,
    ...form.keys.map((binding) => binding && (binding.keys.includes('tab') ? { ...binding, shown: 'tab' } : binding)),
    { ...stepping(['pageup'], ['pagedown'], 'page', (step) => scrollBy(0, step * easel.rows)), quiet: true },
  ];
  const stop = { keys: ['esc'], label: 'back', run: () => (reading ? setWantsSnippet(false) : setStep(undefined)) };
  const picture = drawing && view ? canvas(theme, drawing, view, cursor).map((line) => spot('cell', line)) : [];

  return (
    <Screen
      back={cursor || reading ? stop : undefined}
      typing={form.typing}
      status={reading ? languageTabs(theme, language) : undefined}
      keys={reading ? [horizontal('language', nextLanguage), copying, ...pager.keys] : cursor ? stepKeys : drawKeys}
      pointers={{
        shape: onClick(({ index }) => edit({ shape: itemAt(SHAPE_NAMES, index) })),
        language: onClick(({ index }) => setLanguage(itemAt(LANGUAGE_NAMES, index))),
        cell:
          drawing &&
          view &&
          onClick(({ x, y }) =>
            setStep({ row: view.top + y + 1, column: view.left + Math.floor(x / cellWidth(drawing)) + 1 }),
          ),
      }}
    >
      {reading ? (
        <Lines lines={drawing ? pager.lines : errorLines(theme, error, room.columns)} />
      ) : (
        <>
          <Row height={easel.rows} gap={1} alignItems="center">
            <Column width={SIDEBAR} height={Math.min(easel.rows, SHAPE_NAMES.length + 7)} gap={1}>
              <Column height={room.compact ? undefined : 6}>{form.view}</Column>
              <Lines lines={shapeList(theme, shape, easel.rows - (room.compact ? rows.length : 6) - 1)} />
            </Column>
            <Lines width={easel.columns} alignItems="center" lines={picture} />
            {wide && <Lines width={SNIPPET_WIDTH} lines={[languageTabs(theme, language), '', ...pager.lines]} />}
          </Row>
          <Lines
            height={noteRows}
            alignItems="center"
            justifyContent="flex-end"
            lines={
              drawing && view
                ? ruleLines(theme, drawing, view, cursor, room.columns, noteRows)
                : errorLines(theme, error, room.columns, noteRows).filter(Boolean)
            }
          />
        </>
      )}
    </Screen>
  );
}
