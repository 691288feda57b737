import { rememberedWeakly } from '../../core/remembered.ts';
import { counted, listed } from '../../core/words.ts';
import { areaOf, type Box, boxName, shared } from '../../engine/box.ts';
import { cellName } from '../../engine/grid.ts';
import { EITHER, type Model, type Options, type Rule, type Why, YES } from '../../engine/model.ts';
import { innerEdgesOf } from '../../engine/rules/cover.ts';
import { type Space, spaceOf } from '../../engine/space.ts';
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

function joining(clues: Clues, core: Box, isWhole: boolean): Pick<Why, 'so' | 'box'> {
  const name = boxName(clues, core);
  return isWhole ? { box: core, so: `its box is ${name}` } : { so: `its box takes in all of ${name}` };
}

/** A number with one box left takes it. With several, it takes the cells that they all share. */
function byNumber(clues: Clues, technique: string, isWhole: boolean): Rule {
  const { cover } = choicesOf(clues);
  return {
    technique,
    isQuick: true,
    parts: cover.byCell,
    look(cell, options, found) {
      const area = clues.numbers[cell];
      if (!area) return;
      const left = cover.leftOver(cell, options);
      if (isWhole !== left.length <= 1) return;
      const explain = (room: string, nudge: string): Why => {
        const { facts, past, legend } = obstaclesAt(clues, cell, options);
        const because = `${numberIn(clues, cell)} has room for ${room.replace('…', past)}`;
        return { facts, clues: [cell], because, legend, nudge: `${nudge} ${numberIn(clues, cell)}.`, area: [cell] };
      };
      if (left.length === 0) return found.broken(() => explain(`no box of ${counted(area, 'cell')}…`, 'Look at'));
      const core = left.reduce<Box>(shared, left[0] as Box);
      cover.join(core, isWhole, found);
      found.step(() => ({
        ...(isWhole
          ? explain(`only one box of ${counted(area, 'cell')}…`, 'See which boxes fit round')
          : explain(
              `${left.length} boxes…, which all share ${areaOf(core)} cells`,
              'Compare the boxes that fit round',
            )),
        ...joining(clues, core, isWhole),
      }));
    },
  };
}

/** An empty cell is in one box with the cells that all the boxes over it share. With `isLone`, those are of one number. */
function byReach(clues: Clues, technique: string, isLone: boolean): Rule {
  const { cover } = choicesOf(clues);
  return {
    technique,
    isQuick: true,
    parts: cover.byCell,
    look(cell, options, found) {
      if (clues.numbers[cell]) return;
      const left = cover.leftOver(cell, options);
      if (isLone !== left.every(({ owner }) => owner === left[0]?.owner)) return;
      const explain = (how = ''): Why => {
        const { facts, past, legend } = obstaclesAt(clues, cell, options);
        const [name, owners] = [cellName(clues, cell), [...new Set(left.map(({ owner }) => owner))]];
        const areMany = owners.length > MOST_NAMED;
        const names = areMany ? ['the lit numbers'] : owners.map((owner) => numberIn(clues, owner));
        return {
          facts,
          clues: [cell, ...owners],
          legend: areMany ? [['the lit numbers are in', owners], ...legend] : legend,
          because: `${owners.length > 0 ? `only ${listed(names, 'or')}` : 'no number'} can reach ${name}${past}${how}`,
          nudge: `See ${isLone ? 'which' : 'how the'} numbers can reach ${name}.`,
          area: [cell],
        };
      };
      if (left.length === 0) return found.broken(() => explain());
      const isWhole = left.length === 1;
      const core = isWhole ? (left[0] as Box) : left.reduce<Box>(shared, left[0] as Box);
      if (!isWhole && areaOf(core) === 1) return;
      cover.join(core, isWhole, found);
      found.step(() => {
        if (isLone) return { ...explain(isWhole ? ', and in only one way' : ''), ...joining(clues, core, isWhole) };
        const why = explain();
        const because = `each box that reaches it covers all of ${boxName(clues, core)}`;
        return { ...why, lead: [why], because, legend: [], so: 'there is no wall between those cells' };
      });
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
      byNumber(clues, 'only box', true),
      byReach(clues, 'lone reach', true),
      byNumber(clues, 'overlap', false),
      byReach(clues, 'tied cells', false),
    ],
  };
}
