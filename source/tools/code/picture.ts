import { dials, letterHue } from '../../ui/art/dials.ts';
import { giant } from '../../ui/art/lettering.ts';
import { beside } from '../../ui/art/pixels.ts';
import type { Size } from '../../ui/context.ts';
import type { Theme } from '../../ui/theme.ts';
import { complimentFor } from './compliment.ts';

/** The columns of a giant letter. */
const LETTER = 10;

/** A code over its compliment. */
export function codePicture(code: string, theme: Theme, { columns }: Size): string[] {
  const words = complimentFor(code).split(' ');
  const gap = Math.min(4, Math.floor(columns / code.length) - LETTER);
  if (gap < 3) return ['', ...dials(theme, [...code]), '', words.slice(0, 3).join(' '), words.slice(3).join(' ')];
  const letters = Array.from(code, (letter, index) => {
    const hue = letterHue(letter);
    const word = words[index] ?? '';
    const label = word.padStart((LETTER + word.length) >> 1).padEnd(LETTER);
    return [...giant(theme, letter, 1, hue), ' '.repeat(LETTER), theme.text(hue)(label)];
  });
  return beside(letters, gap);
}
