// The XML of webpbn.com: each <puzzle> has <clues> for its rows and for its columns, a <line> of <count>s for each.
import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import type { Element } from '../kit/files/xml.ts';
import type { Clues } from './clues.ts';
import { cluesOf, readSide } from './text.ts';

function named({ children }: Element, wanted: string): Element[] {
  return children.filter(({ name }) => name === wanted);
}

function linesOf(puzzle: Element, type: string): Element[][] {
  const [clues, more] = named(puzzle, 'clues').filter(({ attributes }) => attributes.type === type);
  if (!clues || more) throw new Refusal(`The puzzle needs one <clues type="${type}">.`);
  return named(clues, 'line').map((line) => named(line, 'count'));
}

function lengthOf({ text }: Element): string {
  if (/^\s*\d+\s*$/.test(text)) return text.trim();
  throw new Refusal(`A <count> holds ${quoted(text)}. It must be the length of one run, in digits.`);
}

export function readWebpbn(puzzle: Element): Clues {
  const { type = 'grid', defaultcolor = 'black' } = puzzle.attributes;
  if (type !== 'grid') throw new Refusal(`The puzzle is of the type ${quoted(type)}. Only "grid" is played here.`);
  const [rows, columns] = [linesOf(puzzle, 'rows'), linesOf(puzzle, 'columns')];
  const lines = [...rows, ...columns];
  const colors = new Set(lines.flat().map(({ attributes }) => attributes.color ?? defaultcolor));
  if (colors.size > 1) throw new Refusal(`The clues have ${colors.size} colors. Only black and white can be read.`);
  return cluesOf(
    { rows: readSide(String(rows.length), 'height'), columns: readSide(String(columns.length), 'width') },
    lines.map((counts) => counts.map(lengthOf).join(' ')),
  );
}
