import { type ReactNode, useMemo } from 'react';
import { attempt } from '../../../core/refusal.ts';
import { LONGEST_INPUT } from '../../../core/text.ts';
import { complaint } from '../../../ui/complaint.ts';
import { useRoom, useTheme } from '../../../ui/context.ts';
import { type FormRow, useForm } from '../../../ui/form.tsx';
import { Lines } from '../../../ui/layout.tsx';
import { wrapped } from '../../../ui/measure.ts';
import { usePager } from '../../../ui/pager.ts';
import { onClick } from '../../../ui/pointer.ts';
import type { Piece } from '../decode/decoder.ts';
import { applied } from '../decode/sgr.ts';
import { decodeTyped } from '../decode/typed.ts';
import { isPlain, type Pen } from '../pen.ts';
import { useCanvas } from './canvas.tsx';
import { decodedLines } from './decoded.ts';
import { LabPage, type PageProps, usePageRows } from './page.tsx';

const ROWS: readonly FormRow[] = [
  {
    name: 'sgr',
    label: 'Text',
    limit: LONGEST_INPUT,
    placeholder: '\\033[1;31mError:\\033[0m no such file',
    keepsEscapes: true,
    multiline: true,
  },
];
const INVITATION =
  "Type codes such as 1;31, or paste a program's output, a string from your code, a prompt or LS_COLORS.";

function penOf(piece: Piece | undefined): Pen {
  return piece?.kind === 'sequence' ? applied({}, piece.parts ?? []) : (piece?.pen ?? {});
}

export function DecodePage(page: PageProps): ReactNode {
  const [theme, canvas, height] = [useTheme(), useCanvas(), usePageRows() - 3];
  const width = Math.min(useRoom().columns, 116);
  const form = useForm({
    rows: ROWS,
    values: page.lab.typed,
    onChange: (typed) => page.dispatch({ typed }),
    width: width - 7,
  });
  const text = form.read('sgr');
  const { decoded, lines } = useMemo(() => {
    const { value, error } = attempt(() => decodeTyped(text));
    return {
      decoded: value,
      lines: value ? decodedLines(value, width, canvas, theme) : complaint(theme, error, width),
    };
  }, [text, width, canvas, theme]);
  const pager = usePager(
    page.lab.typed.sgr ? lines : [...lines, '', ...wrapped(INVITATION, width).map(theme.muted)],
    height,
    text,
  );

  const pieces = decoded?.lines.flat() ?? [];
  const spans = pieces.filter(({ kind }) => kind !== 'sequence').map(penOf);
  const first = [...spans, decoded?.pen ?? {}].find((pen) => !isPlain(pen));
  const build = (pen: Pen): void => void (isPlain(pen) || page.dispatch({ build: pen }));
  return (
    <LabPage
      {...page}
      typing
      pointers={{ piece: onClick(({ index }) => build(penOf(pieces[index]))) }}
      keys={[
        ...pager.keys.map((binding) => binding && { ...binding, quiet: binding.keys.includes('pageup') }),
        first && { keys: ['enter'], label: 'build', run: () => build(first) },
      ]}
    >
      {form.view}
      <Lines width={width} height={height} marginTop={1} lines={pager.lines} />
    </LabPage>
  );
}
