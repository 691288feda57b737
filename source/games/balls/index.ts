import { range } from '../../core/lists.ts';
import { gameEntry } from '../../ui/entry.ts';
import { type Ball, rack } from './art.ts';
import { balls } from './rules.ts';

export const ballsEntry = gameEntry({
  name: 'balls',
  title: 'Last Ball',
  hue: 'pink',
  blurb: 'Take turns. Whoever takes the last one wins.',
  rules: [
    'Two sides take turns removing balls from the pile, from one up to the take limit. Whoever takes the last ball wins, or loses if you set it so.',
    'Play a friend on one keyboard, or one of three computers. One side can always force a win; the hint shows how.',
  ],
  examples: ['', '--level two-player', '--level perfect --balls 30 --max-take 5 --last-loses --second'],
  preview: (theme) =>
    rack(
      theme,
      range(9).map((index): Ball => ({ look: index < 7 ? 'here' : 'chosen', hue: 'pink' })),
      5,
      'large',
    ),
  game: balls,
  screen: () => import('./screen.tsx'),
});
