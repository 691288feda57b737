import { itemAt } from '../../../core/lists.ts';
import { between, type Random } from '../../../core/random.ts';
import { NO, type Picture, YES } from '../../../logic/puzzle.ts';
import type { Hue } from '../../../ui/theme.ts';
import { flavorOf } from './colors.ts';
import * as creatures from './creatures.ts';
import { Pen } from './pen.ts';
import * as plants from './plants.ts';
import * as profiles from './profiles.ts';
import * as things from './things.ts';

export interface Subject {
  name: string;
  /** Draws it a little differently each time. */
  draw(pen: Pen): void;
  backdrop: Hue;
  /** The colors that it comes in. */
  hues: readonly Hue[];
}

function subject(name: string, draw: Subject['draw'], backdrop: Hue, ...hues: Hue[]): Subject {
  return { name, draw, backdrop, hues };
}

const INVADER = subject('a space alien', creatures.invader, 'coal', 'green', 'violet', 'teal');

/** These can be made out at 10x10. Released seeds depend on the order of both lists. */
export const BOLD: readonly Subject[] = [
  INVADER,
  INVADER,
  subject('a cat', creatures.cat, 'teal', 'orange', 'gray'),
  subject('a bear', creatures.bear, 'green', 'wood'),
  subject('a rabbit', creatures.rabbit, 'green', 'snow'),
  subject('a ghost', creatures.ghost, 'violet', 'snow'),
  subject('a skull', creatures.skull, 'ruby', 'snow'),
  subject('a crab', creatures.crab, 'teal', 'ruby'),
  subject('an octopus', creatures.octopus, 'blue', 'pink', 'orange'),
  subject('a fish', profiles.fish, 'blue', 'orange', 'gold'),
  subject('a duck', profiles.duck, 'blue', 'gold'),
  subject('a dog', profiles.dog, 'green', 'wood', 'snow'),
  subject('a house', things.house, 'blue', 'snow'),
  subject('a pine tree', plants.pine, 'coal', 'green'),
  subject('an apple tree', plants.appleTree, 'blue', 'felt'),
  subject('a rocket', things.rocket, 'coal', 'snow'),
  subject('a sailboat', things.sailboat, 'blue', 'ruby', 'gold'),
  subject('a mushroom', plants.mushroom, 'coal', 'ruby', 'red'),
  subject('a castle', things.castle, 'blue', 'snow'),
  subject('a heart', things.heart, 'pink', 'ruby'),
  subject('an umbrella', things.umbrella, 'coal', 'red', 'gold', 'violet'),
  subject('an anchor', things.anchor, 'teal', 'coal'),
];

export const ALL: readonly Subject[] = [
  ...BOLD,
  subject('a robot', creatures.robot, 'coal', 'teal', 'blue'),
  subject('an owl', creatures.owl, 'blue', 'wood'),
  subject('a butterfly', creatures.butterfly, 'green', 'ruby', 'violet'),
  subject('a snowman', creatures.snowman, 'blue', 'snow'),
  subject('a vase of flowers', plants.vase, 'coal', 'blue', 'teal'),
  subject('a flower', plants.flower, 'coal', 'red', 'pink', 'violet'),
  subject('a trophy', things.trophy, 'felt', 'gold'),
  subject('a steaming cup', things.cup, 'coal', 'teal', 'red', 'orange'),
];

/** The color in which a cell was last inked or erased. */
function hueAt({ rows, coats }: Pen, x: number, y: number, own: Hue): Hue | undefined {
  const coat = coats.findLast(({ before }) => (((before[y] as number) ^ (rows[y] as number)) >> x) & 1);
  return coat && (coat.hue ?? own);
}

/** Draws into `marks`. A subject may be a little smaller than the grid, which leaves fewer runs against an edge. */
export function drawSubject(subject: Subject, side: number, random: Random, marks: Uint8Array): () => Picture {
  const spare = between(random, 0, Math.floor(side / 5) - 1);
  const pen = new Pen(side - spare, random);
  subject.draw(pen);
  const { size, rows } = pen;
  const step = pen.maybe() ? -1 : 1;
  const left = between(random, 0, spare);
  /** The cell of the pen's first row and column. */
  const origin = between(random, 0, spare) * side + left + (step < 0 ? size - 1 : 0);
  marks.fill(NO);
  for (let y = 0; y < size; y++) {
    for (let bits = rows[y] as number, cell = origin + y * side; bits !== 0; bits >>= 1, cell += step) {
      if (bits & 1) marks[cell] = YES;
    }
  }
  return () => {
    const own = itemAt(subject.hues, flavorOf(marks));
    const hues = new Array<Hue | undefined>(marks.length).fill(undefined);
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) hues[origin + y * side + x * step] = hueAt(pen, x, y, own);
    }
    return { name: subject.name, backdrop: subject.backdrop, hues };
  };
}
