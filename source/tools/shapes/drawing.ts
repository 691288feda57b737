import type { Values } from '../../core/command.ts';
import { keysOf, range } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { characters, printable, quoted, readChoice } from '../../core/text.ts';
import { readInRange } from '../../core/whole-number.ts';
import { listed } from '../../core/words.ts';
import { formula, SHAPES, type ShapeName, type SizedShape, sizedShape } from './shapes.ts';

export const SHAPE_NAMES = keysOf(SHAPES);
export const USUAL = { size: '5', char: '*' };
const LARGEST_SIZE = 1000;
const MOST_SPACES = 3;
const ALSO_CALLED = new Map<string, ShapeName>([
  ['inverted', 'inverted-triangle'],
  ['right-aligned', 'right-triangle'],
  ['right-aligned-triangle', 'right-triangle'],
  ['inverted-right-triangle', 'inverted-right'],
]);

export interface Drawing extends SizedShape {
  hollow: boolean;
  /** What one cell prints: a visible character, perhaps with spaces beside it. */
  character: string;
}

export function hasSides(name: ShapeName): boolean {
  return 'aspect' in SHAPES[name];
}

function readCharacter(text: string): string {
  const parts = characters(text);
  const [mark = '', ...more] = parts.filter((part) => part !== ' ');
  if (more.length > 0 || printable(mark) !== mark || !/^[^\p{M}\p{Cf}\p{Z}]/u.test(mark)) {
    throw new Refusal(`${quoted(text)} is not one visible character. Give one, such as '#', or '* ' to spread it out.`);
  }
  if (parts.length > MOST_SPACES + 1) throw new Refusal(`Put at most ${MOST_SPACES} spaces beside ${quoted(text)}.`);
  return text;
}

export function readShapeName(text: string): ShapeName {
  return (
    ALSO_CALLED.get(
      text
        .trim()
        .toLowerCase()
        .replace(/[\s_]+/g, '-'),
    ) ?? readChoice(text, 'shape', SHAPE_NAMES)
  );
}

export function readDrawing(values: Values): Drawing {
  const name = readShapeName(values.shape ?? '');
  const [size, width, height] = ['size', 'width', 'height'].map((measure) => {
    const text = values[measure];
    return text === undefined ? undefined : readInRange(text, `The ${measure}`, 1, LARGEST_SIZE);
  });
  if ((width || height) && !hasSides(name)) {
    const others = listed(SHAPE_NAMES.filter(hasSides), 'and');
    throw new Refusal(`The ${name} has one size, so give --size. Only ${others} take --width and --height.`);
  }
  if (size && width && height) throw new Refusal('With --width and --height, --size has nothing to set. Leave it out.');
  const hollow = values.hollow === 'yes';
  const sized = sizedShape(name, size ?? Number(USUAL.size), { hollow, width, height });
  return { ...sized, hollow, character: readCharacter(values.char ?? USUAL.char) };
}

/** The lengths of a row's alternating gaps and strokes. It starts with a gap, perhaps of 0, and ends on a stroke. */
export function runsOf({ width, isDrawn }: SizedShape, row: number): number[] {
  const runs: number[] = [];
  for (let column = 1, start = 1; column <= width + 1; column++) {
    if ((column <= width && isDrawn(row, column)) === (runs.length % 2 === 0)) {
      runs.push(column - start);
      start = column;
    }
  }
  return runs;
}

/** `gap` is as wide as the character. */
export function rowsOf(drawing: Drawing, gap: string): string[] {
  return range(drawing.height, 1).map((row) =>
    runsOf(drawing, row)
      .map((length, index) => (index % 2 === 0 ? gap : drawing.character).repeat(length))
      .join('')
      .trimEnd(),
  );
}

/** The alternatives of the condition, in brackets where a compiler would ask for them. */
export function alternativesOf({ condition }: SizedShape): string[] {
  return condition.map((part) => (condition.length > 1 && part.includes('&&') ? `(${part})` : part));
}

export function conditionOf(sized: SizedShape): string {
  return alternativesOf(sized).join(' || ');
}

/** Why one turn of the inner loop prints what it does: the condition, with each side worked out. */
export function explainCell(drawing: Drawing, row: number, column: number): string {
  const worked = drawing.condition.map((part) =>
    part
      .split(/( (?:&&|[<>=!]=?) )/)
      .map((piece, index) => (index % 2 === 0 ? formula<number>(drawing, piece)(row, column) : piece))
      .join(''),
  );
  const outcome = drawing.isDrawn(row, column) ? `true: print ${drawing.character.trim()}` : 'false: print a space';
  const locals = Object.keys(drawing.shape.locals ?? {}).map(
    (name) => `${name} = ${formula<number>(drawing, name)(row, column)}, `,
  );
  return `${locals.join('')}${locals.length > 0 ? 'so ' : ''}${conditionOf({ ...drawing, condition: worked })} is ${outcome}`;
}
