import { range } from '../../../core/lists.ts';
import type { ShapeName } from '../../../core/shapes.ts';
import { counted } from '../../../core/words.ts';
import { readDrawing, rowsOf } from '../../shapes/drawing.ts';
import type { Case, Exercise, Seen } from '../exercise.ts';
import { excerptOf, shortened } from '../output.ts';

const SIZES = [1, 2, 3, 4, 5, 6, 9, 12];
/** Stars may be spread out, by as much as a tab. */
const STEPS = range(8, 1);

/** Stars and spaces that stand together on a line. */
interface Strip {
  text: string;
  columns: number[];
  /** A prompt stands before it on its line. */
  prompted: boolean;
  /** No words stand between it and the strip before. */
  joined: boolean;
  /** Its line has words, and begins with a star, as a title does. */
  titled: boolean;
}

interface Size extends Case {
  rows: string[];
}

function columnsOf(row: string): number[] {
  return [...row.matchAll(/\*/g)].map(({ index }) => index);
}

function stripsIn(output: string): Strip[] {
  const strips: Strip[] = [];
  let joined = false;
  for (const line of output.split('\n')) {
    const titled = /^ *\*[ *]*[^ *]/.test(line);
    for (const { 0: text, index } of line.matchAll(/[ *]+|[^ *]+/g)) {
      if (text.includes('*')) strips.push({ text, columns: columnsOf(text), prompted: index > 0, joined, titled });
      if (text.trim()) joined = text.includes('*');
    }
  }
  return strips;
}

/** Whether the strips are the rows, all moved right by the same margin and spread by the same step. */
function draws(strips: readonly Strip[], rows: readonly number[][], step: number): boolean {
  const margin = (strips.at(-1)?.columns[0] ?? 0) - step * (rows.at(-1)?.[0] ?? 0);
  return strips.every(({ columns, prompted }, row) => {
    const wanted = rows[row] ?? [];
    const own = (columns[0] ?? 0) - step * (wanted[0] ?? 0);
    // The spaces that end a prompt cannot be told from those that begin the first row.
    const placed = row === 0 && prompted ? own >= margin : own === margin;
    return placed && columns.length === wanted.length && wanted.every((at, star) => columns[star] === own + step * at);
  });
}

/** `isBanner` excuses stars that touch the shape. Any others are a row too many. */
function holds(output: string, rows: readonly string[], isBanner: (strip: Strip) => boolean): boolean {
  const [strips, wanted] = [stripsIn(output), rows.map(columnsOf)];
  return range(Math.max(0, strips.length - rows.length + 1)).some((start) => {
    const end = start + rows.length;
    const touching = [strips[start]?.joined && strips[start - 1], strips[end]?.joined && strips[end]];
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

function causeOf(wanted: readonly string[], got: readonly string[]): string {
  if (got.length === 0) return 'Your program printed no stars. Draw with *.';
  if (got.length !== wanted.length) {
    const advice =
      got.length === 1 && columnsOf(got.join('')).length > columnsOf(wanted[0] ?? '').length
        ? 'End each row with a new line.'
        : 'Check where the outer loop starts, and whether it ends with < or <=.';
    return `It has ${counted(got.length, 'row')}, and should have ${wanted.length}. ${advice}`;
  }
  const stars = (rows: readonly string[], row: number): number => columnsOf(rows[row] ?? '').length;
  const row = wanted.findIndex((_, index) => stars(wanted, index) !== stars(got, index));
  if (row < 0) return 'Each row has the right stars, but not in the right places. Check the spaces that you print.';
  return `Row ${row + 1} has ${counted(stars(got, row), 'star')}, and should have ${stars(wanted, row)}. Check where the inner loop starts and ends.`;
}

/** The rows as the student would see them, without banners, and without the prompt's own spaces. */
function drawnIn({ text }: Seen<Size>, seen: readonly Seen<Size>[], isBanner: (strip: Strip) => boolean): string[] {
  const prompts = seen.flatMap((each) => stripsIn(each.text).filter((strip) => strip.prompted && !isBanner(strip)));
  const promptEnd = prompts.reduce((least, { columns }) => Math.min(least, columns[0] ?? 0), Infinity);
  const strips = stripsIn(text);
  const own = strips.filter((strip) => !isBanner(strip));
  return (own.length > 0 ? own : strips).map((strip) => strip.text.slice(strip.prompted && own.length ? promptEnd : 0));
}

export function shapesExercise(shape: ShapeName, hollow: boolean): Exercise {
  const sizes = SIZES.map((size): Size => {
    const rows = rowsOf(readDrawing({ shape, size: String(size), hollow: hollow ? 'yes' : 'no' }), ' ');
    return { input: String(size), rows, expected: rows.join('\n'), isRight: (text) => holds(text, rows, () => true) };
  });
  return {
    inputName: 'size',
    rules: { shape: `draws the ${hollow ? 'hollow ' : ''}${shape}` },
    hasAnswer: (text) => text.includes('*'),
    async examine(ask) {
      const seen = await ask(sizes);
      const isBanner = bannerTest(seen);
      const wrong = seen.filter(({ text, rows }) => !holds(text, rows, isBanner));
      // A loop that is one short draws nothing at size 1, and the next size shows more of why.
      const failed = wrong.find(({ text }) => stripsIn(text).some((strip) => !isBanner(strip))) ?? wrong[0];
      if (!failed) return { failures: [] };
      const { input, expected, rows, text } = failed;
      const drawn = drawnIn(failed, seen, isBanner);
      const shown = drawn.slice(0, rows.length + 4).map((row) => shortened(row.trimEnd()));
      const got = shown.join('\n') || excerptOf(text);
      return { failures: [{ rule: 'shape', input, expected, got, cause: causeOf(rows, drawn) }] };
    },
  };
}
