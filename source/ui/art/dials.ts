import { itemAt } from '../../core/lists.ts';
import { type Hue, RAINBOW, type Theme } from '../theme.ts';
import { beside } from './pixels.ts';

export function letterHue(letter: string): Hue {
  return itemAt(RAINBOW, letter.charCodeAt(0) - 'A'.charCodeAt(0));
}

export function letterChip(theme: Theme, letter: string): string {
  return theme.chip(letterHue(letter))(` ${letter} `);
}

function dial(theme: Theme, letter: string | undefined, width: number): string[] {
  const margin = ' '.repeat((width - 3) / 2);
  if (letter && theme.depth > 0 && !theme.ascii) {
    const [edge, face] = [theme.fill(letterHue(letter)), theme.chip(letterHue(letter))];
    return [edge('▄'.repeat(width)), face(theme.bold(`${margin} ${letter} ${margin}`)), edge('▀'.repeat(width))];
  }
  const edge = letter ? theme.text(letterHue(letter)) : theme.muted;
  const rule = '─'.repeat(width - 2);
  return [
    edge(`╭${rule}╮`),
    `${edge('│')}${margin}${theme.bold(letter ?? ' ')}${margin}${edge('│')}`,
    edge(`╰${rule}╯`),
  ];
}

/** Three rows of dials, each an odd `width` wide. A dial without a letter is empty. */
export function dials(theme: Theme, letters: readonly (string | undefined)[], width = 3, gap = 1): string[] {
  return beside(
    letters.map((letter) => dial(theme, letter, width)),
    gap,
  );
}
