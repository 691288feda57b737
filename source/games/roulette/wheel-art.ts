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
  const angle = ((ball ?? 0) / pockets.length) * turn;
  const [ballX, ballY] = [Math.sin(angle) * (radius - 3), -Math.cos(angle) * (radius - 3)];
  const lit = isLit(hub);
  const [hubLeft, hubTop] = [(size - (hub.length * 4 - 1)) >> 1, (size - 5) >> 1];
  return pixels(theme, size, size, (column, row) => {
    const [x, y] = [column + 0.5 - radius, row + 0.5 - radius];
    const distance = Math.hypot(x, y);
    if (distance > radius) return undefined;
    if (ball !== undefined && Math.hypot(x - Math.round(ballX), y - Math.round(ballY)) < 1) return 'snow';
    if (distance > radius - 1.3) return 'wood';
    if (distance > radius - 4.6)
      return pocketHue(itemAt(pockets, Math.round((Math.atan2(x, -y) / turn) * pockets.length)));
    if (hub) return lit(column - hubLeft, row - hubTop) ? 'snow' : 'felt';
    return distance < radius / 3 && Math.min(Math.abs(x), Math.abs(y)) < 1 ? 'gold' : 'felt';
  });
}

/** The stretch of the wheel around the ball, unrolled so that its numbers can be read. */
export function wheelStrip(theme: Theme, pockets: readonly string[], ball: number | undefined, each: number): string {
  return range(2 * each + 1, -each)
    .map((offset) => {
      const pocket = itemAt(pockets, Math.round(ball ?? 0) + offset);
      return offset === 0 && ball !== undefined
        ? theme.badge('snow')(theme.bold(`[${pocket.padStart(2)}]`))
        : pocketChip(theme, pocket);
    })
    .join('');
}
