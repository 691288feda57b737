import type { ReactNode } from 'react';
import { attempt } from '../../../core/refusal.ts';
import { capitalized } from '../../../core/words.ts';
import { complaint } from '../../../ui/complaint.ts';
import { useRoom, useTheme } from '../../../ui/context.ts';
import { type FormRow, useForm } from '../../../ui/form.tsx';
import { Lines } from '../../../ui/layout.tsx';
import { clipped, wrapped } from '../../../ui/measure.ts';
import { usePager } from '../../../ui/pager.ts';
import type { Theme } from '../../../ui/theme.ts';
import { type Decoded, decode, LONGEST_SEQUENCE } from '../decoder.ts';
import { describeDegrading, draw } from '../pen.ts';
import { USUAL_SAMPLE } from '../snippets.ts';
import { LabPage, type PageProps } from './page.tsx';

const WIDTH = 56;
const ROWS: readonly FormRow[] = [
  { name: 'sgr', label: 'Sequence', limit: LONGEST_SEQUENCE, placeholder: '\\033[1;31;47m', keepsEscapes: true },
];

export function decodedLines({ parts, pen, description, sample }: Decoded, theme: Theme): string[] {
  const codeWidth = Math.max(...parts.map(({ codes }) => codes.join(';').length));
  return [
    `${draw(pen, ` ${clipped(sample || USUAL_SAMPLE, WIDTH - 4)} `, theme.depth)} `,
    '',
    ...wrapped(`${capitalized(description)}.`, WIDTH).map(theme.bold),
    ...wrapped(describeDegrading(pen, theme.depth) ?? '', WIDTH).map(theme.muted),
    ...parts.flatMap(({ codes, meaning, apply }) =>
      wrapped(
        `${theme.strong(codes.join(';').padEnd(codeWidth))}  ${apply ? meaning : theme.bad(`✗ ${meaning}`)}`,
        WIDTH,
      ),
    ),
  ];
}

export function DecodePage(page: PageProps): ReactNode {
  const theme = useTheme();
  const height = Math.min(useRoom().rows - 4, 14);
  const form = useForm({
    rows: ROWS,
    values: page.lab.typed,
    onChange: (typed) => page.dispatch({ typed }),
    width: WIDTH - 11,
  });
  const { value: decoded, error } = attempt(() => decode(form.read('sgr')));
  const pager = usePager(decoded ? decodedLines(decoded, theme) : complaint(theme, error, WIDTH), height);
  return (
    <LabPage
      {...page}
      typing
      keys={[
        ...pager.keys,
        decoded && { keys: ['enter'], label: 'build', run: () => page.dispatch({ build: decoded.pen }) },
      ]}
    >
      {form.view}
      <Lines width={WIDTH} height={height} marginTop={1} lines={pager.lines} />
    </LabPage>
  );
}
