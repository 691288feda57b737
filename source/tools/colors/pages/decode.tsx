import { type ReactNode, useMemo } from 'react';
import { chunks, itemAt } from '../../../core/lists.ts';
import { attempt } from '../../../core/refusal.ts';
import { LONGEST_INPUT } from '../../../core/text.ts';
import { card, insideOf } from '../../../ui/art/card.ts';
import { beside } from '../../../ui/art/pixels.ts';
import { type Size, useRoom, useTheme } from '../../../ui/context.ts';
import { errorLines } from '../../../ui/error-lines.ts';
import { type FormRow, useForm } from '../../../ui/form.tsx';
import { Lines } from '../../../ui/layout.tsx';
import { clipped, padded, wrapped } from '../../../ui/measure.ts';
import { usePager } from '../../../ui/pager.ts';
import { onClick, spot, unmarked } from '../../../ui/pointer.ts';
import type { Theme } from '../../../ui/theme.ts';
import type { Piece } from '../decode/decoder.ts';
import { applied } from '../decode/sgr.ts';
import { decodeTyped } from '../decode/typed.ts';
import { isPlain, type Pen } from '../pen.ts';
import { Summary } from '../summary.ts';
import { decodeOrReadWords } from '../words.ts';
import { type Canvas, useCanvas } from './canvas.tsx';
import { decodedLines } from './decoded.ts';
import { LabPage, type PageProps, usePageRows } from './page.tsx';
import { summaryLines } from './summarized.ts';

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
const WIDEST = 150;
const INVITATION =
  "Type 1;31 or bold red, or paste a program's output, a string from your code, a prompt or LS_COLORS. Or try an example:";

const EXAMPLES: readonly (readonly [what: string, text: string])[] = [
  ['Bare codes', '1;4;38;5;208'],
  ['A test run', '\\e[30;42m PASS \\e[0m 12 tests'],
  ['A prompt', '\\e[1;34m~/src\\e[0m $ ls'],
  ['True color', '\\e[48;2;255;99;71m tomato \\e[0m'],
  ['A missing reset', '\\e[33mWarning: all that follows is yellow'],
  ['LS_COLORS', 'LS_COLORS=di=01;34:ln=01;36:*.zip=01;31'],
];
const EXAMPLE_COLUMNS = 72;

/** Things to try, each the spot "example": decoded on cards where there is room, and otherwise by name. */
function exampleLines({ columns, rows }: Size, canvas: Canvas, theme: Theme): string[] {
  const size = { columns: columns >> 1, rows: Math.floor(rows / 3) };
  if (size.columns < EXAMPLE_COLUMNS || size.rows < 9)
    return EXAMPLES.slice(0, Math.max(0, rows)).map(([what, text], index) =>
      spot('example', clipped(`${theme.accent(what.padEnd(17))}${text}`, columns), index),
    );
  const cards = EXAMPLES.map(([what, text], index) => {
    const { columns: inside } = insideOf(size);
    const lines = decodedLines(decodeTyped(text), inside, canvas, theme).map((line) => padded(unmarked(line), inside));
    return card(theme, lines, { ...size, title: theme.accent(what), note: text }).map((line) =>
      spot('example', line, index),
    );
  });
  return chunks(cards, 2).flatMap((pair) => beside(pair, 0));
}

function penOf(piece: Piece | undefined): Pen {
  return piece?.kind === 'sequence' ? applied({}, piece.parts ?? []) : (piece?.pen ?? {});
}

export function DecodePage(page: PageProps): ReactNode {
  const [theme, canvas, height] = [useTheme(), useCanvas(), usePageRows() - 3];
  const width = Math.min(useRoom().columns, WIDEST);
  const form = useForm({
    rows: ROWS,
    values: page.lab.typed,
    onChange: (typed) => page.dispatch({ typed }),
    width: width - 7,
  });
  const text = form.read('sgr');
  const { summing } = page.lab;
  const { decoded, looks, lines } = useMemo(() => {
    const { value, error } = attempt(() => decodeOrReadWords(text));
    if (!value) return { lines: errorLines(theme, error, width) };
    if (!summing) return { decoded: value, lines: decodedLines(value, width, canvas, theme) };
    const summary = new Summary(canvas.palette);
    for (const line of value.lines) summary.add(line);
    return { decoded: value, looks: summary.looks(), lines: summaryLines(summary, width, canvas, theme) };
  }, [text, summing, width, canvas, theme]);
  const invitation = (): string[] => {
    const above = [...lines, '', ...wrapped(INVITATION, width).map(theme.muted), ''];
    return [...above, ...exampleLines({ columns: width, rows: height - above.length }, canvas, theme)];
  };
  const pager = usePager(page.lab.typed.sgr ? lines : invitation(), height, `${summing} ${text}`);
  const example = EXAMPLES.findIndex(([, own]) => own === text);
  const show = (index: number): void => page.dispatch({ typed: { sgr: itemAt(EXAMPLES, index)[1] } });

  const pieces = decoded?.lines.flat() ?? [];
  const spans = pieces.filter(({ kind }) => kind !== 'sequence').map(penOf);
  const first = [...spans, decoded?.pen ?? {}].find((pen) => !isPlain(pen));
  const build = (pen: Pen): void => void (isPlain(pen) || page.dispatch({ build: pen }));
  return (
    <LabPage
      {...page}
      typing
      pointers={{
        piece: onClick(({ index }) => build(penOf(pieces[index]))),
        look: onClick(({ index }) => build(looks?.[index]?.pen ?? {})),
        example: onClick(({ index }) => show(index)),
      }}
      keys={[
        { keys: ['ctrl+l'], label: summing ? 'details' : 'summary', run: () => page.dispatch({ summing: !summing }) },
        ...pager.keys.map((binding) => binding && { ...binding, quiet: binding.keys.includes('pageup') }),
        (!page.lab.typed.sgr || example >= 0) && { keys: ['ctrl+n'], label: 'example', run: () => show(example + 1) },
        first && { keys: ['enter'], label: 'build', run: () => build(first) },
      ]}
    >
      {form.view}
      <Lines width={width} height={height} marginTop={1} lines={pager.lines} />
    </LabPage>
  );
}
