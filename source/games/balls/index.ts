import { range } from '../../core/lists.ts';
import { gameEntry } from '../../ui/entry.ts';
import type { Ball } from './art.ts';
import { drawRack, rackFor } from './rack.ts';
import { rules } from './rules.ts';

const PREVIEW_BALLS = range(8).map(
  (place): Ball => (place < 2 ? { look: 'taken', hue: 'teal' } : { look: 'here', hue: place < 7 ? 'pink' : 'gold' }),
);

export const entry = gameEntry({
  rules,
  solver: async () => (await import('./solver.ts')).solver,
  screen: () => import('./screen.tsx'),
  about: [
    'Two sides take turns removing balls from the pile, from one up to the take limit. Whoever takes the last ball wins, or loses if you set it so.',
    'With several piles the game is Nim: take any number of balls, all from one pile.',
    'Play a friend on one keyboard, or one of three computers. One side can always force a win. A hint first nudges, and only then shows how.',
  ],
  examples: [
    '',
    '--level two-player',
    '--piles 3,4,5',
    '--level perfect --balls 30 --max-take 5 --last-loses --second',
  ],
  preview: (theme) => drawRack(theme, rackFor([PREVIEW_BALLS.length], { columns: 30, rows: 8 }), [PREVIEW_BALLS]),
});
