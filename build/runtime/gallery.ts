// The bundle's #nonogram-gallery: the one in build/pictures/gallery.ts, from the drawings that the build saved.
import fs from 'node:fs';
import path from 'node:path';
import { deserialize } from 'node:v8';
import type { Drawing } from '../../source/puzzles/nonogram/pictures/drawing.ts';
import { HUES } from '../../source/ui/palettes.ts';

/** For each level, its drawings as JSON, so that a deal parses only its own. Their hues are one letter each. */
export type Saved = Record<string, string[]>;

let saved: Saved | undefined;

function savedAt(level: string): string[] {
  saved ??= deserialize(fs.readFileSync(path.join(__dirname, 'pictures.bin'))) as Saved;
  return saved[level] as string[];
}

export function countAt(level: string): number {
  return savedAt(level).length;
}

export function drawingAt(level: string, index: number): Drawing {
  const { hues, ...rest } = JSON.parse(savedAt(level)[index] as string);
  return { ...rest, hues: Array.from(hues as string, (letter) => HUES[Number.parseInt(letter, 36)]) };
}
