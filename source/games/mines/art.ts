import type { Hue, Paint, Theme } from '../../ui/theme.ts';

const NUMBER_HUES: readonly Hue[] = ['gray', 'blue', 'green', 'red', 'violet', 'orange', 'teal', 'pink', 'gray'];
export const [FLAG, MINE] = ['⚑', '✸'];

export function numberInk(number: number, theme: Theme): Paint {
  return (text) => theme.bold(theme.text(NUMBER_HUES[number] as Hue)(text));
}

/** Where there are no tints to set hidden cells apart, they are shaded. */
export function hiddenFace(theme: Theme): { glyph: string; fill: string } {
  return theme.depth < 8 ? { glyph: '░', fill: '░' } : { glyph: '·', fill: ' ' };
}

/** Hidden cells are checkered where no lines part them. */
export function hiddenGround(isOdd: boolean, theme: Theme): Paint {
  return theme.tint('gray', isOdd ? 'strong' : 'soft');
}
