import { rememberedWeakly } from '../../core/remembered.ts';
import { counted, listed } from '../../core/words.ts';
import { areaOf, boxName } from '../../engine/box.ts';
import { cellName } from '../../engine/grid.ts';
import { EITHER, type Explain, type Model, type Options, type Rule, type Why, YES } from '../../engine/model.ts';
import { type Core, type Cover, innerEdgesOf } from '../../engine/rules/cover.ts';
import { OUTSIDE, type Space, spaceOf } from '../../engine/space.ts';
import { choicesOf, numberIn } from './pieces.ts';
import type { Clues } from './text.ts';

/** A sentence names no more numbers than this. */
const MOST_NAMED = 3;

/** What stands in the way of a cell's other boxes, as facts and as words to follow a clause. */
function obstaclesAt(
  clues: Clues,
  cell: number,
  options: Options,
): Required<Pick<Why, 'facts' | 'legend'>> & { past: string } {
  const facts = choicesOf(clues).cover.groundsAt(cell, options);
  const marks = facts.every((edge) => options[edge] === YES) ? 'walls' : 'marks';
  if (facts.length === 0) return { facts, past: ' past the other numbers', legend: [] };
  return { facts, past: ` past the other numbers and the lit ${marks}`, legend: [[`the lit ${marks} are on`, facts]] };
}

function joining(clues: Clues, core: Core): Pick<Why, 'so' | 'box'> {
  const { top, left, bottom, right, count } = core;
  const name = boxName(clues, core);
  return count === 1
    ? { box: { top, left, bottom, right }, so: `its box is ${name}` }
    : { so: `its box takes in all of ${name}` };
}

function whyByNumber(clues: Clues, cell: number, options: Options, core: Core): Explain {
  return () => {
    const { facts, past, legend } = obstaclesAt(clues, cell, options);
    const [name, size] = [numberIn(clues, cell), counted(clues.numbers[cell] as number, 'cell')];
    const [room, nudge] =
      core.count === 0
        ? [`no box of ${size}${past}`, 'Look at']
        : core.count === 1
          ? [`only one box of ${size}${past}`, 'See which boxes fit round']
          : [`${core.count} boxes${past}, which all share ${areaOf(core)} cells`, 'Compare the boxes that fit round'];
    const because = `${name} has room for ${room}`;
    const why = { facts, clues: [cell], because, legend, nudge: `${nudge} ${name}.`, area: [cell] };
    return core.count === 0 ? why : { ...why, ...joining(clues, core) };
  };
}

/** A number with one box left takes it. With several, it takes the cells that they all share. */
function byNumbers(clues: Clues, cover: Cover): Rule[] {
  const cells = cover.space.cells.filter((cell) => clues.numbers[cell]);
  const parts = cover.byCell.filter((_, cell) => clues.numbers[cell]);
  const rule = (technique: string, isWhole: boolean): Rule => ({
    technique,
    isQuick: true,
    parts,
    look(part, options, found) {
      const cell = cells[part] as number;
      const core = cover.coreAt(cell, options);
      if (isWhole !== core.count <= 1) return;
      if (core.count === 0) return found.broken(whyByNumber(clues, cell, options, core));
      cover.join(core, isWhole, found);
      found.step(whyByNumber(clues, cell, options, core));
    },
  });
  return [rule('only box', true), rule('overlap', false)];
}

function whyByReach(clues: Clues, cell: number, options: Options, core: Core): Explain {
  return () => {
    const { facts, past, legend } = obstaclesAt(clues, cell, options);
    const left = choicesOf(clues).cover.leftOver(cell, options);
    const [name, owners] = [cellName(clues, cell), [...new Set(left.map(({ owner }) => owner))]];
    const areMany = owners.length > MOST_NAMED;
    const names = areMany ? ['the lit numbers'] : owners.map((owner) => numberIn(clues, owner));
    const how = core.count === 1 ? ', and in only one way' : '';
    const why: Why = {
      facts,
      clues: [cell, ...owners],
      legend: areMany ? [['the lit numbers are in', owners], ...legend] : legend,
      because: `${owners.length > 0 ? `only ${listed(names, 'or')}` : 'no number'} can reach ${name}${past}${how}`,
      nudge: `See ${owners.length > 1 ? 'how the' : 'which'} numbers can reach ${name}.`,
      area: [cell],
    };
    if (owners.length === 0) return why;
    if (owners.length === 1) return { ...why, ...joining(clues, core) };
    const because = `each box that reaches it covers all of ${boxName(clues, core)}`;
    return { ...why, lead: [why], because, legend: [], so: 'there is no wall between those cells' };
  };
}

/** An empty cell is in one box with the cells that all the boxes over it share. With `isLone`, those are of one number. */
function byReach(clues: Clues, cover: Cover, technique: string, isLone: boolean): Rule {
  return {
    technique,
    isQuick: true,
    parts: cover.byCell,
    look(cell, options, found) {
      if (clues.numbers[cell]) return;
      const core = cover.coreAt(cell, options);
      if (isLone !== (core.count === 0 || core.owner !== OUTSIDE)) return;
      if (core.count === 0) return found.broken(whyByReach(clues, cell, options, core));
      if (core.count > 1 && areaOf(core) === 1) return;
      cover.join(core, core.count === 1, found);
      found.step(whyByReach(clues, cell, options, core));
    },
  };
}

const frameOf = rememberedWeakly((space: Space) => {
  const inner = new Set(innerEdgesOf(space).edges);
  return space.edges.flatMap((site) => (inner.has(site) ? [] : { site, value: YES }));
});

/** Cells and corners take no mark. */
export function modelFor(clues: Clues): Model {
  const [space, { count, cover }] = [spaceOf(clues), choicesOf(clues)];
  const sites = space.cells.length + space.edges.length;
  return {
    sites,
    blank: new Int32Array(space.size + count).fill(EITHER, space.cells.length, sites).fill(EITHER, space.size),
    givens: frameOf(space),
    rules: [
      cover.fitting(),
      ...byNumbers(clues, cover),
      byReach(clues, cover, 'lone reach', true),
      byReach(clues, cover, 'tied cells', false),
    ],
  };
}
