import { minBy } from '../../../core/lists.ts';
import { counted } from '../../../core/words.ts';
import { hasSides, SHAPE_NAMES } from '../../shapes/drawing.ts';
import type { ShapeName } from '../../shapes/shapes.ts';
import type { Ask, Assessment, Case, Exercise, Seen } from '../exercise.ts';
import { excerptOf, shortened } from '../output.ts';
import { whatItWaitsFor } from '../trouble.ts';
import { type Form, formsOf } from './shape-forms.ts';
import { bannerTest, columnsOf, holds, isMixed, stripsIn, unframed, withoutNamedStars } from './shape-reading.ts';

const SIZES = ['5', '1', '2', '3', '4', '6', '9', '10'];
const SIDES = ['5 8', '1 1', '1 4', '2 2', '2 5', '3 3', '3 4', '4 1', '5 2', '6 3', '9 10'];
/** No textbook fixes where their stars go. */
const FREEHAND: readonly ShapeName[] = ['circle', 'heart'];

function picturesOf(form: Form, input: string): string[][] {
  const [size = 1, second = 1] = input.split(' ').map(Number);
  return form.pictures(size, second);
}

function casesFor(inputs: readonly string[], forms: readonly Form[]): Case[] {
  return inputs.map((input) => {
    const pictures = forms.flatMap((form) => picturesOf(form, input));
    const looksRight = (text: string): boolean => pictures.some((rows) => holds(text, rows, () => false));
    return { input, expected: pictures[0]?.join('\n') ?? '', looksRight };
  });
}

function wrongAs(form: Form, seen: readonly Seen[]): Seen[] {
  // A program that always draws one large size would otherwise pass: that shape holds the smaller ones, and its extra
  // rows look like a banner.
  if (ignoresSize(seen)) return [...seen];
  const isBanner = form.isSmall ? () => false : bannerTest(seen.map(({ text }) => text));
  return seen.filter(({ input, text }) => !picturesOf(form, input).some((rows) => holds(text, rows, isBanner)));
}

/** Any number of shapes have rows in step with the size. Those of a shape that is printed inside a loop grow faster. */
function isPrintedInLoop(seen: readonly Seen[], shape: ShapeName): boolean {
  const rowsAt = (size: string): number => stripsIn(seen.find(({ input }) => input === size)?.text ?? '').length;
  const [small, middle, large] = [rowsAt('2'), rowsAt('6'), rowsAt('10')];
  if (shape === 'line' && small === 2 && middle === 6) return true;
  return small > 0 && middle > small && large - middle > 1.5 * (middle - small);
}

function difference(wanted: readonly string[], got: readonly string[]): string {
  const stars = (row = ''): number => columnsOf(row).length;
  if (got.length === 0) return 'It printed no stars for this size. Draw with *, at every size from 1.';
  if (got.length !== wanted.length) {
    const isUnbroken = got.length === 1 && stars(got[0]) >= stars(wanted.join(''));
    const advice = isUnbroken ? 'End each row with a new line.' : 'Check your outer loop, and where each row ends.';
    return `It has ${counted(got.length, 'row')}, and should have ${wanted.length}. ${advice}`;
  }
  const row = wanted.findIndex((each, at) => stars(each) !== stars(got[at]));
  if (row < 0)
    return 'Each row has the right stars, but in the wrong places. Check the spaces before and between them.';
  return `Row ${row + 1} has ${counted(stars(got[row]), 'star')}, and should have ${stars(wanted[row])}.`;
}

function ignoresSize(seen: readonly Seen[]): boolean {
  return seen.length > 1 && new Set(seen.map(({ text }) => columnsOf(text).length)).size === 1;
}

/** A mistake that shows only when all the sizes are seen together. */
function causeAcross(seen: readonly Seen[], shape: ShapeName, hollow: boolean): string | undefined {
  const isAlways = (name: ShapeName, isHollow: boolean): boolean =>
    formsOf(name, isHollow, seen[0]?.input.includes(' ')).some((form) => wrongAs(form, seen).length === 0);
  if (ignoresSize(seen) && seen[0]?.text.includes('*'))
    return 'It prints the same stars at every size. Use the size in your loops.';
  if (isAlways(shape, !hollow))
    return hollow ? 'Yours is filled in. Leave the inside blank.' : 'Yours is hollow. Fill it in, or give --hollow.';
  const other = seen[0]?.input.includes(' ') ? undefined : SHAPE_NAMES.find((name) => isAlways(name, hollow));
  return other && `It draws the shape called ${other}. Compare the rows, or check it under that name.`;
}

async function examine(ask: Ask, shape: ShapeName, hollow: boolean): Promise<Assessment> {
  const probes = hasSides(shape) ? casesFor(['3', '5'], formsOf(shape, hollow)) : [];
  const probed = await ask(probes.map((each) => ({ ...each, looksRight: () => false, isProbe: true })));
  const hasTwoSides = ignoresSize(probed) && probed.every(({ waits, trouble }) => waits || trouble);
  const forms = formsOf(shape, hollow, hasTwoSides);
  const [usual] = forms as [Form];
  const runs = await ask(casesFor(hasTwoSides ? SIDES : SIZES, forms));
  if (ignoresSize(runs) && runs[0]?.waits)
    return { failures: [], unchecked: ['shape'], advice: whatItWaitsFor(runs[0].text) };
  runs.sort((one, other) => Number.parseInt(one.input, 10) - Number.parseInt(other.input, 10));

  const readings = [runs, runs.map((run) => ({ ...run, text: unframed(run.text) }))].flatMap((reading) => {
    const seen = reading.map((run) => ({ ...run, text: withoutNamedStars(run.text) }));
    return forms.map((form) => ({ form, seen, wrong: wrongAs(form, seen) }));
  });
  // The smallest sizes of all forms look alike, so another form must fit most sizes.
  const fitting = readings.filter(({ form, wrong }) => form === usual || 2 * wrong.length < runs.length);
  const { form, seen, wrong } = minBy(fitting, (reading) => reading.wrong.length);
  const isBanner = bannerTest(seen.map(({ text }) => text));
  const looped = wrong.length === 0 && isPrintedInLoop(seen, shape) && seen.find(({ input }) => input === '2');
  // A loop that is one short draws nothing at size 1, and the next size shows more of why.
  const failed = looped || (wrong.find(({ text }) => !stripsIn(text).every(isBanner)) ?? wrong[0]);
  if (!failed) {
    if (runs.length === 0) return { failures: [] };
    return { failures: [], form: form.name, notes: forms.length > 1 ? [`It draws the ${shape} ${form.name}.`] : [] };
  }

  const across = looped
    ? 'The shape is printed again for each row. Is a loop too many?'
    : causeAcross(seen, shape, hollow);
  if (FREEHAND.includes(shape) && !across && failed.text.includes('*')) {
    const advice = `A ${shape} has no one right form, and this is not the arcade's. Judge it by eye, or draw the one from: puzzle-arcade shapes ${shape} --snippet python`;
    return { failures: [], unchecked: ['shape'], advice };
  }
  const all = stripsIn(failed.text);
  const strips = ignoresSize(seen) || all.every(isBanner) ? all : all.filter((strip) => !isBanner(strip));
  const isMuddled = strips.some(isMixed);
  // The space that ends a prompt is not the first row's.
  const drawn = strips.map(({ lead, text, tail }) =>
    isMuddled ? lead + text + tail : lead ? text.replace(/^ /, '') : text,
  );
  const [rows = []] = picturesOf(form, failed.input);
  const got = drawn.slice(0, rows.length + 4).map((row) => shortened(row.trimEnd()));
  const cause = isMuddled
    ? 'Other text is mixed in with the stars. Give each row a line of its own.'
    : difference(rows, drawn);
  const shown = { input: failed.input, expected: rows.join('\n'), got: got.join('\n') || excerptOf(failed.text) };
  return { failures: [{ rule: 'shape', ...shown, cause: across ?? cause }] };
}

export function shapesExercise(shape: ShapeName, hollow: boolean): Exercise {
  return {
    task: 'reads a size and draws a shape with *',
    inputName: 'size',
    rules: { shape: `draws the ${hollow ? 'hollow ' : ''}${shape}` },
    hasAnswer: (text) => text.includes('*'),
    examine: (ask) => examine(ask, shape, hollow),
  };
}
