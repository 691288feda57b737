import { range } from '../../core/lists.ts';
import { isLit } from '../../ui/art/lettering.ts';
import type { Hue, Theme } from '../../ui/theme.ts';

export interface Ball {
  /** The looks differ in shape, so they need no color. */
  look: 'here' | 'taken' | 'gone';
  hue: Hue;
  starred?: boolean;
  /** How many a click on it would take. */
  count?: number;
}

export interface BallSize {
  width: number;
  height: number;
}

const SMALL = { here: '●', taken: '○', gone: '·' };
const SHORTEST_WITH_COUNT = 3;
const SHORTEST_WITH_LARGE_MARK = 6;
const STAR = ['   #   ', '  ###  ', '#######', ' ##### ', ' ## ## ', ' #   # '];
const BLOCKS = ' ▄▀█';

/** How far a pixel's middle is from the middle of the ball, where 1 is its edge. */
function distanceOf(x: number, y: number, { width, height }: BallSize, inset = 0): number {
  return Math.hypot((x + 0.5 - width / 2) / (width / 2 - inset), (y + 0.5 - height) / (height - inset));
}

/** A star to stand where a large digit would, which is three pixels wide. */
function isInStar(x: number, y: number): boolean {
  return STAR[y + 1]?.[x + 2] === '#';
}

function hueAt(x: number, y: number, { look, hue }: Ball, size: BallSize): Hue | undefined {
  if (distanceOf(x, y, size) > 1) return undefined;
  if (look === 'taken') return distanceOf(x, y, size, 1) > 1 ? hue : undefined;
  const fromShine = Math.hypot(x + 0.5 - size.width * 0.28, y + 0.5 - size.height * 0.48);
  return size.height > 3 && fromShine < size.width / 12 ? 'snow' : hue;
}

export function drawBall(theme: Theme, ball: Ball, size: BallSize): string[] {
  const { look, hue, starred, count } = ball;
  const { width, height } = size;
  const mark = starred ? '★' : count && height >= SHORTEST_WITH_COUNT ? String(count) : '';
  if (width === 1) return [theme.text(hue)(mark || SMALL[look])];

  const hasLargeMark = height >= SHORTEST_WITH_LARGE_MARK && !theme.ascii;
  const lit = starred ? isInStar : isLit(mark);
  const pixelAt = (x: number, y: number): Hue | undefined => {
    if (!hasLargeMark || !lit(x - ((width - 3) >> 1), y - height + 2)) return hueAt(x, y, ball, size);
    return look === 'here' ? 'coal' : hue;
  };
  const cell = (x: number, row: number): string => {
    if (look === 'gone') return distanceOf(x, 2 * row + 0.5, size) < 0.9 ? '·' : ' ';
    if (mark && !hasLargeMark && row === (height - 1) >> 1 && x === (width - 1) >> 1) {
      return (look === 'here' ? theme.badge(hue) : theme.text(hue))(theme.bold(mark));
    }
    const [top, bottom] = [pixelAt(x, 2 * row), pixelAt(x, 2 * row + 1)];
    // In ASCII a pixel is a whole cell, which would lose the round outline.
    return theme.ascii ? theme.text(hue)(BLOCKS.charAt((top ? 2 : 0) + (bottom ? 1 : 0))) : theme.pixel(top, bottom);
  };
  return range(height).map((row) => {
    const line = range(width)
      .map((x) => cell(x, row))
      .join('');
    return look === 'gone' ? theme.text(hue)(line) : line;
  });
}
