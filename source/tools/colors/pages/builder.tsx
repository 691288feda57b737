import { type ReactNode, useState } from 'react';
import { itemAt, range } from '../../../core/lists.ts';
import { readChoice } from '../../../core/text.ts';
import { horizontal } from '../../../ui/bindings.ts';
import { useArcade, useRoom, useTheme } from '../../../ui/context.ts';
import { type FormRow, useForm } from '../../../ui/form.tsx';
import { Column, Lines } from '../../../ui/layout.tsx';
import { centered, clipped, wrapped } from '../../../ui/measure.ts';
import { ASSUMED_PALETTE, type Color, indexed, type Layer, named, nameOf } from '../palette.ts';
import { COMMON_STYLES, codesOf, describeDegrading, describePen, draw, type Pen, STYLES } from '../pen.ts';
import { contrastOf, describeContrast, nearest256 } from '../perception.ts';
import { LANGUAGES, LONGEST_SAMPLE, snippetFor, USUAL_SAMPLE } from '../snippets.ts';
import { LabPage, type PageProps } from './page.tsx';

const CONTROL_WIDTH = 36;

/** The default, the sixteen named colors, then the rest of the palette. */
const COLORS = [undefined, ...range(16).map(named), ...range(240, 16).map(indexed)];

function neighborOf(color: Color | undefined, step: number): Color | undefined {
  const from = color?.kind === 'rgb' ? nearest256(color) : color;
  return itemAt(COLORS, (from && 'index' in from ? from.index + 1 : 0) + step);
}

export function BuilderPage(page: PageProps): ReactNode {
  const theme = useTheme();
  const { copy } = useArcade();
  const { columns, compact } = useRoom();
  const { pen, typed } = page.lab;
  const [styleAt, setStyleAt] = useState(0);
  const style = itemAt(COMMON_STYLES, styleAt);
  const styles = pen.styles ?? [];
  const change = (part: Pen): void => page.dispatch({ build: { ...pen, ...part } });
  const toggleStyle = (): void =>
    change({
      styles: styles.includes(style)
        ? styles.filter((code) => code !== style)
        : [...styles, style].sort((a, b) => a - b),
    });

  const colorRow = (layer: Layer, label: string): FormRow => {
    const color = pen[layer];
    const name = `${draw({ background: color }, '  ', theme.depth)} ${color ? nameOf(color) : 'default'}`;
    return {
      name: layer,
      label,
      text: `${theme.muted('‹')} ${centered(name, CONTROL_WIDTH - 4)} ${theme.muted('›')}`,
      keys: [horizontal('color', (step) => change({ [layer]: neighborOf(color, step) }))],
    };
  };
  const boxes = COMMON_STYLES.map((code) => {
    const box = styles.includes(code) ? theme.strong(`✓${code}`) : theme.muted(`·${code}`);
    return code === style ? theme.inverse(box) : box;
  });
  const form = useForm({
    rows: [
      colorRow('text', 'Text'),
      colorRow('background', 'Background'),
      {
        name: 'styles',
        label: 'Styles',
        text: `${boxes.join(' ')} ${STYLES[style]}`,
        keys: [
          horizontal('style', (step) => setStyleAt(styleAt + step)),
          { keys: [' '], label: 'toggle', run: toggleStyle },
        ],
      },
      { name: 'sample', label: 'Sample', limit: LONGEST_SAMPLE, placeholder: USUAL_SAMPLE },
      { name: 'language', label: 'Language', choices: LANGUAGES },
    ],
    values: typed,
    onChange: (values) => page.dispatch({ typed: values }),
    width: CONTROL_WIDTH,
  });

  const sample = form.read('sample');
  const codes = codesOf(pen);
  const snippet = snippetFor(readChoice(form.read('language'), 'language', LANGUAGES), codes, sample);
  const contrast = pen.text && pen.background && `Contrast ${describeContrast(contrastOf(pen.text, pen.background))}`;
  const remark =
    describeDegrading(pen, theme.depth) ?? (contrast ? `${contrast}, in ${compact ? 'xterm' : ASSUMED_PALETTE}` : '');
  const gap = !compact && '';

  return (
    <LabPage
      {...page}
      typing={form.typing}
      keys={[...form.keys, { keys: ['enter'], label: 'copy', run: () => copy(snippet) }]}
    >
      <Column width={CONTROL_WIDTH + 14}>{form.view}</Column>
      <Lines
        alignItems="center"
        lines={[
          '',
          `${draw(pen, ` ${clipped(sample, columns - 6)} `, theme.depth)} `,
          gap,
          theme.bold(`\\e[${codes.join(';')}m`),
          clipped(describePen(pen), columns),
          theme.muted(clipped(remark, columns)),
          gap,
          ...wrapped(snippet, columns, compact ? 3 : 4).map(theme.accent),
        ]}
      />
    </LabPage>
  );
}
