import { type ReactNode, useState } from 'react';
import { chunks, clamp, itemAt, range, wrapIndex } from '../../../core/lists.ts';
import { readChoice } from '../../../core/text.ts';
import { horizontal } from '../../../ui/bindings.ts';
import { useArcade, useRoom, useTheme } from '../../../ui/context.ts';
import { type FormRow, useForm } from '../../../ui/form.tsx';
import { Lines } from '../../../ui/layout.tsx';
import { centered, clipped, widthOf, wrapped } from '../../../ui/measure.ts';
import { keySpot, onClick, type Pointers, spot } from '../../../ui/pointer.ts';
import { BLACK, type Color, indexed, type Layer, named, nameOf, type Palette } from '../palette.ts';
import { describeDegrading, describePen, type Pen, sgrOf } from '../pen.ts';
import { contrastOf, describeContrast, nearest256 } from '../perception.ts';
import { LANGUAGES, LONGEST_SAMPLE, snippetFor, USUAL_SAMPLE } from '../snippets.ts';
import { COMMON_STYLES, styleOf, withStyle } from '../styles.ts';
import { letteringOn } from '../swatches.ts';
import { useCanvas } from './canvas.tsx';
import { languagesCard } from './languages.ts';
import { LabPage, type PageProps, usePageRows } from './page.tsx';

const LAYERS: readonly Layer[] = ['text', 'background'];
const NAME_WIDTH = 16;
const STYLES_ACROSS = 4;
/** The form, the sample's own row and the words under it. */
const OTHER_ROWS = 13;
const FORM_GAPS = 5;
const STYLE_WIDTHS = [5, 7, 6, 13];

/** The default, the sixteen named colors, then the rest of the palette. */
const COLORS = [undefined, ...range(16).map(named), ...range(240, 16).map(indexed)];

function placeOf(color: Color | undefined, palette: Palette): number {
  const entry = color?.kind === 'rgb' ? nearest256(color, palette) : color;
  return entry && 'index' in entry ? entry.index + 1 : 0;
}

function describeLegibility({ text, background }: Pen, palette: Palette): string {
  if (!text) return '';
  const contrast = describeContrast(contrastOf(text, background ?? palette.background ?? BLACK, palette));
  const paper = background || palette.background ? '' : ' on black';
  return `${contrast}${paper}, in ${palette.source === 'terminal' ? 'your' : "xterm's"} palette`;
}

export function BuilderPage(page: PageProps): ReactNode {
  const [theme, canvas, rows] = [useTheme(), useCanvas(), usePageRows()];
  const { paint, palette } = canvas;
  const { copy } = useArcade();
  const { columns, compact } = useRoom();
  const { pen, typed } = page.lab;
  const [styleColumn, setStyleColumn] = useState(0);
  const styles = pen.styles ?? [];
  const isSpaced = rows >= 42;
  const chipWidth = clamp(Math.floor((columns - 40) / 16), 1, 4);
  const width = Math.max(42, NAME_WIDTH + 4 + 16 * chipWidth);

  const change = (part: Pen): void => page.dispatch({ build: { ...pen, ...part } });
  const stepColor = (layer: Layer, step: number): void =>
    change({ [layer]: itemAt(COLORS, placeOf(pen[layer], palette) + step) });
  const toggle = (code: string): void =>
    change({
      styles: styles.includes(code) ? styles.filter((other) => other !== code) : withStyle(styles, code).toSorted(),
    });

  const colorRow = (layer: Layer, label: string): FormRow => {
    const color = pen[layer];
    const chips = range(16).map((index) => {
      const chip = centered(placeOf(color, palette) === index + 1 ? '●' : theme.depth === 0 ? '·' : '', chipWidth);
      return spot(layer, paint({ background: named(index), text: letteringOn(named(index), palette) }, chip), index);
    });
    const arrow = (glyph: string, step: number): string => spot(`${layer}Step`, theme.muted(glyph), step);
    const name = centered(color ? nameOf(color) : 'default', NAME_WIDTH - 2);
    return {
      name: layer,
      label,
      text: `${arrow('‹ ', -1)}${name}${arrow(' ›', 1)}  ${chips.join('')}`,
      keys: [horizontal('color', (step) => stepColor(layer, step))],
    };
  };
  const [focus, setFocus] = useState(0);
  const styleRows = chunks(COMMON_STYLES, STYLES_ACROSS).map((codes, row): FormRow => {
    const boxes = codes.map((code, column) => {
      const { name } = styleOf(code);
      const box = styles.includes(code) ? theme.strong(`✓ ${name}`) : `${theme.muted('·')} ${name}`;
      const pointed = focus === LAYERS.length + row && column === styleColumn;
      const padding = ' '.repeat(itemAt(STYLE_WIDTHS, column) - name.length);
      return spot('style', pointed ? theme.inverse(box) : box, row * STYLES_ACROSS + column) + padding;
    });
    return {
      name: `styles ${row}`,
      label: row === 0 ? 'Styles' : '',
      text: boxes.join(' '.repeat(1 + Math.floor((width - 42) / 3))),
      keys: [
        horizontal('style', (step) => setStyleColumn(wrapIndex(styleColumn + step, STYLES_ACROSS))),
        { keys: [' '], label: 'toggle', run: () => toggle(itemAt(codes, styleColumn)) },
      ],
    };
  });
  const form = useForm({
    rows: [
      colorRow('text', 'Text'),
      colorRow('background', 'Background'),
      ...styleRows,
      { name: 'sample', label: 'Sample', limit: LONGEST_SAMPLE, placeholder: USUAL_SAMPLE },
      { name: 'language', label: 'Language', choices: LANGUAGES },
    ],
    values: typed,
    onChange: (values) => page.dispatch({ typed: values }),
    width,
    gap: Number(isSpaced),
  });
  // The rows are drawn before the form says which has the focus.
  if (form.focus !== focus) setFocus(form.focus);

  const inRow = (row: number, run: (index: number) => void): Pointers[string] =>
    onClick(({ index }) => {
      form.setFocus(row);
      run(index);
    });
  const pointers: Pointers = {
    ...Object.fromEntries(
      LAYERS.flatMap((layer, row) => [
        [layer, inRow(row, (index) => change({ [layer]: named(index) }))],
        [`${layer}Step`, inRow(row, (step) => stepColor(layer, step))],
      ]),
    ),
    snippet: onClick(({ index }) => {
      page.dispatch({ typed: { language: itemAt(LANGUAGES, index) } });
      copy(snippetFor(itemAt(LANGUAGES, index), [stretch]));
    }),
    style: onClick(({ index }) => {
      form.setFocus(LAYERS.length + Math.floor(index / STYLES_ACROSS));
      setStyleColumn(index % STYLES_ACROSS);
      toggle(itemAt(COMMON_STYLES, index));
    }),
  };

  const text = form.read('sample');
  const language = readChoice(form.read('language'), 'language', LANGUAGES);
  const stretch = { sgr: sgrOf(pen), text };
  const snippet = snippetFor(language, [stretch]);
  const panelWidth = width + 13;
  const sample = clipped(text, panelWidth - 2);
  const paper = (cells: number): string =>
    paint({ ...pen, styles: styles.filter((code) => code === '7') }, ' '.repeat(cells));
  const before = (panelWidth - widthOf(sample)) >> 1;
  const margin = Array<string>(clamp(Math.floor((rows - 16) / 4), 0, 5)).fill(paper(panelWidth));
  const gap = !compact && '';
  const free = { columns: panelWidth, rows: rows - OTHER_ROWS - 2 * margin.length - (isSpaced ? FORM_GAPS : 0) };
  const code =
    languagesCard(stretch, free, theme, language) ??
    wrapped(snippet, columns, 3).map((line) => keySpot('enter', theme.accent(line)));

  return (
    <LabPage
      {...page}
      typing={form.typing}
      pointers={pointers}
      keys={[...form.keys, { keys: ['enter'], label: 'copy', run: () => copy(snippet) }]}
    >
      {form.view}
      <Lines
        alignItems="center"
        lines={[
          '',
          ...margin,
          paper(before) + paint(pen, sample) + paper(panelWidth - before - widthOf(sample)),
          ...margin,
          gap,
          theme.bold(clipped(`\\e[${sgrOf(pen)}m`, columns)),
          clipped(describePen(pen), columns),
          theme.muted(clipped(describeDegrading(pen, canvas) ?? describeLegibility(pen, palette), columns)),
          gap,
          ...code,
        ]}
      />
    </LabPage>
  );
}
