import { chunks } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { checkRange } from '../../core/whole-number.ts';
import { cellName, type Grid } from '../../engine/grid.ts';
import { type Entry, NO, YES } from '../../engine/model.ts';
import { spaceOf } from '../../engine/space.ts';
import { loneCell } from '../kit/moves.ts';

export const [SUN, MOON] = [YES, NO];
/** A sign is the value of the edge that it stands on. */
export const [ALIKE, UNLIKE] = [YES, NO];

export interface Clues extends Grid {
  /** Suns and moons on cells, then signs on edges, in the order of their sites. */
  givens: readonly Entry[];
}

export const LARGEST = 50;
const SYMBOLS = '.SM';

function sizedGrid(columns: number | bigint, rows: number | bigint): Grid {
  const grid = {
    columns: checkRange(columns, 'The width', 2, LARGEST),
    rows: checkRange(rows, 'The height', 2, LARGEST),
  };
  if (grid.columns % 2 === 0 && grid.rows % 2 === 0) return grid;
  throw new Refusal(`The grid is ${columns}×${rows}. Half of each line is suns, so both sides must be even.`);
}

function readSign(grid: Grid, text: string): Entry {
  const [first = '', sign, second = '', more] = text.toLowerCase().split(/\s*([=x×])\s*/);
  const [one, other] = [first, second].map((name) => loneCell(grid, name));
  if (one === undefined || other === undefined || more !== undefined)
    throw new Refusal(`${quoted(text)} is no sign. Write one as r1c1=r1c2 or r1c1xr2c1.`);
  const space = spaceOf(grid);
  if (!space.neighborsOf(one).includes(other)) throw new Refusal(`The cells of ${quoted(text)} share no side.`);
  return { site: space.between(one, other), value: sign === '=' ? ALIKE : UNLIKE };
}

function readOwn(text: string): Clues {
  const [picture = '', ...signs] = text.split(';').map((part) => part.trim());
  const rows = picture
    .toUpperCase()
    .split('/')
    .map((row) => row.trim());
  const stray = /[^.SM/\s]/.exec(picture.toUpperCase())?.[0];
  if (stray)
    throw new Refusal(`${quoted(stray)} cannot be in a row. Write S for a sun, M for a moon and . for a blank.`);
  const columns = rows[0]?.length ?? 0;
  const uneven = rows.findIndex((row) => row.length !== columns || /\s/.test(row));
  if (uneven >= 0) throw new Refusal(`Row ${uneven + 1} does not have the ${columns} cells of the first, unspaced.`);
  const grid = sizedGrid(columns, rows.length);
  const givens = new Map(Array.from(rows.join(''), (symbol, cell) => [cell, SYMBOLS.indexOf(symbol)]));
  for (const sign of signs.filter(Boolean)) {
    const { site, value } = readSign(grid, sign);
    if ((givens.get(site) ?? value) !== value) throw new Refusal(`${quoted(sign)} contradicts an earlier sign there.`);
    givens.set(site, value);
  }
  const entries = [...givens].flatMap(([site, value]) => (value > 0 ? { site, value } : []));
  return { ...grid, givens: entries.sort((one, other) => one.site - other.site) };
}

/** Each letter skips so many cells and then fills one: a small one with white, which is our sun. A z only skips 25. */
function readUnruly([, width = '', height = width, options = '', letters = '']: RegExpExecArray): Clues {
  if (options.includes('u'))
    throw new Refusal(
      'This is the variant of Unruly in which no two rows are alike, which is not played here.',
      'not-allowed',
    );
  const grid = sizedGrid(BigInt(width), BigInt(height));
  const givens: Entry[] = [];
  let next = 0;
  for (const letter of letters) {
    next += Math.min(25, Number.parseInt(letter, 36) - 9);
    if (!/z/i.test(letter)) givens.push({ site: next - 1, value: letter >= 'a' ? SUN : MOON });
  }
  // The last letter fills a cell past the end.
  if (next !== grid.rows * grid.columns + 1)
    throw new Refusal(`The id describes ${Math.max(0, next - 1)} cells, and the grid has ${grid.rows * grid.columns}.`);
  return { ...grid, givens: givens.filter(({ site }) => site < next - 1) };
}

export function readClues(text: string): Clues {
  const unruly = /^(\d+)(?:x(\d+))?([a-z]*):([a-zA-Z]*)$/.exec(text.trim());
  return unruly ? readUnruly(unruly) : readOwn(text);
}

export function writeClues(clues: Clues): string {
  const space = spaceOf(clues);
  const symbols = space.cells.map(() => '.');
  const signs: string[] = [];
  for (const { site, value } of clues.givens) {
    if (space.isCell(site)) symbols[site] = SYMBOLS.charAt(value);
    else
      signs.push(
        space
          .cellsBeside(site)
          .map((cell) => cellName(clues, cell))
          .join(value === ALIKE ? '=' : 'x'),
      );
  }
  const rows = chunks(symbols, clues.columns).map((row) => row.join(''));
  return [rows.join('/'), ...signs].join(';');
}
