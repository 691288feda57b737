import { pick, quickRandom, type Random } from '../../core/random.ts';
import type { Work } from '../../core/work.ts';
import { type Generated, NO, UNDECIDED, YES } from '../../logic/puzzle.ts';
import { type Clues, cluesFor } from './clues.ts';
import { CREATURES } from './pictures/creatures.ts';
import { Pen, type Subject } from './pictures/pen.ts';
import { drawSprite } from './pictures/sprites.ts';
import { THINGS } from './pictures/things.ts';
import { EVERYTHING, Sheet } from './sheet.ts';
import { breaksWithin, opposite } from './suppose.ts';
import { TECHNIQUES } from './techniques.ts';

const SIDES: Readonly<Record<string, number>> = { easy: 5, normal: 10, hard: 15, expert: 20 };
export const SUBJECTS = [...CREATURES, ...THINGS];
/** A subject that seldom suits a level is tried again, so that the level is not left to a few subjects. */
const TRIES_A_SUBJECT = 40;
/** A dealt puzzle's contradictions come within this many rounds, and it needs no more than this many. */
const SUPPOSING = { rounds: 2, most: 4 };

const sheet = new Sheet();

export function draw(subject: Subject, side: number, random: Random): readonly number[] {
  const pen = new Pen(side, random);
  subject(pen);
  if (pen.maybe()) pen.flip();
  return pen.rows;
}

export function marksOf(rows: readonly number[]): Uint8Array {
  const side = rows.length;
  const marks = new Uint8Array(side * side);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) marks[y * side + x] = ((rows[y] as number) >> x) & 1 ? YES : NO;
  }
  return marks;
}

/** Marks one cell whose wrong mark soon breaks a line. */
function supposeOnce(picture: Uint8Array): boolean {
  const before = sheet.trail.length;
  for (let cell = 0; cell < picture.length; cell++) {
    if (sheet.marks[cell] !== UNDECIDED) continue;
    const breaks = breaksWithin(sheet, cell, opposite(picture[cell] as number), SUPPOSING.rounds);
    sheet.rewind(before);
    if (!breaks) continue;
    sheet.assume(cell, picture[cell] as number);
    return sheet.settle(EVERYTHING);
  }
  return false;
}

function finishesWith(rank: number): boolean {
  sheet.wakeAll();
  sheet.settle(rank);
  return sheet.isFull;
}

/** The rank of the hardest technique that a picture needs, if that is of the level. Otherwise -1. */
export function rankAt(level: string, clues: Clues, picture: Uint8Array): number {
  const lowest = TECHNIQUES.findIndex((technique) => technique.level === level);
  sheet.begin(clues);
  if (lowest > 0 && finishesWith(lowest - 1)) return -1;
  for (let rank = lowest; TECHNIQUES[rank]?.level === level; rank++) {
    if (rank <= EVERYTHING) {
      if (finishesWith(rank)) return rank;
      continue;
    }
    for (let count = 0; count < SUPPOSING.most && supposeOnce(picture); count++) if (sheet.isFull) return rank;
  }
  return -1;
}

export function* generate(level: string, seeded: Random): Work<Generated<Clues>> {
  const random = quickRandom(seeded);
  const side = SIDES[level] as number;
  for (;;) {
    const subject = pick(random, SUBJECTS);
    for (let tries = 0; tries < TRIES_A_SUBJECT; tries++) {
      const solution = marksOf(level === 'easy' ? drawSprite(random) : draw(subject, side, random));
      const clues = cluesFor({ rows: side, columns: side }, solution);
      const hardest = TECHNIQUES[rankAt(level, clues, solution)];
      if (hardest) return { clues, solution, hardest: hardest.name };
      yield;
    }
  }
}
