import { rememberedWeakly } from '../../core/remembered.ts';
import { throughCenters } from '../../engine/graph.ts';
import { EITHER, type Model, NO, type Rule, YES } from '../../engine/model.ts';
import { onlyWayOn, twoOrNone } from '../../engine/rules/degree.ts';
import { type Looping, oneLoop } from '../../engine/rules/loop.ts';
import { type Space, spaceOf } from '../../engine/space.ts';
import {
  armsIn,
  barToLeg,
  barToPassage,
  faultAt,
  isKeptStraight,
  isOpen,
  keepingStraight,
  nextName,
  pearlIn,
  pearlName,
  pearlSite,
  wayOf,
} from './arms.ts';
import { aboutPearl, atPearls, choosing, onwardFrom } from './choices.ts';
import { BLACK, type Clues, WHITE } from './text.ts';

/** Anybody sees a pearl that is passed wrongly, and that no line leaves a black one opposite a leg. */
function atAGlance(clues: Clues): Rule {
  return atPearls(clues, undefined, 0, 'round', (arms, color, options, found) => {
    const fault = faultAt(arms, options);
    if (fault) return found.broken(fault);
    if (color !== BLACK) return;
    for (const arm of arms) {
      if (options[arm.near] !== YES || !isOpen(options, arm.back.near)) continue;
      found.enter(arm.back.near, NO);
      found.step(() => aboutPearl(arm, options, 'is a turn', { facts: [arm.near] }));
    }
  });
}

/** A line that has reached a pearl goes on as the pearl says. */
function goingOn(clues: Clues, technique: string, wanted: number): Rule {
  return atPearls(clues, technique, wanted, 'ends', (arms, color, options, found) => {
    for (const arm of arms) {
      const next = onwardFrom(arm, color);
      if (options[arm.near] !== YES || !isOpen(options, next)) continue;
      found.enter(next, YES);
      found.step(() => {
        const words =
          color === BLACK
            ? `has a leg going ${wayOf(arm)}, which must run straight through ${nextName(arm)}`
            : `has a line from ${nextName(arm)}, which must go straight through`;
        return aboutPearl(arm, options, words, { facts: [arm.near] });
      });
    }
  });
}

function turning(clues: Clues): Rule {
  return atPearls(clues, 'white must turn', WHITE, 'round', (arms, _, options, found) => {
    for (const arm of arms) {
      if (options[arm.near] !== YES || !isOpen(options, arm.back.far) || !isKeptStraight(arm, options)) continue;
      found.enter(arm.back.far, NO);
      found.step(() => {
        const words = `needs a turn beside it. The loop goes straight in ${nextName(arm)} and must turn in ${nextName(arm.back)}`;
        return aboutPearl(arm, options, words, { facts: [arm.near, ...keepingStraight(arm, options)] });
      });
    }
  });
}

export const loopingOf = rememberedWeakly((space: Space): Looping => {
  const graph = throughCenters(space);
  /** For each link, the pearls that would forbid it, each with the line out of it that would make it do so. */
  const barsTo = Array.from({ length: space.size }, (): { cell: number; color: number; line: number }[] => []);
  for (const { cell, near, back, sides } of armsIn(space).flat()) {
    for (const link of [back.near, ...sides]) barsTo[link]?.push({ cell, color: BLACK, line: near });
    for (const link of graph.edgesAt(cell))
      if (link !== near && link !== back.near) barsTo[link]?.push({ cell, color: WHITE, line: near });
  }
  return {
    graph,
    reads: space.cells.map((cell) => pearlSite(space, cell)),
    nameOf: (cell, options) => pearlName(space, options, cell),
    words: { left: 'out', does: 'obeys' },
    bar(link, options) {
      const bars = barsTo[link] as (typeof barsTo)[number];
      for (let at = 0; at < bars.length; at++) {
        const { cell, color, line } = bars[at] as (typeof bars)[number];
        if (options[line] === YES && pearlIn(space, options, cell) === color) return cell;
      }
      return undefined;
    },
    unmet: (loop, options) =>
      space.cells.find((cell) => pearlIn(space, options, cell) && !graph.edgesAt(cell).some((link) => loop.has(link))),
  };
});

const sharedBy = rememberedWeakly((space: Space) => {
  const graph = throughCenters(space);
  const blank = new Int32Array(pearlSite(space, space.cells.length)).fill(BLACK | WHITE, space.size);
  for (const link of graph.edges) blank[link] = EITHER;
  const rules = [twoOrNone(graph), onlyWayOn(graph, 'only way on'), oneLoop(loopingOf(space), 'no early loop')];
  return { blank, rules };
});

export function modelFor(clues: Clues): Model {
  const space = spaceOf(clues);
  const { blank, rules } = sharedBy(space);
  return {
    sites: space.cells.length + space.edges.length,
    blank,
    givens: clues.pearls.flatMap((value, cell) => (value ? { site: pearlSite(space, cell), value } : [])),
    rules: [
      ...rules,
      atAGlance(clues),
      goingOn(clues, 'straight through', WHITE),
      goingOn(clues, 'long leg', BLACK),
      choosing(clues, 'blocked black', BLACK, 'round', barToLeg),
      choosing(clues, 'blocked white', WHITE, 'round', barToPassage),
      turning(clues),
    ],
  };
}
