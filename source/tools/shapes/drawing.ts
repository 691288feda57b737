import type { Values } from '../../core/command.ts';
import { keysOf, range } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { characters, printable, quoted, readChoice } from '../../core/text.ts';
import { readInRange } from '../../core/whole-number.ts';
import { SHAPES, type Shape, type ShapeName } from './shapes.ts';

export const SHAPE_NAMES = keysOf(SHAPES);
export const LARGEST_SIZE = 1000;
export const USUAL = { size: '5', char: '*' };

export interface Drawing {
  name: ShapeName;
  shape: Shape;
  size: number;
  height: number;
  width: number;
  hollow: boolean;
  character: string;
}

function readCharacter(text: string): string {
  const [character = '', ...more] = characters(text.trim());
  if (more.length > 0 || printable(character) !== character || !/^[^\p{M}\p{Cf}]/u.test(character)) {
    throw new Refusal(`${quoted(text)} is not one visible character. Give one, such as * or #.`);
  }
  return character;
}

export function readDrawing({
  shape: typed = '',
  size: sizeText = USUAL.size,
  hollow,
  char = USUAL.char,
}: Values): Drawing {
  const name = readChoice(typed, 'shape', SHAPE_NAMES);
  const shape: Shape = SHAPES[name];
  const size = readInRange(sizeText, 'The size', 1, LARGEST_SIZE);
  const [height, width] = [shape.rows(size), shape.columns(size)];
  return { name, shape, size, height, width, hollow: hollow === 'yes', character: readCharacter(char) };
}

function isInside({ shape, size, height, width }: Drawing, row: number, column: number): boolean {
  const onPaper = row >= 1 && row <= height && column >= 1 && column <= width;
  return onPaper && shape.left(row, column, size) <= shape.right(row, column, size);
}

export function isDrawn(drawing: Drawing, row: number, column: number): boolean {
  if (!isInside(drawing, row, column)) return false;
  return (
    !drawing.hollow ||
    !isInside(drawing, row, column - 1) ||
    !isInside(drawing, row, column + 1) ||
    !isInside(drawing, row - 1, column) ||
    !isInside(drawing, row + 1, column)
  );
}

/** The lengths of a row's alternating gaps and strokes. It starts with a gap, perhaps of 0, and ends on a stroke. */
export function runsOf(drawing: Drawing, row: number): number[] {
  const runs: number[] = [];
  for (let column = 1, start = 1; column <= drawing.width + 1; column++) {
    if (isDrawn(drawing, row, column) === (runs.length % 2 === 0)) {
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
      .join(''),
  );
}

/** Why one turn of the inner loop prints what it does. */
export function explainCell(drawing: Drawing, row: number, column: number): string {
  const { shape, size, character } = drawing;
  const comparison = `${shape.left(row, column, size)} <= ${shape.right(row, column, size)}`;
  if (isDrawn(drawing, row, column)) return `${comparison} is true: print ${character}`;
  return `${comparison} is ${isInside(drawing, row, column) ? 'true, but not on the edge' : 'false'}: print a space`;
}
