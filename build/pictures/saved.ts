import fs from 'node:fs';
import { createRequire } from 'node:module';
import { serialize } from 'node:v8';
import { range } from '../../source/core/lists.ts';
import { SIDES } from '../../source/puzzles/nonogram/levels.ts';
import { HUES } from '../../source/ui/palettes.ts';
import type { Saved } from '../runtime/gallery.ts';
import { countAt, drawingAt } from './gallery.ts';
import { SETS } from './icons.ts';

/** Every drawing. runtime/gallery.ts reads this back. */
export function savedGallery(): Buffer {
  const saved: Saved = {};
  for (const level of Object.keys(SIDES)) {
    saved[level] = range(countAt(level)).map((index) => {
      const { hues, ...rest } = drawingAt(level, index);
      const letters = hues.map((hue) => (hue ? HUES.indexOf(hue).toString(36) : ' '));
      return JSON.stringify({ ...rest, hues: letters.join('') });
    });
  }
  return serialize(saved);
}

/** The icon packages name their authors and licenses, but hold no license's text. That is kept beside this file. */
export function iconNotices(): string[] {
  const require = createRequire(import.meta.url);
  return Object.entries(SETS).map(([set, name]) => {
    const [{ version }, info] = [require(`${name}/package.json`), require(`${name}/info.json`)];
    const terms = fs.readFileSync(new URL(`${set}-license.txt`, import.meta.url), 'utf8').trim();
    const credit = `${info.name}, by ${info.author.name} (${info.author.url}).`;
    const changes = 'The nonogram pictures are these icons, tilted, recolored and reduced to a grid.';
    return `${name} ${version} (${info.license.spdx})\n\n${credit}\n${changes}\n\n${terms}\n`;
  });
}
