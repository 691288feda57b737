import { rememberedWeakly } from '../../core/remembered.ts';
import { throughCenters } from '../../engine/graph.ts';
import { EITHER, type Model, NO, type Options, type Rule, type Why, YES } from '../../engine/model.ts';
import { onlyWayOn, twoOrNone } from '../../engine/rules/degree.ts';
import { type Looping, oneLoop } from '../../engine/rules/loop.ts';
import { type Space, spaceOf } from '../../engine/space.ts';
import {
  type Arm,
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

/** Anybody sees a pearl that is passed wrongly. */
function obeyed(clues: Clues): Rule {
  const rule = atPearls(clues, undefined, 0, 'round', (arms, _, options, found) => {
    const fault = faultAt(arms, options);
    if (fault) found.broken(fault);
  });
  rule.onlyChecks = true;
  return rule;
}

const whyTurned = (arm: Arm, options: Options) => (): Why =>
  aboutPearl(arm, options, 'is a turn', { facts: [arm.near] });

/** Anybody sees that no line leaves a black pearl opposite a leg. */
function turningOnBlack(clues: Clues): Rule {
  return atPearls(clues, undefined, BLACK, 'ends', (arms, _, options, found) => {
    for (let way = 0; way < arms.length; way++) {
      const arm = arms[way] as Arm;
      if (options[arm.near] !== YES || !isOpen(options, arm.back.near)) continue;
      found.enter(arm.back.near, NO);
      found.step(whyTurned(arm, options));
    }
  });
}

const whyOnward = (arm: Arm, color: number, options: Options) => (): Why => {
  const words =
    color === BLACK
      ? `has a leg going ${wayOf(arm)}, which must run straight through ${nextName(arm)}`
      : `has a line from ${nextName(arm)}, which must go straight through`;
  return aboutPearl(arm, options, words, { facts: [arm.near] });
};

/** A line that has reached a pearl goes on as the pearl says. */
function goingOn(clues: Clues, technique: string, wanted: number): Rule {
  return atPearls(clues, technique, wanted, 'ends', (arms, color, options, found) => {
    for (let way = 0; way < arms.length; way++) {
      const arm = arms[way] as Arm;
      if (options[arm.near] !== YES || !isOpen(options, onwardFrom(arm, color))) continue;
      found.enter(onwardFrom(arm, color), YES);
      found.step(whyOnward(arm, color, options));
    }
  });
}

const whyTurning = (arm: Arm, options: Options) => (): Why => {
  const words = `needs a turn beside it. The loop goes straight in ${nextName(arm)} and must turn in ${nextName(arm.back)}`;
  return aboutPearl(arm, options, words, { facts: [arm.near, ...keepingStraight(arm, options)] });
};

function turning(clues: Clues): Rule {
  return atPearls(clues, 'white must turn', WHITE, 'round', (arms, _, options, found) => {
    for (let way = 0; way < arms.length; way++) {
      const arm = arms[way] as Arm;
      if (options[arm.near] !== YES || !isOpen(options, arm.back.far) || !isKeptStraight(arm, options)) continue;
      found.enter(arm.back.far, NO);
      found.step(whyTurning(arm, options));
    }
  });
}

export const loopingOf = rememberedWeakly((space: Space): Looping => {
  const graph = throughCenters(space);
  /** For each link, the pearls that would forbid it. Each is its site, its color, and the line out of it that makes it do so. */
  const barsTo = Array.from({ length: space.size }, (): number[] => []);
  for (const { cell, near, back, sides } of armsIn(space).flat()) {
    for (const link of [back.near, ...sides]) barsTo[link]?.push(pearlSite(space, cell), BLACK, near);
    for (const link of graph.edgesAt(cell))
      if (link !== near && link !== back.near) barsTo[link]?.push(pearlSite(space, cell), WHITE, near);
  }
  return {
    graph,
    reads: space.cells.map((cell) => pearlSite(space, cell)),
    nameOf: (cell, options) => pearlName(space, options, cell),
    words: { left: 'out', does: 'obeys' },
    bar(link, options) {
      const bars = barsTo[link] as number[];
      for (let at = 0; at < bars.length; at += 3)
        if (options[bars[at] as number] === bars[at + 1] && options[bars[at + 2] as number] === YES)
          return (bars[at] as number) - pearlSite(space, 0);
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
      obeyed(clues),
      turningOnBlack(clues),
      goingOn(clues, 'straight through', WHITE),
      goingOn(clues, 'long leg', BLACK),
      choosing(clues, 'blocked black', BLACK, 'round', barToLeg),
      choosing(clues, 'blocked white', WHITE, 'round', barToPassage),
      turning(clues),
    ],
  };
}
