// #nonogram-gallery for code that runs from source. It draws each picture when asked, and the build saves them all.
import { remembered } from '../../source/core/remembered.ts';
import { SIDES } from '../../source/puzzles/nonogram/levels.ts';
import type { Drawing } from '../../source/puzzles/nonogram/pictures/drawing.ts';
import { draw } from './draw.ts';
import { readPose, readSubjects, type Subject, UNUSED } from './subjects.ts';

const subjectsAt = remembered((level: string) => readSubjects().filter((subject) => subject[level] !== UNUSED));

export function countAt(level: string): number {
  return subjectsAt(level).length;
}

export function drawingAt(level: string, index: number): Drawing {
  const { name, icon, [level]: pose } = subjectsAt(level)[index] as Subject;
  return draw(name, icon, SIDES[level] as number, readPose(pose as string)) as Drawing;
}
