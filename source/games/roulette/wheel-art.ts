import { itemAt, range } from '../../core/lists.ts';
import { isLit } from '../../ui/art/lettering.ts';
import { pixels } from '../../ui/art/pixels.ts';
import type { Hue, Theme } from '../../ui/theme.ts';
import { colorOf } from './wheels.ts';

const POCKET_HUES = { red: 'ruby', black: 'coal', green: 'green' } as const;

export function pocketHue(pocket: string): Hue {
  return POCKET_HUES[colorOf(pocket)];
}

export function pocketChip(theme: Theme, pocket: string): string {
  return theme.chip(pocketHue(pocket))(` ${pocket.padStart(2)} `);
}

/** The wheel from above, `size` pixels across, with the ball at a position counted in pockets from the top. */
export function wheelPicture(
  theme: Theme,
  pockets: readonly string[],
  size: number,
  ball: number | undefined,
  hub: string,
): string[] {
  const radius = size / 2;
  const turn = 2 * Math.PI;
  const [rim, cone] = [radius - Math.max(1.1, radius / 10), radius * (size > 24 ? 0.6 : 0.52)];
  const angle = ((ball ?? 0) / pockets.length) * turn;
  const [ballX, ballY] = [(Math.sin(angle) * (rim + cone)) / 2, (-Math.cos(angle) * (rim + cone)) / 2];
  const lit = isLit(hub);
  const zoom = Math.max(1, Math.floor(size / 16));
  const [hubLeft, hubTop] = [(size - zoom * (hub.length * 4 - 1)) >> 1, (size - zoom * 5) >> 1];
  return pixels(theme, size, size, (column, row) => {
    const [x, y] = [column + 0.5 - radius, row + 0.5 - radius];
    const distance = Math.hypot(x, y);
    if (distance > radius) return undefined;
    if (ball !== undefined && Math.hypot(x - Math.round(ballX), y - Math.round(ballY)) < 0.9 * zoom) return 'snow';
    if (distance > rim) return 'wood';
    if (distance > cone) return pocketHue(itemAt(pockets, Math.round((Math.atan2(x, -y) / turn) * pockets.length)));
    if (hub) return lit(Math.floor((column - hubLeft) / zoom), Math.floor((row - hubTop) / zoom)) ? 'snow' : 'felt';
    return distance < radius / 3 && Math.min(Math.abs(x), Math.abs(y)) < 1 ? 'gold' : 'felt';
  });
}

/** The stretch of the wheel around the ball, unrolled so that its numbers can be read. */
export function wheelStrip(theme: Theme, pockets: readonly string[], ball: number | undefined, each: number): string {
  return range(2 * each + 1, -each)
    .map((offset) => {
      const pocket = itemAt(pockets, Math.round(ball ?? 0) + offset);
      return offset === 0 && ball !== undefined
        ? theme.badge(pocketHue(pocket))(theme.bold(`[${pocket.padStart(2)}]`))
        : pocketChip(theme, pocket);
    })
    .join('');
}
