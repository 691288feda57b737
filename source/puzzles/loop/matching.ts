// Finds the pictures of patterns.ts on a board.
import { range } from '../../core/lists.ts';
import { cellName } from '../../engine/grid.ts';
import { EITHER, type Findings, NO, type Options, type Rule, YES } from '../../engine/model.ts';
import { OUTSIDE, SIDES, type Side, type Space } from '../../engine/space.ts';
import { numberIn, numberName, numberSite } from './numbers.ts';
import { PATTERNS, type Pattern } from './patterns.ts';

/** A character of a picture, in half cells from its first number. `value` is a number, or an edge's value. */
interface Term {
  x: number;
  y: number;
  value: number;
}

/** A pattern, turned one way. */
interface Shape extends Record<'numbers' | 'given' | 'concluded', readonly Term[]> {
  pattern: Pattern;
  turn: number;
}

const WAYS = ['upward', 'rightward', 'downward', 'leftward'];

/** An offset in the picture, as it lies on the board. */
function turnedBy(turn: number, x: number, y: number): { x: number; y: number } {
  const [across, down] = turn & 4 ? [y, x] : [x, y];
  return { x: turn & 1 ? -across : across, y: turn & 2 ? -down : down };
}

/** The picture's "top", "top-left" or "upward", as it lies on the board. */
function turnedName(turn: number, name: string): string {
  const turned = (side: number): number => {
    const { x, y } = turnedBy(turn, [0, 1, 0, -1][side] as number, [-1, 0, 1, 0][side] as number);
    return x ? 2 - x : 1 + y;
  };
  if (WAYS.includes(name)) return WAYS[turned(WAYS.indexOf(name))] as string;
  const sides = name.split('-').map((side) => turned(SIDES.indexOf(side as Side)));
  return sides
    .sort((one, other) => (one % 2) - (other % 2))
    .map((side) => SIDES[side])
    .join('-');
}

function shapesOf(pattern: Pattern): Shape[] {
  const symbols = pattern.picture.flatMap((row, y) => Array.from(row, (symbol, x) => ({ symbol, x, y })));
  const { x: left = 0, y: top = 0 } = symbols.find(({ symbol }) => /\d/.test(symbol)) ?? {};
  const turned = range(8).map((turn): [string, Shape] => {
    const terms = (wanted: RegExp): Term[] =>
      symbols
        .filter(({ symbol }) => wanted.test(symbol))
        .map(({ symbol, x, y }) => {
          const value = /\d/.test(symbol) ? Number(symbol) : /x/i.test(symbol) ? NO : YES;
          return { ...turnedBy(turn, x - left, y - top), value };
        });
    const [numbers, given, concluded] = [terms(/\d/), terms(/[-|x]/), terms(/[LX]/)];
    // Turns that differ only in which number comes first, or not at all, are one shape.
    const all = [numbers, given, concluded];
    const [x, y] = [Math.min(...numbers.map((term) => term.x)), Math.min(...numbers.map((term) => term.y))];
    const key = all.map((some) => some.map((term) => [term.x - x, term.y - y, term.value]).sort()).join(';');
    return [key, { pattern, turn, numbers, given, concluded }];
  });
  return [...new Map(turned.reverse()).values()];
}

function matching(space: Space, technique: string, shapes: readonly Shape[]): Rule {
  const sitesOf = (cell: number, terms: readonly Term[]): number[] => terms.map(({ x, y }) => space.beside(cell, x, y));

  function fits({ numbers, given, concluded }: Shape, cell: number, options: Options): boolean {
    for (let at = 1; at < numbers.length; at++) {
      const { x, y, value } = numbers[at] as Term;
      const other = space.beside(cell, x, y);
      if (other === OUTSIDE || numberIn(space, options, other) !== value) return false;
    }
    const valueAt = ({ x, y }: Term): number => {
      const edge = space.beside(cell, x, y);
      return edge === OUTSIDE ? NO : (options[edge] as number);
    };
    return (
      given.every((term) => valueAt(term) === term.value) &&
      concluded.some((term) => valueAt(term) === EITHER) &&
      concluded.every((term) => valueAt(term) & term.value)
    );
  }

  function report(
    { pattern, turn, numbers, given, concluded }: Shape,
    cell: number,
    options: Options,
    found: Findings,
  ): void {
    const cells = sitesOf(cell, numbers);
    const isApart = (other: number): boolean =>
      numberIn(space, options, other) > 0 && ![other, ...space.neighborsOf(other)].some((near) => cells.includes(near));
    const more = pattern.needsMore ? [space.cells.slice(cell).find(isApart) ?? space.cells.findLast(isApart)] : [];
    if (more.includes(undefined)) return;
    for (const [at, edge] of sitesOf(cell, concluded).entries())
      if (edge !== OUTSIDE) found.enter(edge, (concluded[at] as Term).value);
    found.step(() => {
      const clues = [...cells, ...(more as number[])];
      const crosses = sitesOf(
        cell,
        concluded.filter(({ value }) => value === NO),
      );
      const isCrossing = crosses.some((edge) => edge !== OUTSIDE && options[edge] === EITHER);
      const told = [...pattern.words, ...((isCrossing && pattern.crossing) || [])].map((words) => ({
        because: words
          .replace(/\$(\d)/g, (_, which) => numberName(space, options, clues[which - 1] as number))
          .replace(/@(\d)/g, (_, which) => cellName(space, clues[which - 1] as number))
          .replace(/\{(.+?)\}/g, (_, name) => turnedName(turn, name)),
        clues,
      }));
      return {
        ...(told.at(-1) as (typeof told)[number]),
        lead: told.slice(0, -1),
        facts: sitesOf(cell, given).filter((edge) => edge !== OUTSIDE),
        nudge: `Look at ${numberName(space, options, cell)} and what is round it.`,
        area: cells,
      };
    });
  }

  const once = (terms: Term[]): Term[] => [...new Map(terms.map((term) => [`${term.x} ${term.y}`, term])).values()];
  const [numbers, given] = [
    once(shapes.flatMap((shape) => shape.numbers)),
    once(shapes.flatMap((shape) => shape.given)),
  ];
  const onBoard = (cell: number, terms: Term[]): number[] => sitesOf(cell, terms).filter((site) => site !== OUTSIDE);
  return {
    technique,
    isQuick: true,
    isIdleAtFirst: true,
    coveredBy: shapes.some(({ pattern }) => pattern.needsMore) ? undefined : 'through a corner',
    parts: space.cells.map((cell) => [
      ...onBoard(cell, numbers).map((other) => numberSite(space, other)),
      ...onBoard(cell, given),
    ]),
    look(cell, options, found) {
      const number = numberIn(space, options, cell);
      for (let at = 0; at < shapes.length && number >= 0; at++) {
        const shape = shapes[at] as Shape;
        if (shape.numbers[0]?.value === number && fits(shape, cell, options)) report(shape, cell, options, found);
      }
    },
  };
}

const SHAPES = PATTERNS.flatMap(shapesOf);

export function patternRules(space: Space): Rule[] {
  return [...new Set(PATTERNS.map(({ technique }) => technique))].map((technique) =>
    matching(
      space,
      technique,
      SHAPES.filter(({ pattern }) => pattern.technique === technique),
    ),
  );
}
