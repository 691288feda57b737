// Techniques that picture a link, or one way past a pearl, and see what is wrong with it at once.
import { rememberedWeakly } from '../../core/remembered.ts';
import { type Graph, throughCenters } from '../../engine/graph.ts';
import { EITHER, type Explain, type Findings, NO, type Options, type Rule, type Why, YES } from '../../engine/model.ts';
import { countOf, having } from '../../engine/rules/degree.ts';
import { faultOf } from '../../engine/rules/loop.ts';
import { Sketch } from '../../engine/sketch.ts';
import { type Space, spaceOf } from '../../engine/space.ts';
import { cellsInWords } from '../kit/notation.ts';
import {
  type Arm,
  armsIn,
  axisOf,
  barToPassage,
  faultAt,
  isOpen,
  isShut,
  type Obstacle,
  pearlIn,
  pearlName,
} from './arms.ts';
import { chooseAt, onwardFrom, pearlsOf, readersIn, withSubject } from './choices.ts';
import { loopingOf } from './model.ts';
import { type Clues, WHITE } from './text.ts';

/** More than this would be too much to see at once. */
const MOST_DEAD_ENDS = 2;

/** What is wrong with the lines that a sketch pictures, of which `link` is one. It may picture more. */
type Judge = (sketch: Sketch, link: number, options: Options) => Obstacle | undefined;

const sketchOn = rememberedWeakly((space: Space) => new Sketch(throughCenters(space)));

/** Judges lines on one link or two, and leaves the sketch as it was. */
function judged(sketch: Sketch, judge: Judge, options: Options, link: number, onward = link): Obstacle | undefined {
  const { options: pictured, count } = sketch;
  if (isShut(pictured, link) || isShut(pictured, onward)) return undefined;
  if (isOpen(pictured, link)) sketch.picture(link, YES);
  if (isOpen(pictured, onward)) sketch.picture(onward, YES);
  const obstacle = judge(sketch, link, options);
  sketch.rubOut(count);
  return obstacle;
}

const wholeOf = rememberedWeakly((space: Space) => [[...loopingOf(space).graph.edges, ...loopingOf(space).reads]]);

function overBoard(
  space: Space,
  technique: string,
  look: (sketch: Sketch, options: Options, found: Findings) => void,
): Rule {
  const sketch = sketchOn(space);
  return {
    technique,
    isLong: true,
    parts: wholeOf(space),
    look(_, options, found) {
      sketch.copy(options);
      look(sketch, options, found);
    },
  };
}

function pastPearls(clues: Clues, technique: string, judge: Judge): Rule {
  const space = spaceOf(clues);
  const [arms, { cells }] = [armsIn(space), pearlsOf(clues)(0)];
  return overBoard(space, technique, (sketch, options, found) => {
    const bar = (arm: Arm): Obstacle | undefined =>
      judged(sketch, judge, options, arm.near, onwardFrom(arm, pearlIn(space, options, arm.cell)));
    for (const cell of cells) {
      const color = pearlIn(space, options, cell);
      if (color) chooseAt(arms[cell] as Arm[], color, options, found, bar);
    }
  });
}

/** Whether a line is part of a closed loop. The rest of its links join any `loop`. */
function isClosed(sketch: Sketch, first: number, loop?: number[]): boolean {
  const { graph, lines } = sketch;
  for (let edge = first, node = graph.firstEndOf(first); lines[node] === 2; node = graph.across(edge, node)) {
    edge = sketch.after(edge, node);
    if (edge === first) return true;
    loop?.push(edge);
  }
  return false;
}

const closing: Judge = (sketch, first, options) =>
  isClosed(sketch, first) ? whyClosed(sketch, first, options) : undefined;

function whyClosed(sketch: Sketch, first: number, options: Options): Obstacle | undefined {
  const [looping, loop] = [loopingOf(sketch.graph.space), [first]];
  isClosed(sketch, first, loop);
  const stray = having(looping.graph.edges, options, YES).find((link) => !loop.includes(link));
  const fault = faultOf(looping, loop, stray, options);
  if (!fault) return undefined;
  const facts = [...having(loop, options, YES), ...fault.facts];
  return () => ({ facts, clues: fault.clues, because: `that would close a loop that ${fault.because}` });
}

/** What is wrong at a pearl, in a sketch. */
type AtPearl = (arms: readonly Arm[], sketch: Sketch, options: Options) => Why | undefined;

const unpassable: AtPearl = (arms, sketch) => faultAt(arms, sketch.options)?.();

/** A white pearl is left with one way, which closes a loop. It looks for `unpassable` too, so that it covers that. */
const turned: AtPearl = (arms, sketch, options) => {
  const fault = unpassable(arms, sketch, options);
  if (fault) return fault;
  const first = arms[0] as Arm;
  const second = arms[1] as Arm;
  const { space, cell } = first;
  if (pearlIn(space, options, cell) !== WHITE || !isOpen(options, first.near) || !isOpen(options, second.near)) return;
  const barToFirst = barToPassage(first, sketch.options);
  const bar = barToFirst ?? barToPassage(second, sketch.options);
  const taken = barToFirst ? second : first;
  const loop = bar && judged(sketch, closing, options, taken.near, taken.back.near)?.();
  if (!bar || !loop) return undefined;
  const because = `${pearlName(space, options, cell)} could only be passed ${axisOf(taken)}, and ${loop.because}`;
  return { facts: [...bar(true).facts, ...loop.facts], clues: loop.clues, because };
};

function whyCrowded(
  { space }: Graph,
  options: Options,
  { full, dead, cell }: { full: number[]; dead: number[]; cell: number },
  { facts, clues = [], because }: Why,
): Obstacle {
  return () => {
    const around = [...full, ...dead].flatMap((each) => throughCenters(space).edgesAt(each));
    const ended = dead.length > 0 ? `, and leave no way through ${cellsInWords(space, dead, 'or')}` : '';
    return {
      facts: [...facts, ...around].filter((link) => options[link as number] !== EITHER),
      clues: [cell, ...clues],
      lead: [{ because: `would fill ${cellsInWords(space, full)}${ended}`, clues: [...full, ...dead] }],
      because: `then ${because}`,
    };
  };
}

/** The cells that the new links fill are shut to other lines, and so are any that this leaves as dead ends. */
function crowding(space: Space, atPearl: AtPearl): Judge {
  const [graph, arms, readers] = [throughCenters(space), armsIn(space), readersIn(space)];
  /** For each cell, the last turn at which its pearl was looked at. */
  const seenAt = new Float64Array(space.cells.length);
  let turn = 0;
  return (sketch, _, options) => {
    const { options: pictured, lines, pictured: changed } = sketch;
    const full: number[] = [];
    const dead: number[] = [];
    for (let at = 0; at < 2 * sketch.count; at++) {
      const cell = graph.endsOf(changed[at >> 1] as number)[at & 1] as number;
      const links = graph.edgesAt(cell);
      const open = countOf(links, pictured, EITHER);
      if (lines[cell] === 1 && open === 0 && full.length > 0) {
        const because = `a line would come to a dead end in ${space.nameOf(cell)}`;
        return whyCrowded(graph, options, { full, dead, cell }, { facts: links, because });
      }
      const isDead = lines[cell] === 0 && open === 1 && dead.length < MOST_DEAD_ENDS && !pearlIn(space, options, cell);
      if (!isDead && (lines[cell] !== 2 || open === 0)) continue;
      (isDead ? dead : full).push(cell);
      for (let way = 0; way < links.length; way++)
        if (isOpen(pictured, links[way] as number)) sketch.picture(links[way] as number, NO);
    }
    if (full.length === 0) return undefined;
    turn++;
    for (let at = 0; at < sketch.count; at++) {
      const cells = readers[changed[at] as number] as number[];
      for (let place = 0; place < cells.length; place++) {
        const cell = cells[place] as number;
        if (seenAt[cell] === turn || !pearlIn(space, options, cell)) continue;
        seenAt[cell] = turn;
        const fault = atPearl(arms[cell] as Arm[], sketch, options);
        if (fault) return whyCrowded(graph, options, { full, dead, cell }, fault);
      }
    }
    return undefined;
  };
}

function whyCrossed(graph: Graph, link: number, obstacle: Obstacle): Explain {
  return () => ({
    ...withSubject(obstacle(), `a line on ${graph.nameOf(link)}`, link),
    nudge: `See what a line from ${graph.space.nameOf(graph.firstEndOf(link))} would do to its neighbors.`,
    area: graph.endsOf(link),
  });
}

function alongLinks(space: Space, technique: string, judge: Judge): Rule {
  const graph = throughCenters(space);
  return overBoard(space, technique, (sketch, options, found) => {
    for (let at = 0; at < graph.edges.length; at++) {
      const link = graph.edges[at] as number;
      if (!isOpen(options, link)) continue;
      const end = graph.firstEndOf(link);
      // A line that meets no other fills no cell.
      if (!(sketch.lines[end] || sketch.lines[graph.across(link, end)]) || found.isRight(link, YES)) continue;
      const obstacle = judged(sketch, judge, options, link);
      if (!obstacle) continue;
      found.enter(link, NO);
      found.step(whyCrossed(graph, link, obstacle));
    }
  });
}

const judgesOn = rememberedWeakly((space: Space) => ({
  crowded: crowding(space, unpassable),
  turning: crowding(space, turned),
}));

export function aheadRules(clues: Clues): Rule[] {
  const space = spaceOf(clues);
  const { crowded, turning } = judgesOn(space);
  return [
    { ...pastPearls(clues, 'pearl closing a loop', closing), coveredBy: 'loop ahead' },
    { ...pastPearls(clues, 'crowding', crowded), coveredBy: 'turned white' },
    { ...alongLinks(space, 'crowding', crowded), coveredBy: 'turned white' },
    pastPearls(clues, 'turned white', turning),
    alongLinks(space, 'turned white', turning),
  ];
}
