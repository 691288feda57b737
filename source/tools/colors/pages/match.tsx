import { type ReactNode, useMemo } from 'react';
import { clamp, itemAt, range } from '../../../core/lists.ts';
import { attempt } from '../../../core/refusal.ts';
import { useRoom, useTheme } from '../../../ui/context.ts';
import { usePointers } from '../../../ui/dispatcher.ts';
import { errorLines } from '../../../ui/error-lines.ts';
import { useForm } from '../../../ui/form.tsx';
import { Column, Lines } from '../../../ui/layout.tsx';
import { clipped } from '../../../ui/measure.ts';
import { onClick, spot } from '../../../ui/pointer.ts';
import { matchOf } from '../match.ts';
import { type Color, hexOf, nameOf } from '../palette.ts';
import { DEPTH_NAMES, type Pen, sgrOf } from '../pen.ts';
import { AA, describeContrast } from '../perception.ts';
import { LONGEST_COLOR, readColor } from '../read-color.ts';
import { describePalette, describePaper } from '../reported.ts';
import { middle } from '../swatches.ts';
import { useCanvas } from './canvas.tsx';
import { LabPage, type PageProps, usePageRows } from './page.tsx';

const LABELS = ['true color', '256 colors', '16 colors'];
const LABEL_WIDTH = 13;
/** Three suggestions, a remedy for each, and three kinds of vision. */
const MOST_ROWS = 9;
/** With its headings and notes: with rows of one line, and of three. */
const [SHORT_TABLE, TALL_TABLE] = [MOST_ROWS + 7, MOST_ROWS * 3 + 7];

function widthIn(columns: number): number {
  return Math.min(columns, 116);
}

interface TableProps {
  color: Color;
  on: Color | undefined;
  rows: number;
  onPick?(pen: Pen): void;
}

export function MatchTable({ color, on, rows, onPick }: TableProps): ReactNode {
  const [theme, { paint, palette, depth }, { columns, compact }] = [useTheme(), useCanvas(), useRoom()];
  const { background, suggestions, visions } = useMemo(() => matchOf(color, on, palette), [color, on, palette]);
  const choices = suggestions.flatMap((suggestion) => [suggestion.color, suggestion.passing?.color]);
  usePointers({ choice: onClick(({ index }) => onPick?.({ text: itemAt(choices, index), background: on })) });

  const width = widthIn(columns);
  const nameWidth = width < 100 ? 0 : 16;
  const codeWidth = compact ? 17 : 20;
  const showing = Math.max(4, width - LABEL_WIDTH - codeWidth - nameWidth - 27);
  const blockWidth = showing > 8 ? Math.floor(showing / 3) : 0;
  const sampleWidth = showing - blockWidth;
  // The terminal's own background is truer than the nearest code for it.
  const paper = on || !palette.background ? background : undefined;
  const sample = sampleWidth > 24 ? 'The quick brown fox' : sampleWidth > 7 ? 'Sample' : 'Aa';
  const height = rows >= TALL_TABLE ? 3 : 1;
  const row = (label: string, pen: Pen, code: string, name: string, contrast: number): string[] => {
    const verdict = compact ? describeContrast(contrast).replace(' only', '') : describeContrast(contrast);
    const words = ` ${theme.bold(code.padEnd(codeWidth))}${nameWidth ? name.padEnd(nameWidth) : ''}`;
    const judged = contrast >= AA ? theme.good(`✓ ${verdict}`) : theme.bad(`✗ ${verdict}`);
    const block = paint({ background: pen.text }, ''.padEnd(blockWidth));
    return range(height).map((line) =>
      line === height >> 1
        ? label.padEnd(LABEL_WIDTH) + block + paint(pen, middle(sample, sampleWidth)) + words + judged
        : ''.padEnd(LABEL_WIDTH) + block + paint(pen, ''.padEnd(sampleWidth)),
    );
  };
  const choice = (label: string, text: Color, contrast: number, index: number): string[] => {
    const name = text.kind === 'named' ? nameOf(text) : hexOf(text, palette);
    const code = sgrOf({ text }) + (nameWidth || text.kind === 'rgb' ? '' : ` ${name}`);
    return row(
      label,
      { text, background: paper },
      code.length >= codeWidth ? sgrOf({ text }) : code,
      name,
      contrast,
    ).map((line) => spot('choice', line, index));
  };
  const codes = suggestions.flatMap(({ color: nearest, contrast, passing }, index) => [
    ...choice(itemAt(LABELS, index), nearest, contrast, 2 * index),
    ...(passing ? choice('  or, for AA', passing.color, passing.contrast, 2 * index + 1) : []),
    ...(!passing && contrast < AA ? [theme.muted('  None of the 16 passes AA.')] : []),
  ]);
  const spare = clamp(rows - MOST_ROWS - 2, 0, 5);
  const drawing = depth === 0 ? 'Not drawn: color is off.' : `Samples are approximated in ${DEPTH_NAMES[depth]}.`;
  const lines = [
    theme.strong(`Contrast on ${describePaper(palette, on)}`),
    ...codes,
    spare > 2 && '',
    spare > 1 && theme.strong('With color blindness'),
    ...visions.flatMap((vision) =>
      row(
        vision.name,
        { text: vision.text, background: paper && vision.background },
        hexOf(vision.text),
        '',
        vision.contrast,
      ),
    ),
    spare > 3 && '',
    theme.muted(describePalette(palette)),
    depth < 24 && (spare > 0 || codes.length < 6) && theme.muted(drawing),
  ];
  return <Lines width={width} lines={lines.map((line) => line && clipped(line, width))} />;
}

export function MatchPage(page: PageProps): ReactNode {
  const [theme, { palette }, rows] = [useTheme(), useCanvas(), usePageRows() - 3];
  const width = widthIn(useRoom().columns);
  const form = useForm({
    rows: [
      { name: 'match', label: 'Color', limit: LONGEST_COLOR, placeholder: 'tomato' },
      { name: 'on', label: 'Background', limit: LONGEST_COLOR, placeholder: palette.background ? 'yours' : 'black' },
    ].map((row) => ({ ...row, keepsEscapes: true })),
    values: page.lab.typed,
    onChange: (typed) => page.dispatch({ typed }),
    width: width - LABEL_WIDTH,
  });
  const [match, on] = [form.read('match'), page.lab.typed.on?.trim()];
  const { value: pair, error } = useMemo(
    () => attempt(() => ({ text: readColor(match), background: on ? readColor(on) : undefined })),
    [match, on],
  );
  const build = (pen: Pen): void => page.dispatch({ build: pen });
  return (
    <LabPage
      {...page}
      typing
      keys={[...form.keys, pair && { keys: ['enter'], label: 'build', run: () => build(pair) }]}
    >
      {form.view}
      <Column width={width} height={rows >= TALL_TABLE ? TALL_TABLE : Math.min(rows, SHORT_TABLE)} marginTop={1}>
        {pair ? (
          <MatchTable color={pair.text} on={pair.background} rows={rows} onPick={build} />
        ) : (
          <Lines lines={errorLines(theme, error, width)} />
        )}
      </Column>
    </LabPage>
  );
}
