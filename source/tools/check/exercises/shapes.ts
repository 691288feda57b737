import type { ShapeName } from '../../../core/shapes.ts';
import type { Exercise, Findings, Seen } from '../exercise.ts';
import { excerptOf, shortened } from '../output.ts';
import { causeAcross, causeOf, drawnIn, ignoresSize, isPrintedInLoop, rowsAt } from './shape-causes.ts';
import { bannerTest, holds, isMixed, partNamed, type Size, stripsIn, undecorated } from './shape-reading.ts';

const SIZES = [1, 2, 3, 4, 5, 6, 9, 10];

function wrongAmong(seen: readonly Seen<Size>[]): Seen<Size>[] {
  const isBanner = bannerTest(seen);
  return seen.filter(({ text, rows }) => !holds(text, rows, isBanner));
}

function failureOn({ input, expected, rows, text }: Seen<Size>, lines: readonly string[], cause: string): Findings {
  const shown = lines.slice(0, rows.length + 4).map(shortened);
  return { failures: [{ rule: 'shape', input, expected, got: shown.join('\n') || excerptOf(text), cause }] };
}

function findingsOn(runs: readonly Seen<Size>[], shape: ShapeName, hollow: boolean): Findings {
  const plain = runs.map((run) => ({ ...run, text: undecorated(run.text) }));
  const whole = wrongAmong(plain).length < wrongAmong(runs).length ? plain : runs;
  const starLines = ({ text }: Seen<Size>): string[] => text.split('\n').filter((line) => line.includes('*'));
  if (wrongAmong(whole).length === 0) {
    const second = whole.find(({ input }) => input === '2');
    if (!second || !isPrintedInLoop(whole)) return { failures: [] };
    const cause =
      'The shape, or a part of it, is printed again for each row. Is a print inside a loop that it should follow, or is there a loop too many?';
    return failureOn(second, starLines(second), cause);
  }
  const seen = whole.map((run) => ({ ...run, text: partNamed(run.text, shape) }));
  const [wrong, isBanner] = [wrongAmong(seen), bannerTest(seen)];
  // A loop that is one short draws nothing at size 1, and the next size shows more of why.
  const failed = wrong.find(({ text }) => stripsIn(text).some((strip) => !isBanner(strip))) ?? wrong[0];
  if (!failed) return { failures: [] };
  if (stripsIn(failed.text).some((strip, at, strips) => isMixed(strip, at, strips) && !isBanner(strip))) {
    const lines = starLines(failed);
    const advice =
      lines.length < failed.rows.length
        ? 'Give each row a line of its own: a new line is "\\n".'
        : 'Print only stars and spaces in a row.';
    return failureOn(failed, lines, `Other text is mixed in with the stars. ${advice}`);
  }
  const fixed = ignoresSize(seen);
  const drawn = drawnIn(failed, seen, fixed ? () => false : isBanner);
  const cause = fixed
    ? 'It prints the same stars at every size. Read the size, and use it in your loops. If they are part of a menu, give its replies with --before.'
    : (causeAcross(seen, shape, hollow) ?? causeOf(failed.rows, drawn));
  return failureOn(failed, drawn, cause);
}

export function shapesExercise(shape: ShapeName, hollow: boolean): Exercise {
  const sizes = SIZES.map((size): Size => {
    const rows = rowsAt(String(size), shape, hollow);
    return {
      input: String(size),
      rows,
      expected: rows.join('\n'),
      isRight: (text) => [text, undecorated(text)].some((reading) => holds(reading, rows, () => true)),
    };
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
    examine: async (ask) => findingsOn(await ask(sizes), shape, hollow),
  };
}
