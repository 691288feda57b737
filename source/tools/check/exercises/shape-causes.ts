import type { ShapeName } from '../../../core/shapes.ts';
import { counted } from '../../../core/words.ts';
import { readDrawing, rowsOf, SHAPE_NAMES } from '../../shapes/drawing.ts';
import type { Seen } from '../exercise.ts';
import { bannerTest, columnsOf, holds, ownStripsIn, type Size, type Strip, stripsIn } from './shape-reading.ts';

/** More rows than this come from a program that goes on drawing once its input has ended. */
const MOST_ROWS = 200;

function adviceOnRows(wanted: readonly string[], got: readonly string[]): string {
  const stars = (rows: readonly string[]): number => columnsOf(rows.join('')).length;
  if (got.length > MOST_ROWS) return 'If it draws again and again, end that loop when no size can be read.';
  if (got.length === 1 && stars(got) >= stars(wanted)) return 'End each row with a new line.';
  if (got.length === stars(got) && got.length === stars(wanted))
    return 'Print the new line after the inner loop, not inside it.';
  return Math.abs(got.length - wanted.length) === 1
    ? 'Check where the outer loop starts, and whether it ends with < or <=.'
    : 'Check how many rows you print.';
}

export function rowsAt(size: string, shape: ShapeName, hollow: boolean): string[] {
  return rowsOf(readDrawing({ shape, size, hollow: hollow ? 'yes' : 'no' }), ' ');
}

/** A mistake that shows only when all the sizes are seen together. */
export function causeAcross(seen: readonly Seen<Size>[], shape: ShapeName, hollow: boolean): string | undefined {
  const isBanner = bannerTest(seen);
  const always = (rowsFor: (size: Size) => string[]): boolean =>
    seen.every((size) => holds(size.text, rowsFor(size), isBanner));
  if (always(({ input }) => rowsAt(input, shape, !hollow))) {
    return hollow
      ? 'Yours is filled in. Print a space for each cell inside the outline.'
      : 'Yours is hollow. Fill it in, or check it with --hollow.';
  }
  const isAllOf = (name: ShapeName): boolean =>
    seen.every(({ input, text }) => ownStripsIn(text, isBanner).length <= rowsAt(input, name, hollow).length);
  const other = SHAPE_NAMES.find((name) => always(({ input }) => rowsAt(input, name, hollow)) && isAllOf(name));
  if (other) return `Yours is the shape called ${other}. Compare the rows, or check it under that name.`;
  const [smallest, ...larger] = seen;
  if (
    smallest?.text.includes('*') &&
    larger.length > 0 &&
    larger.every(({ text, rows }) => holds(text, rows, isBanner))
  ) {
    return 'Only this size is wrong. Its first row is also its last: do you print both?';
  }
  if (always(({ rows }) => rows.map((_, row) => rows.slice(0, row + 1).join('')))) {
    return 'Each row begins with all the rows before it. Start each one from an empty string.';
  }
  if (always(({ rows }) => rows.map((row) => row.replaceAll('**', '* ')))) {
    return 'Yours has a space in place of every second star. Print stars there too.';
  }
  const middleTwice = ({ rows }: Size): string[] => [
    ...rows.slice(0, (rows.length + 1) / 2),
    ...rows.slice((rows.length - 1) / 2),
  ];
  if (['diamond', 'hourglass'].includes(shape) && always(middleTwice)) {
    return 'Both halves draw the middle row. Start the second half one row later.';
  }
  return undefined;
}

/** Its rows would be counted together with those of the others. */
export function isAmongOthers(seen: readonly Seen<Size>[]): boolean {
  const isBanner = bannerTest(seen);
  const later = ownStripsIn(seen.at(-1)?.text ?? '', isBanner).slice(1);
  return new Set(later.map(({ headings }) => headings > 0)).size > 1;
}

export function ignoresSize(seen: readonly Seen<Size>[]): boolean {
  const pictures = new Set(
    seen.map(({ text }) =>
      stripsIn(text)
        .map((strip) => strip.text)
        .join('\n'),
    ),
  );
  return seen.length > 1 && pictures.size === 1 && !pictures.has('');
}

export function causeOf(wanted: readonly string[], got: readonly string[]): string {
  if (got.length === 0) return 'It printed no stars for this size. Draw with *, at every size from 1.';
  if (got.length !== wanted.length) {
    return `It has ${counted(got.length, 'row')}, and should have ${wanted.length}. ${adviceOnRows(wanted, got)}`;
  }
  const stars = (rows: readonly string[], row: number): number => columnsOf(rows[row] ?? '').length;
  const row = wanted.findIndex((_, index) => stars(wanted, index) !== stars(got, index));
  if (row < 0)
    return 'Each row has the right stars, but not in the right places. Check what you print before and between them.';
  return `Row ${row + 1} has ${counted(stars(got, row), 'star')}, and should have ${stars(wanted, row)}. Check how many you print in each row.`;
}

/** The rows as the student would see them, without banners, and without the prompt's own spaces. */
export function drawnIn(
  { text }: Seen<Size>,
  seen: readonly Seen<Size>[],
  isBanner: (strip: Strip) => boolean,
): string[] {
  const prompts = seen.flatMap((each) => stripsIn(each.text).filter((strip) => strip.lead && !isBanner(strip)));
  const promptEnd = prompts.reduce((least, { columns }) => Math.min(least, columns[0] ?? 0), 1);
  const strips = stripsIn(text);
  // A short row that every size has is more likely the top of a wrong shape than a banner.
  const all = strips.filter((strip) => !isBanner(strip) || (!strip.titled && strip.columns.length <= 5));
  const secondRound = all.findIndex(({ between }, at) => at > 0 && between !== '');
  const own = all.length > MOST_ROWS && secondRound > 0 ? all.slice(0, secondRound) : all;
  return (own.length > 0 ? own : strips).map(({ lead, text, tail }) => {
    const isPrompt = seen.every(
      (each) => !each.text.includes('*') || stripsIn(each.text).some((strip) => strip.lead === lead),
    );
    return (isPrompt ? text.slice(lead && own.length ? promptEnd : 0) : lead + text).trimEnd() + tail;
  });
}

/** Any number of shapes have rows in step with the size. Those of a shape that is printed inside a loop grow faster. */
export function isPrintedInLoop(seen: readonly Seen<Size>[]): boolean {
  const isBanner = bannerTest(seen);
  const isLineEachTime = ({ input, rows, text }: Seen<Size>): boolean =>
    rows.length === 1 && ownStripsIn(text, isBanner).length === Number(input);
  if (seen.every(isLineEachTime)) return true;
  const [small = 0, middle = 0, large = 0] = ['2', '6', '10'].map(
    (size) => stripsIn(seen.find(({ input }) => input === size)?.text ?? '').length,
  );
  return small > 0 && middle > small && large - middle > 1.5 * (middle - small);
}
