import { dials, letterHue } from '../../ui/art/dials.ts';
import { giant } from '../../ui/art/lettering.ts';
import { beside } from '../../ui/art/pixels.ts';
import type { Size } from '../../ui/context.ts';
import { centered } from '../../ui/measure.ts';
import type { Theme } from '../../ui/theme.ts';
import { complimentFor } from './compliment.ts';

/** A code over its compliment. */
export function codePicture(code: string, theme: Theme, { columns }: Size): string[] {
  const words = complimentFor(code).split(' ');
  const width = Math.min(14, Math.floor(columns / code.length));
  if (width < 12) return ['', ...dials(theme, [...code]), '', words.slice(0, 3).join(' '), words.slice(3).join(' ')];
  const letters = Array.from(code, (letter, index) => {
    const hue = letterHue(letter);
    return [...giant(theme, letter, 1, hue), '', theme.text(hue)(words[index] ?? '')].map((line) =>
      centered(line, width),
    );
  });
  return beside(letters, 0);
}
