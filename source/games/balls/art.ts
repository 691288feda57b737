import { range } from '../../core/lists.ts';
import type { Hue, Theme } from '../../ui/theme.ts';

export interface Ball {
  /** The looks differ in shape, so they need no color. */
  look: 'here' | 'taken' | 'gone';
  hue: Hue;
  /** One or two characters for its middle. */
  mark?: string;
}

export interface BallSize {
  width: number;
  height: number;
}

const SMALL = { here: '●', taken: '○', gone: '·' };
const BLOCKS = ' ▄▀█';

/** How far a pixel's middle is from the middle of the ball, where 1 is its edge. */
function distanceOf(x: number, y: number, { width, height }: BallSize, inset = 0): number {
  return Math.hypot((x + 0.5 - width / 2) / (width / 2 - inset), (y + 0.5 - height) / (height - inset));
}

function hueAt(x: number, y: number, { look, hue }: Ball, size: BallSize): Hue | undefined {
  if (look === 'gone' || distanceOf(x, y, size) > 1) return undefined;
  if (look === 'taken') return distanceOf(x, y, size, 1) > 1 ? hue : undefined;
  const shines = size.height > 2 && Math.hypot(x + 0.5 - size.width * 0.33, y + 0.5 - size.height * 0.5) < size.width / 12;
  return shines ? 'snow' : hue;
}

export function drawBall(theme: Theme, ball: Ball, size: BallSize): string[] {
  const { look, hue } = ball;
  const paintMark = look === 'here' ? theme.badge(hue) : theme.text(hue);
  if (size.width === 1) return [ball.mark ? paintMark(ball.mark.slice(-1)) : theme.text(hue)(SMALL[look])];

  const mark = ball.mark ?? (look === 'gone' ? SMALL.gone : '');
  const [markRow, markColumn] = [(size.height - 1) >> 1, (size.width - mark.length) >> 1];
  const cell = (x: number, row: number): string => {
    const character = row === markRow && mark[x - markColumn];
    if (character) return paintMark(theme.bold(character));
    const [top, bottom] = [hueAt(x, 2 * row, ball, size), hueAt(x, 2 * row + 1, ball, size)];
    // In ASCII a pixel is a whole cell, which would lose the round outline.
    return theme.ascii ? theme.text(hue)(BLOCKS.charAt((top ? 2 : 0) + (bottom ? 1 : 0))) : theme.pixel(top, bottom);
  };
  return range(size.height).map((row) =>
    range(size.width)
      .map((x) => cell(x, row))
      .join(''),
  );
}
