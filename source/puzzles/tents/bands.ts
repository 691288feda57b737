// Counting along a band: one line, or two side by side. Either way, tents at neighboring steps along it would touch.
import { range, sum } from '../../core/lists.ts';
import { remembered, rememberedWeakly } from '../../core/remembered.ts';
import { clauses, counted, listed } from '../../core/words.ts';
import { cellName, cellsOf, everyLine, type Line, lineName } from '../../engine/grid.ts';
import { EITHER, type Explain, NO, type Options, type Rule, type Why, YES } from '../../engine/model.ts';
import { countOf, having } from '../../engine/rules/degree.ts';
import type { Space } from '../../engine/space.ts';
import { cellsInWords } from '../kit/notation.ts';
import { type Camp, groundOf } from './camp.ts';

export interface Band {
  lines: readonly Line[];
  /** The place of its first line among the counts. */
  first: number;
  cells: readonly number[];
  /** At each step along it: its own cells, and those with the cells on both sides. */
  steps: readonly (readonly number[])[];
  widened: readonly (readonly number[])[];
}

export const bandsOf = rememberedWeakly((space: Space) =>
  remembered((width: number) => {
    const bands = everyLine(space).flatMap(({ axis, index }, first): Band[] => {
      const [count, length] = axis === 'row' ? [space.rows, space.columns] : [space.columns, space.rows];
      if (index + width > count) return [];
      const linesFrom = (from: number, many: number): Line[] =>
        range(many, from).flatMap((at) => (at >= 0 && at < count ? { axis, index: at } : []));
      const stepsOf = (lines: readonly Line[]): number[][] => {
        const cells = lines.map((line) => cellsOf(space, line));
        return range(length).map((step) => cells.map((line) => line[step] as number));
      };
      const lines = linesFrom(index, width);
      const steps = stepsOf(lines);
      return [{ lines, first, cells: steps.flat(), steps, widened: stepsOf(linesFrom(index - 1, width + 2)) }];
    });
    return { bands, parts: bands.map(({ cells }) => cells) };
  }),
);

export function bandName({ lines }: Band): string {
  const [first, last] = [lines[0], lines.at(-1)] as [Line, Line];
  if (first === last) return lineName(first);
  return `${first.axis}s ${first.index + 1} ${lines.length > 2 ? 'to' : 'and'} ${last.index + 1}`;
}

function countOn({ clues }: Camp, { first, lines }: Band): number {
  let count = 0;
  for (let at = 0; at < lines.length; at++) count += clues.counts[first + at] as number;
  return count;
}

export function neededOn(camp: Camp, band: Band, options: Options): number {
  return countOn(camp, band) - countOf(band.cells, options, YES);
}

/** "row 3 needs 2 more tents". */
export function needInWords(camp: Camp, band: Band, needed: number): string {
  const tents = counted(needed, needed < countOn(camp, band) ? 'more tent' : 'tent');
  return `${bandName(band)} ${band.lines.length > 1 ? `need ${tents} between them` : `needs ${tents}`}`;
}

/** Steps that follow one another, each with a free cell. At most every second one has a tent. */
interface Run {
  from: number;
  length: number;
}

const roomIn = ({ length }: Run): number => (length + 1) >> 1;

const NONE: readonly number[] = [];

/** How many tents fit in a band's free cells, without those that are `lost`. Its runs join any list that is given. */
function roomOn({ cells, lines }: Band, options: Options, lost = NONE, runs?: Run[]): number {
  const width = lines.length;
  let room = 0;
  for (let at = 0, step = 0, length = 0; at <= cells.length; step++) {
    let isFree = false;
    for (const end = at + width; at < end; at++)
      if (
        at < cells.length &&
        options[cells[at] as number] === EITHER &&
        !(lost.length > 0 && lost.includes(cells[at] as number))
      )
        isFree = true;
    if (isFree) room += ++length & 1;
    else if (length > 0) {
      runs?.push({ from: step - length, length });
      length = 0;
    }
  }
  return room;
}

function runsOn(band: Band, options: Options): Run[] {
  const runs: Run[] = [];
  roomOn(band, options, NONE, runs);
  return runs;
}

/** "1 each in columns 1 and 3-4, and 2 in columns 6-8". */
function roomInWords(runs: readonly Run[], crossing: Line['axis']): string {
  const rooms = [...new Set(runs.map(roomIn))].sort((one, other) => one - other);
  return clauses(
    rooms.map((room) => {
      const alike = runs.filter((run) => roomIn(run) === room);
      const spans = alike.map(({ from, length }) => (length > 1 ? `${from + 1}-${from + length}` : `${from + 1}`));
      const plural = sum(alike.map(({ length }) => length)) > 1 ? 's' : '';
      return `${room}${alike.length > 1 ? ' each' : ''} in ${crossing}${plural} ${listed(spans, 'and')}`;
    }),
  );
}

function whyPacked(camp: Camp, band: Band, options: Options, because: string): Why {
  const [needed, runs] = [neededOn(camp, band, options), runsOn(band, options)];
  const { lines, cells } = band;
  const [free, taken] = [
    cells.filter((cell) => options[cell] === EITHER),
    cells.filter((cell) => options[cell] !== EITHER),
  ];
  const crossing = lines[0]?.axis === 'row' ? 'column' : 'row';
  const apart = lines.length > 1 ? `, and no two can be in the same or neighboring ${crossing}s` : '';
  const holding = runs.length > 1 ? 'runs of free cells hold' : 'run of free cells holds';
  const lead = [
    needInWords(camp, band, needed) + apart,
    `without touching, the ${holding} at most ${roomInWords(runs, crossing)}`,
  ];
  return {
    facts: taken,
    unlit: taken,
    clues: free,
    lines,
    lead: lead.slice(0, runs.length > 0 ? 2 : 1).map((words) => ({ because: words, clues: free, lines })),
    because,
    nudge: `See how many tents can still fit in ${bandName(band)}.`,
    area: cells,
  };
}

/** A band needs all the room that it has, so a run of odd length has a tent at each end and at every second step. */
export function oddRuns(camp: Camp, technique: string, width: number): Rule {
  const { bands, parts } = bandsOf(camp.space)(width);
  const why =
    (band: Band, options: Options, because: string): Explain =>
    () =>
      whyPacked(camp, band, options, because);
  return {
    technique,
    parts,
    look(part, options, found) {
      const band = bands[part] as Band;
      const needed = neededOn(camp, band, options);
      const room = roomOn(band, options);
      if (room < needed) return found.broken(why(band, options, 'there is too little room'));
      if (room > needed || room === 0) return;
      let filled = '';
      for (const { from, length } of runsOn(band, options)) {
        if (length % 2 === 0) continue;
        for (let step = from; step < from + length; step += 2) {
          const free = having(band.steps[step] as number[], options, EITHER);
          if (free.length !== 1) continue;
          found.enter(free[0] as number, YES);
          if (length > 1) filled = ', and an odd run fills from end to end';
        }
      }
      found.step(why(band, options, `all of that room is needed${filled}`));
    },
  };
}

/** How much room some runs lose with three steps in a row, of which `at` is the middle one. */
function lostAround(runs: readonly Run[], at: number): number {
  let lost = 0;
  for (const run of runs) {
    const [before, after] = [at - 1 - run.from, run.from + run.length - at - 2];
    if (before < run.length && after < run.length)
      lost += roomIn(run) - ((Math.max(0, before) + 1) >> 1) - ((Math.max(0, after) + 1) >> 1);
  }
  return lost;
}

/** A tent in or beside a band would touch so many of its free cells that the rest have too little room. */
export function crowding(camp: Camp, technique: string, width: number): Rule {
  const { space } = camp;
  const { bands, parts } = bandsOf(space)(width);
  const { touching, squares } = groundOf(space);
  const why =
    (band: Band, options: Options, cell: number, left: number): Explain =>
    () => {
      const lost = band.cells.filter((other) => options[other] === EITHER && touching[cell]?.includes(other));
      const itself = band.cells.includes(cell) ? ', itself included' : '';
      const rest = left > 0 ? `room for only ${left}${itself}` : 'no room';
      const because = `a tent in ${cellName(space, cell)} would touch ${cellsInWords(space, lost)}, leaving ${rest}`;
      return whyPacked(camp, band, options, because);
    };
  return {
    technique,
    parts,
    look(part, options, found) {
      const band = bands[part] as Band;
      const needed = neededOn(camp, band, options);
      if (needed === 0) return;
      const room = roomOn(band, options);
      // A tent takes the room of two at most.
      if (room < needed || room - 2 >= needed) return;
      const runs = runsOn(band, options);
      for (let at = 0; at < band.steps.length; at++) {
        if (room - lostAround(runs, at) >= needed) continue;
        for (const cell of band.widened[at] as number[]) {
          if (options[cell] !== EITHER) continue;
          const left = roomOn(band, options, squares[cell]) + Number(band.steps[at]?.includes(cell));
          if (left >= needed) continue;
          found.enter(cell, NO);
          found.step(why(band, options, cell, left));
        }
      }
    },
  };
}
