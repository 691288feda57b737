import { type ReactNode, useMemo } from 'react';
import { attempt } from '../../../core/refusal.ts';
import { complaint } from '../../../ui/complaint.ts';
import { useRoom, useTheme } from '../../../ui/context.ts';
import { type FormRow, useForm } from '../../../ui/form.tsx';
import { Lines } from '../../../ui/layout.tsx';
import type { Theme } from '../../../ui/theme.ts';
import { ASSUMED_PALETTE, type Color, codesFor, hexOf, nameOf } from '../palette.ts';
import { DEPTH_NAMES, draw, type Pen } from '../pen.ts';
import {
  contrastOf,
  describeContrast,
  LONGEST_COLOR,
  nearest16,
  nearest256,
  readColor,
  visionsOf,
} from '../perception.ts';
import { LabPage, type PageProps } from './page.tsx';

const WIDTH = 56;
const ROWS: readonly FormRow[] = [
  { name: 'match', label: 'Color', limit: LONGEST_COLOR, placeholder: 'tomato' },
  { name: 'on', label: 'Background', limit: LONGEST_COLOR, placeholder: 'black' },
];

export function matchLines(text: Color, background: Color, compact: boolean, theme: Theme): string[] {
  const line = (label: string, sample: string, pen: Pen, detail: string): string =>
    `${label.padEnd(14)}${draw(pen, sample, theme.depth)}  ${detail}`;
  const code = (label: string, color: Color): string =>
    line(
      label,
      ' '.repeat(8),
      { background: color },
      `${theme.bold(codesFor(color, 'text').join(';').padEnd(16))} ${color.kind === 'indexed' ? hexOf(color) : nameOf(color)}`,
    );
  const gap = compact ? [] : [''];
  return [
    theme.strong('Nearest codes'),
    code('true color', text),
    code('256 colors', nearest256(text)),
    code('16 colors', nearest16(text)),
    ...gap,
    theme.strong('WCAG contrast of the pair'),
    ...[
      { name: 'full vision', text, background, contrast: contrastOf(text, background) },
      ...visionsOf(text, background),
    ].map((vision) => line(vision.name, ' Sample ', vision, describeContrast(vision.contrast))),
    ...gap,
    theme.muted(`The 16 colors assume ${ASSUMED_PALETTE}.`),
    theme.depth === 24
      ? ''
      : theme.muted(
          theme.depth === 0 ? 'Not drawn: color is off.' : `Samples are approximated in ${DEPTH_NAMES[theme.depth]}.`,
        ),
  ];
}

export function MatchPage(page: PageProps): ReactNode {
  const theme = useTheme();
  const { compact } = useRoom();
  const form = useForm({
    rows: ROWS,
    values: page.lab.typed,
    onChange: (typed) => page.dispatch({ typed }),
    width: WIDTH - 13,
  });
  const [match, on] = [form.read('match'), form.read('on')];
  const { value: pair, error } = useMemo(
    () => attempt(() => ({ text: readColor(match), background: readColor(on) })),
    [match, on],
  );
  return (
    <LabPage
      {...page}
      typing
      keys={[...form.keys, pair && { keys: ['enter'], label: 'build', run: () => page.dispatch({ build: pair }) }]}
    >
      {form.view}
      <Lines
        width={WIDTH}
        height={compact ? 11 : 13}
        marginTop={1}
        lines={pair ? matchLines(pair.text, pair.background, compact, theme) : complaint(theme, error, WIDTH)}
      />
    </LabPage>
  );
}
