// subjects.tsv: a line for each icon, with its name and its pose at each level. Seeds depend on all of it.
import fs from 'node:fs';
import { tsvParse } from 'd3-dsv';
import type { Pose } from './draw.ts';

export const LIST = new URL('subjects.tsv', import.meta.url);
/** In place of a pose: the icon is not dealt at that level, or its pose is yet to be chosen. */
export const [UNUSED, WANTED] = ['-', '?'];

/** Each level's name is a key too. */
export type Subject = Record<string, string> & { icon: string; name: string };

export function readSubjects(): Subject[] {
  return tsvParse(fs.readFileSync(LIST, 'utf8')) as unknown as Subject[];
}

export function writePose({ style, tilt, width, height, toggles }: Pose): string {
  return [style, tilt, width, height, ...toggles].join(' ');
}

export function readPose(text: string): Pose {
  const [style, ...numbers] = text.split(' ');
  const [tilt = 0, width = 0, height = 0, ...toggles] = numbers.map(Number);
  return { style: style as Pose['style'], tilt, width, height, toggles };
}
