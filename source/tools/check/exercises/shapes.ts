import { range } from '../../../core/lists.ts';
import type { ShapeName } from '../../../core/shapes.ts';
import { counted } from '../../../core/words.ts';
import { readDrawing, rowsOf, SHAPE_NAMES } from '../../shapes/drawing.ts';
import type { Case, Exercise, Findings, Seen } from '../exercise.ts';
import { excerptOf, shortened } from '../output.ts';

const SIZES = [1, 2, 3, 4, 5, 6, 9, 10];
/** Stars may be spread out, by as much as a tab. */
const STEPS = range(8, 1);
/** More rows than this come from a program that goes on drawing once its input has ended. */
const MOST_ROWS = 200;

/** What printing the result of a function that returns nothing leaves after a row. */
const NO_VALUE = /^ *(?:None|undefined|null)$/;

/** Stars and spaces that stand together on a line. */
interface Strip {
  text: string;
  columns: number[];
  /** What stands before it on its line, and after its last star. */
  lead: string;
  tail: string;
  /** No words stand between it and the strip before. */
  joined: boolean;
  /** The blank lines just above it. */
  gap: number;
  /** Its line has words, and begins with a star, as a title does. */
  titled: boolean;
  /** It is not the first on its line, or a word runs into it. Only a first row may be so. */
  crowded: boolean;
}

interface Size extends Case {
  rows: string[];
}

function columnsOf(row: string): number[] {
  return [...row.matchAll(/\*/g)].map(({ index }) => index);
}

function stripsIn(output: string): Strip[] {
  const strips: Strip[] = [];
  let [joined, gap] = [false, 0];
  for (const line of output.split('\n')) {
    const titled = /^ *\*[ *]*[^ *]/.test(line);
    const firstStar = /[a-z]\*/i.test(line) ? -1 : line.indexOf('*');
    for (const { 0: text, index } of line.matchAll(/[ *]+|[^ *]+/g)) {
      if (text.includes('*')) {
        const [lead, tail] = [line.slice(0, index), line.slice(index + text.trimEnd().length)];
        strips.push({ text, columns: columnsOf(text), lead, tail, joined, gap, titled, crowded: index > firstStar });
      }
      if (text.trim()) joined = text.includes('*');
    }
    gap = line.trim() ? 0 : gap + 1;
  }
  return strips;
}

/** A prompt may run into the first row, the next prompt may follow the last, and any row may have a remark beside it. */
function isMixed({ crowded, tail }: Strip, row: number, strips: readonly Strip[]): boolean {
  return (row > 0 && crowded) || NO_VALUE.test(tail) || (row < strips.length - 1 && !/^$|^ .*[a-z\d]/i.test(tail));
}

/** Whether the strips are the rows, all moved right by the same margin and spread by the same step. */
function draws(strips: readonly Strip[], rows: readonly number[][], step: number): boolean {
  const margin = (strips.at(-1)?.columns[0] ?? 0) - step * (rows.at(-1)?.[0] ?? 0);
  if (strips.some(isMixed)) return false;
  return strips.every(({ columns, lead }, row) => {
    const wanted = rows[row] ?? [];
    const own = (columns[0] ?? 0) - step * (wanted[0] ?? 0);
    // The spaces that end a prompt cannot be told from those that begin the first row.
    const placed = row === 0 && lead ? own >= margin : own === margin;
    return placed && columns.length === wanted.length && wanted.every((at, star) => columns[star] === own + step * at);
  });
}

/** `isBanner` excuses stars that touch the shape. Any others are a row too many. */
function holds(output: string, rows: readonly string[], isBanner: (strip: Strip) => boolean): boolean {
  const [strips, wanted] = [stripsIn(output), rows.map(columnsOf)];
  // One row has no spacing of its own, and must not pass for a row of a double-spaced shape. The smallest shapes all look alike.
  const gaps = strips.flatMap(({ joined, gap }) => (joined ? gap : []));
  const leastSpacing =
    rows.length === 1 && rows.join('').length > 2 ? gaps.reduce((a, b) => Math.min(a, b), Infinity) : 0;
  return range(Math.max(0, strips.length - rows.length + 1)).some((start) => {
    const end = start + rows.length;
    // More blank lines than lie between its own rows set a shape apart from the next.
    const spacing = Math.max(leastSpacing, ...strips.slice(start + 1, end).map(({ gap }) => gap));
    const follows = (strip?: Strip): boolean => strip?.joined === true && strip.gap <= spacing;
    const touching = [follows(strips[start]) && strips[start - 1], follows(strips[end]) && strips[end]];
    return (
      touching.every((strip) => !strip || isBanner(strip)) &&
      STEPS.some((step) => draws(strips.slice(start, end), wanted, step))
    );
  });
}

/** A banner is the same at every size, and looks like no top or bottom of a small shape. */
function bannerTest(seen: readonly Seen<Size>[]): (strip: Strip) => boolean {
  const runs = seen.map(({ text }) => new Set(stripsIn(text).map(({ columns }) => columns.length)));
  return ({ columns, titled }) => (titled || columns.length > 2) && runs.every((run) => run.has(columns.length));
}

function adviceOnRows(wanted: readonly string[], got: readonly string[]): string {
  const stars = (rows: readonly string[]): number => columnsOf(rows.join('')).length;
  if (got.length > MOST_ROWS) return 'If it draws again and again, end that loop when no size can be read.';
  if (got.length === 1 && stars(got) > stars(wanted.slice(0, 1))) return 'End each row with a new line.';
  if (got.length === stars(got) && got.length === stars(wanted))
    return 'Print the new line after the inner loop, not inside it.';
  return Math.abs(got.length - wanted.length) === 1
    ? 'Check where the outer loop starts, and whether it ends with < or <=.'
    : 'Check how many rows you print.';
}

function rowsAt(size: string, shape: ShapeName, hollow: boolean): string[] {
  return rowsOf(readDrawing({ shape, size, hollow: hollow ? 'yes' : 'no' }), ' ');
}

/** A mistake that shows only when all the sizes are seen together. */
function causeAcross(seen: readonly Seen<Size>[], shape: ShapeName, hollow: boolean): string | undefined {
  const isBanner = bannerTest(seen);
  const always = (rowsFor: (size: Size) => string[]): boolean =>
    seen.every((size) => holds(size.text, rowsFor(size), isBanner));
  if (always(({ input }) => rowsAt(input, shape, !hollow))) {
    return hollow
      ? 'Yours is filled in. Print a space for each cell inside the outline.'
      : 'Yours is hollow. Fill it in, or check it with --hollow.';
  }
  const other = SHAPE_NAMES.find((name) => always(({ input }) => rowsAt(input, name, hollow)));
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

function ignoresSize(seen: readonly Seen<Size>[]): boolean {
  const pictures = new Set(
    seen.map(({ text }) =>
      stripsIn(text)
        .map((strip) => strip.text)
        .join('\n'),
    ),
  );
  return seen.length > 1 && pictures.size === 1 && !pictures.has('');
}

function causeOf(wanted: readonly string[], got: readonly string[]): string {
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
function drawnIn({ text }: Seen<Size>, seen: readonly Seen<Size>[], isBanner: (strip: Strip) => boolean): string[] {
  const prompts = seen.flatMap((each) => stripsIn(each.text).filter((strip) => strip.lead && !isBanner(strip)));
  const promptEnd = prompts.reduce((least, { columns }) => Math.min(least, columns[0] ?? 0), 1);
  const strips = stripsIn(text);
  // A short row that every size has is more likely the top of a wrong shape than a banner.
  const all = strips.filter((strip) => !isBanner(strip) || (!strip.titled && strip.columns.length <= 5));
  const secondRound = all.findIndex(({ joined }, at) => at > 0 && !joined);
  const own = all.length > MOST_ROWS && secondRound > 0 ? all.slice(0, secondRound) : all;
  return (own.length > 0 ? own : strips).map(({ lead, text, tail }) => {
    const isPrompt = seen.every(
      (each) => !each.text.includes('*') || stripsIn(each.text).some((strip) => strip.lead === lead),
    );
    return (isPrompt ? text.slice(lead && own.length ? promptEnd : 0) : lead + text).trimEnd() + tail;
  });
}

export function shapesExercise(shape: ShapeName, hollow: boolean): Exercise {
  const sizes = SIZES.map((size): Size => {
    const rows = rowsAt(String(size), shape, hollow);
    return { input: String(size), rows, expected: rows.join('\n'), isRight: (text) => holds(text, rows, () => true) };
  });
  return {
    inputName: 'size',
    rules: {
      shape: `draws the ${hollow ? 'hollow ' : ''}${shape}${shape === 'rectangle' ? ', twice as wide as it is tall' : ''}`,
    },
    waitingAdvice:
      shape === 'rectangle'
        ? 'If it asks for a width and a height, read only the height, and make the width twice that.'
        : undefined,
    filler: String(Math.max(...SIZES) + 1),
    hasAnswer: (text) => text.includes('*'),
    async examine(ask) {
      const seen = await ask(sizes);
      const isBanner = bannerTest(seen);
      const wrong = seen.filter(({ text, rows }) => !holds(text, rows, isBanner));
      // A loop that is one short draws nothing at size 1, and the next size shows more of why.
      const failed = wrong.find(({ text }) => stripsIn(text).some((strip) => !isBanner(strip))) ?? wrong[0];
      if (!failed) return { failures: [] };
      const { input, expected, rows, text } = failed;
      const failure = (lines: readonly string[], cause: string): Findings => {
        const got =
          lines
            .slice(0, rows.length + 4)
            .map(shortened)
            .join('\n') || excerptOf(text);
        return { failures: [{ rule: 'shape', input, expected, got, cause }] };
      };
      if (stripsIn(text).some((strip, at, strips) => isMixed(strip, at, strips) && !isBanner(strip))) {
        const lines = text.split('\n').filter((line) => line.includes('*'));
        const advice =
          lines.length < rows.length
            ? 'Give each row a line of its own: a new line is "\\n".'
            : 'Print only stars and spaces in a row.';
        return failure(lines, `Other text is mixed in with the stars. ${advice}`);
      }
      const fixed = ignoresSize(seen);
      const drawn = drawnIn(failed, seen, fixed ? () => false : isBanner);
      const cause = fixed
        ? 'It prints the same stars at every size. Read the size, and use it in your loops. If they are part of a menu, give its replies with --before.'
        : (causeAcross(seen, shape, hollow) ?? causeOf(rows, drawn));
      return failure(drawn, cause);
    },
  };
}
