// Pearls, and numbers on discs. A disc of the terminal's own color is a ring, so black looks black on any background.
import type { Hue } from '../../ui/theme.ts';
import type { Cell } from '../figure.ts';
import { hasTints, type Sight } from './sight.ts';

const LARGE = { solid: ['▗▟█▙▖', '█████', '▝▜█▛▘'], ring: ['▗▞▀▚▖', '▌   ▐', '▝▚▄▞▘'] };

/**
 * Its lines, as painted characters. Where the background is not known to be dark or light, a pearl is its letter.
 * A number's disc may fill its cell, so it takes the color that the cell is `lit` in.
 */
export function discOf({ theme, tile, emphasis }: Sight, { disc, number }: Cell, lit?: Hue): string[][] {
  const isLight = theme.background === 'light';
  const hue = emphasis.hint === 'reason' && !lit ? 'gray' : isLight ? 'coal' : 'snow';
  const isPlain = !hasTints(theme) || theme.ascii;
  if (number !== undefined) {
    const text = hasTints(theme) ? String(number).padStart(2).padEnd(3) : String(number);
    return [[...text].map((character) => theme.chip(lit ?? (hasTints(theme) ? hue : 'snow'))(theme.bold(character)))];
  }
  if (isPlain) return [[theme.bold(disc === 'black' ? 'B' : 'W')]];
  const isSolid = (disc === 'black') === isLight;
  const lines = tile.height >= 3 ? LARGE[isSolid ? 'solid' : 'ring'] : [isSolid ? '●' : '○'];
  return lines.map((line) => [...line].map((character) => theme.bold(theme.fill(hue)(character))));
}
