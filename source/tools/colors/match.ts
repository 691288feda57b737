import { BLACK, type Color, exact, type Palette, rgbOf } from './palette.ts';
import { AA, contrastOf, nearest16, nearest256, nearestPassing, type Vision, visionsOf } from './perception.ts';

export interface Judged {
  color: Color;
  contrast: number;
}

/** What to use in a terminal with so many colors. */
interface Suggestion extends Judged {
  label: string;
  /** Where the nearest color fails AA, the nearest that passes, if one does. */
  passing?: Judged;
}

export interface Match {
  background: Color;
  /** In true color, in 256 colors and in 16. */
  suggestions: [Suggestion, Suggestion, Suggestion];
  visions: Vision[];
}

export function matchOf(color: Color, on: Color | undefined, palette: Palette): Match {
  const background = on ?? palette.background ?? BLACK;
  const judged = (choice: Color): Judged => ({ color: choice, contrast: contrastOf(choice, background, palette) });
  const suggest = (label: string, nearest: Color, colors: 'any' | 256 | 16): Suggestion => {
    const passing = judged(nearest).contrast < AA && nearestPassing(color, background, palette, colors);
    return { label, ...judged(nearest), passing: passing ? judged(passing) : undefined };
  };
  return {
    background,
    suggestions: [
      suggest('true color', exact(rgbOf(color, palette)), 'any'),
      suggest('nearest of 256', nearest256(color, palette), 256),
      suggest('nearest of 16', nearest16(color, palette), 16),
    ],
    visions: visionsOf(color, background, palette),
  };
}
