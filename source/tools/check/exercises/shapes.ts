import { range } from '../../../core/lists.ts';
import type { ShapeName } from '../../../core/shapes.ts';
import type { Ask, Exercise, Findings, Seen } from '../exercise.ts';
import { excerptOf, shortened } from '../output.ts';
import { causeAcross, causeOf, drawnIn, ignoresSize, isAmongOthers, isPrintedInLoop, rowsAt } from './shape-causes.ts';
import {
  bannerTest,
  holds,
  isMixed,
  ownStripsIn,
  partNamed,
  type Size,
  starLinesIn,
  stripsIn,
  unframed,
  withoutNamedStars,
} from './shape-reading.ts';

const SIZES = [1, 2, 3, 4, 5, 6, 9, 10];
const MOST_ROUNDS = 10;
const SAME_STARS =
  'It prints the same stars at every size. Read the size, and use it in your loops. If they are part of a menu, give its replies with --before.';

function wrongAmong(seen: readonly Seen<Size>[]): Seen<Size>[] {
  const isBanner = bannerTest(seen);
  return seen.filter(({ text, rows }) => !holds(text, rows, isBanner));
}

/** A program with a fixed number of rounds draws its last size again once the input ends. Giving it two sizes shows that. */
async function firstRoundsOf(ask: Ask, runs: readonly Seen<Size>[]): Promise<readonly Seen<Size>[]> {
  const [two, three] = ['2', '3'].map((size) => runs.find(({ input }) => input === size));
  const firstOf = ({ text }: Seen<Size>, rounds: number): string[] => {
    const lines = starLinesIn(text);
    return lines.slice(0, lines.length / rounds);
  };
  const repeated = (run: Seen<Size>, rounds: number, times: number): string[] =>
    range(times).flatMap(() => firstOf(run, rounds));
  const areSame = (lines: readonly string[], text = ''): boolean =>
    lines.length > 0 && String(lines) === String(starLinesIn(text));
  const possible = range(MOST_ROUNDS - 1, 2).filter(
    (rounds) => three && areSame(repeated(three, rounds, rounds), three.text),
  );
  if (!two || !three || possible.length === 0) return runs;
  const [both] = await ask([{ ...two, input: '2\n3', mayCrash: true }]);
  const rounds = possible.find((count) =>
    areSame([...firstOf(two, count), ...repeated(three, count, count - 1)], both?.text),
  );
  return rounds ? runs.map((run) => ({ ...run, text: firstOf(run, rounds).join('\n') })) : runs;
}

function failureOn({ input, expected, rows, text }: Seen<Size>, lines: readonly string[], cause: string): Findings {
  const shown = lines.slice(0, rows.length + 4).map(shortened);
  return { failures: [{ rule: 'shape', input, expected, got: shown.join('\n') || excerptOf(text), cause }] };
}

function findingsOn(runs: readonly Seen<Size>[], shape: ShapeName, hollow: boolean): Findings {
  const plain = runs.map((run) => ({ ...run, text: unframed(run.text) }));
  const whole = wrongAmong(plain).length < wrongAmong(runs).length ? plain : runs;
  if (wrongAmong(whole).length === 0) {
    const second = whole.find(({ input }) => input === '2');
    if (!second || !isPrintedInLoop(whole)) return { failures: [] };
    const cause =
      'The shape, or a part of it, is printed again for each row. Is a print inside a loop that it should follow, or is there a loop too many?';
    return failureOn(second, starLinesIn(second.text), cause);
  }
  const seen = whole.map((run) => ({ ...run, text: partNamed(run.text, shape) }));
  const [wrong, isBanner] = [wrongAmong(seen), bannerTest(seen)];
  // A loop that is one short draws nothing at size 1, and the next size shows more of why.
  const failed = wrong.find(({ text }) => ownStripsIn(text, isBanner).length > 0) ?? wrong[0];
  if (!failed) return { failures: [] };
  if (stripsIn(failed.text).some((strip, at, strips) => isMixed(strip, at, strips) && !isBanner(strip))) {
    const lines = starLinesIn(failed.text);
    const advice =
      lines.length < failed.rows.length
        ? 'Give each row a line of its own: a new line is "\\n".'
        : 'Print only stars and spaces in a row.';
    return failureOn(failed, lines, `Other text is mixed in with the stars. ${advice}`);
  }
  const fixed = ignoresSize(seen);
  const drawn = drawnIn(failed, seen, fixed ? () => false : isBanner);
  if (fixed) return failureOn(failed, drawn, SAME_STARS);
  const usual = isAmongOthers(seen)
    ? `None of the shapes that it prints has these rows. With "${shape}" in a heading above the right one, more can be said.`
    : causeOf(failed.rows, drawn);
  return failureOn(failed, drawn, causeAcross(seen, shape, hollow) ?? usual);
}

export function shapesExercise(shape: ShapeName, hollow: boolean): Exercise {
  const sizes = SIZES.map((size): Size => {
    const rows = rowsAt(String(size), shape, hollow);
    return {
      input: String(size),
      rows,
      expected: rows.join('\n'),
      isRight: (text) => [text, unframed(text)].some((reading) => holds(withoutNamedStars(reading), rows, () => true)),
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
    async examine(ask) {
      const runs = (await ask(sizes)).map((run) => ({ ...run, text: withoutNamedStars(run.text) }));
      return findingsOn(wrongAmong(runs).length > 0 ? await firstRoundsOf(ask, runs) : runs, shape, hollow);
    },
  };
}
