// One mark brings several shaded cells with it, and together they would cut an area off.
import { listed } from '../../core/words.ts';
import { cellName } from '../../engine/grid.ts';
import { EITHER, type Explain, type Findings, type Options, type Rule, type Why } from '../../engine/model.ts';
import { spaceOf } from '../../engine/space.ts';
import { cellsInWords } from '../kit/notation.ts';
import { wholeOf, whyCut } from './model.ts';
import { ONCE } from './patterns.ts';
import { type Clues, KEPT, SHADED } from './text.ts';
import { numbersIn, twinsOf } from './twins.ts';
import { besideOf, type Lists, Walls } from './walls.ts';

const NOTHING_KNOWN = new Int32Array();

interface Scene {
  clues: Clues;
  beside: Lists;
  twins: Lists;
  /** The marks that a cut may rest on, and their walls. */
  known: Options;
  walls: Walls;
  /** The cells that a cut may add, if not all that are undecided. */
  free?: readonly number[];
}

function sceneOf(clues: Clues, known: Options): Scene {
  const space = spaceOf(clues);
  return {
    clues,
    beside: besideOf(space),
    twins: twinsOf(clues),
    known,
    walls: new Walls(space, known),
    free: undefined,
  };
}

/** Adds to a list the twins of a cell that keeping it would shade. */
function addTwins({ twins, known, free }: Scene, cell: number, shaded: number[]): number[] {
  for (const twin of twins[cell] as readonly number[])
    if (free ? free.includes(twin) : known[twin] === EITHER) shaded.push(twin);
  return shaded;
}

function whyNotKept({ clues, known }: Scene, cell: number, added: readonly number[]): Explain {
  return () => {
    const why = whyCut(spaceOf(clues), known, added);
    const used = added.filter((twin) => why.wall.includes(twin));
    return {
      ...why,
      clues: [cell, ...used],
      lead: [
        {
          because: `keeping ${numbersIn(clues, cell)} would shade ${numbersIn(clues, ...used)}`,
          clues: [cell, ...used],
        },
      ],
      because: `that${why.because}`,
    };
  };
}

/** Keeping a cell shades its twins. */
function byKeeping(scene: Scene, cell: number, found: Findings): void {
  const added = (scene.twins[cell] as readonly number[]).length > 1 && scene.walls.closedBy(addTwins(scene, cell, []));
  if (!added) return;
  found.enter(cell, SHADED);
  found.step(whyNotKept(scene, cell, added));
}

function whyNotShaded({ clues, beside, twins, known }: Scene, cell: number, added: readonly number[]): Explain {
  return () => {
    const why = whyCut(spaceOf(clues), known, added);
    const used = added.filter((twin) => twin !== cell && why.wall.includes(twin));
    const kept = [...new Set(used.flatMap((twin) => beside[cell]?.find((next) => twins[next]?.includes(twin)) ?? []))];
    const names = kept.map((next) => numbersIn(clues, next));
    const lit = [...kept, ...used];
    const because = `shading ${cellName(clues, cell)} would keep ${listed(names, 'and')}, and so shade the ${used.length > 1 ? 'repeats' : 'repeat'} in ${cellsInWords(clues, used)}`;
    return {
      ...why,
      clues: lit,
      lead: used.length > 0 ? [{ because, clues: lit }] : [],
      because: `that${why.because}`,
    };
  };
}

/** Shading a cell keeps its neighbors, and so shades their twins. */
function byShading(scene: Scene, cell: number, found: Findings): void {
  const shaded = [cell];
  for (const next of scene.beside[cell] as readonly number[]) addTwins(scene, next, shaded);
  const added = shaded.length > 1 && scene.walls.isClear(cell) && scene.walls.closedBy(shaded);
  if (!added) return;
  found.enter(cell, KEPT);
  found.step(whyNotShaded(scene, cell, added));
}

/** One of two twins is shaded, and a cell would close a ring with either. */
function eitherWay(clues: Clues): Rule {
  const space = spaceOf(clues);
  const explain = (options: Options, cell: number, pair: readonly number[]): Why => {
    const whys = pair.map((twin) => whyCut(space, options, [cell, twin]));
    const lead = whys.map(({ because, wall, legend }, at) => ({
      legend,
      because: `shading both ${cellName(clues, cell)} and ${cellName(clues, pair[at] as number)}${because}`,
      clues: wall,
    }));
    return {
      facts: whys.flatMap(({ facts }) => facts),
      clues: pair,
      lead,
      because: `one of ${numbersIn(clues, ...pair)} must be shaded`,
      nudge: `See which walls grow with each of ${numbersIn(clues, ...pair)}.`,
      area: pair,
    };
  };
  return {
    technique: 'either way',
    isLong: true,
    parts: wholeOf(space),
    look(_, options, found) {
      const { walls, twins } = sceneOf(clues, options);
      if (walls.isClosed) return;
      const isFree = (cell: number): boolean => options[cell] === EITHER && !walls.closes(cell);
      const hinges = space.cells.filter((cell) => isFree(cell) && walls.contactsOf(cell) > 1);
      for (let one = 0; one < twins.length; one++) {
        if (twins[one]?.length === 0 || !isFree(one) || walls.contactsOf(one) === 0) continue;
        const others = (twins[one] as readonly number[]).filter((twin) => twin > one && isFree(twin));
        if (others.length === 0) continue;
        const near = walls.partnersOf(one, hinges);
        found.spend(4 * near.length);
        for (const cell of near) {
          if (!isFree(cell) || !walls.closedBy([cell, one])) continue;
          const other = others.find((twin) => walls.closedBy([cell, twin]));
          if (other === undefined) continue;
          found.enter(cell, KEPT);
          found.step(() => explain(options, cell, [one, other]));
        }
      }
    },
  };
}

export function cutsAhead(clues: Clues): Rule[] {
  const space = spaceOf(clues);
  const across = (technique: string, find: typeof byKeeping): Rule => ({
    technique,
    isLong: true,
    parts: wholeOf(space),
    look(_, options, found) {
      const scene = sceneOf(clues, options);
      if (scene.walls.isClosed) return;
      for (let cell = 0; cell < options.length; cell++) if (options[cell] === EITHER) find(scene, cell, found);
    },
  });
  const corners: Rule = {
    technique: 'corner',
    parts: ONCE,
    look(_, options, found) {
      const scene = sceneOf(clues, NOTHING_KNOWN);
      for (let corner = 0; corner < options.length; corner++) {
        const exits = scene.beside[corner] as readonly number[];
        if (exits.length > 2) continue;
        const [one = 0, other = 0] = exits;
        scene.free = exits;
        for (const cell of [corner, one + other - corner]) if (options[cell] === EITHER) byKeeping(scene, cell, found);
        for (const cell of exits) if (options[cell] === EITHER) byShading(scene, cell, found);
      }
    },
  };
  return [corners, across('twin cut', byKeeping), across('cut ahead', byShading), eitherWay(clues)];
}
