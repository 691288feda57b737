import { cellName } from '../../engine/grid.ts';
import { EITHER, type Model, NO, type Options, type Rule, type Why, YES } from '../../engine/model.ts';
import { counting } from '../../engine/rules/count.ts';
import { type Corridor, type FloorPlan, type Numbered, planOf } from './floor-plan.ts';
import type { Clues } from './text.ts';

function shining({ space, corridors }: FloorPlan): Rule {
  const whyLit = (bulb: number) => (): Why => ({
    facts: [bulb],
    because: `the bulb in ${cellName(space, bulb)} shines there`,
  });
  const whyClashing = (bulb: number, other: number) => (): Why => ({
    facts: [bulb, other],
    because: `the bulbs in ${cellName(space, bulb)} and ${cellName(space, other)} light each other`,
  });
  return {
    wakesOn: NO,
    isIdleAtFirst: true,
    parts: corridors.map(({ cells }) => cells),
    look(part, options, found) {
      const { cells } = corridors[part] as Corridor;
      let bulb = -1;
      let last = -1;
      for (let at = 0; at < cells.length; at++) {
        if (options[cells[at] as number] !== YES) continue;
        last = cells[at] as number;
        if (bulb < 0) bulb = last;
      }
      if (bulb < 0) return;
      if (last !== bulb) return found.broken(whyClashing(bulb, last));
      for (let at = 0; at < cells.length; at++) if (cells[at] !== bulb) found.enter(cells[at] as number, NO);
      found.step(whyLit(bulb));
    },
  };
}

function byNumber(plan: FloorPlan, technique: string, only: 'full' | 'tight'): Rule {
  const { numbers, byNumber: parts } = plan;
  return counting({
    technique,
    only,
    parts,
    groups: numbers.map(({ sides }) => sides),
    needed(group, options) {
      const { number, printed } = numbers[group] as Numbered;
      return options[printed] === YES ? number : -1;
    },
    noun: ['bulb', 'bulbs'],
    subjectOf(group) {
      const numbered = numbers[group] as Numbered;
      const name = plan.nameOf(numbered);
      return { name, clues: [numbered.wall], nudge: `Look at the sides of ${name}.` };
    },
  });
}

function lastLight({ space, open, sight, bySight: parts }: FloorPlan): Rule {
  const explaining = (options: Options, dark: number, source: number) => (): Why => {
    const seen = sight[dark] as number[];
    const words = source === dark ? 'no cell that it sees is free' : 'sees only one free cell';
    return {
      facts: seen.filter((cell) => cell !== source),
      // The hint need not highlight cells that a bulb shines on: the board already shows that they are not free.
      unlit: seen.filter((cell) => sight[cell]?.some((other) => options[other] === YES)),
      clues: [dark],
      because: `${cellName(space, dark)} is dark, and ${source < 0 ? 'no cell that could light it is free' : words}`,
      nudge: `Ask what could light ${cellName(space, dark)}.`,
      area: [dark],
    };
  };
  return {
    technique: 'last light',
    isQuick: true,
    wakesOn: YES,
    parts,
    look(part, options, found) {
      const seen = parts[part] as number[];
      let source = -1;
      for (let at = 0; at < seen.length; at++) {
        const left = options[seen[at] as number];
        if (left === NO) continue;
        if (left === YES || source >= 0) return;
        source = seen[at] as number;
      }
      const dark = open[part] as number;
      if (source < 0) return found.broken(explaining(options, dark, source));
      found.enter(source, YES);
      found.step(explaining(options, dark, source));
    },
  };
}

export function modelFor(clues: Clues): Model {
  const plan = planOf(clues);
  const { space, open, numbers } = plan;
  const blank = new Int32Array(space.size + space.cells.length);
  for (const cell of open) blank[cell] = EITHER;
  for (const { printed } of numbers) blank[printed] = EITHER;
  return {
    sites: space.cells.length,
    blank,
    givens: numbers.map(({ printed }) => ({ site: printed, value: YES })),
    rules: [
      shining(plan),
      byNumber(plan, 'just enough', 'tight'),
      byNumber(plan, 'full number', 'full'),
      lastLight(plan),
    ],
  };
}
