import type { Preference } from './core/records.ts';
import { LOCK_WARNINGS } from './games/crack/preferences.ts';
import { CROSSING } from './games/stars/crossing.ts';
import { GENERATOR } from './tools/code/preference.ts';
import type { Entry } from './ui/entry.ts';
import type { Hue } from './ui/palettes.ts';

export type Group = 'Puzzles' | 'Games' | 'Tools' | 'You';
type Load = () => Promise<{ entry: Entry }>;

export interface Listing {
  name: string;
  title: string;
  /** Opens it from the menu. */
  key: string;
  hue: Hue;
  blurb: string;
  group: Group;
  load(): Promise<Entry>;
}

/** An entry's own settings end its line, so that showing them loads no entry. */
type Line = [name: string, title: string, key: string, hue: Hue, blurb: string, load: Load, settings?: Preference[]];

function page(name: 'today' | 'history' | 'stats' | 'settings'): Load {
  return async () => ({ entry: (await import('./play/pages.ts'))[name] });
}

// biome-ignore format: one line for each entry
const LINES: Readonly<Record<Group, readonly Line[]>> = {
  Puzzles: [
    ['sudoku', 'Sudoku', 's', 'blue', 'One to nine, with every step explained.', () => import('./games/sudoku/index.ts')],
    ['greater', 'Greater Than', 'g', 'teal', 'Fill the square so that every sign is true.', () => import('./games/greater/index.ts')],
    ['stars', 'Star Battle', 'r', 'gold', 'A star in each row, column and region.', () => import('./games/stars/index.ts'), [CROSSING]],
    ['nonogram', 'Nonogram', 'n', 'teal', 'Fill in the runs, and a picture appears.', () => import('./games/nonogram/index.ts')],
    ['mines', 'Mines', 'm', 'orange', 'Clear the field. It never takes a guess.', () => import('./games/mines/index.ts')],
  ],
  Games: [
    ['crack', 'Crack the Lock', '1', 'gold', 'Deduce a hidden code from exact and near.', () => import('./games/crack/index.ts'), [LOCK_WARNINGS]],
    ['daily', 'Daily Lock', '2', 'orange', 'One lock a day, the same for everyone.', () => import('./games/daily/index.ts')],
    ['guess', 'Guess the Number', '3', 'teal', 'Too high or too low? Close in on the secret.', () => import('./games/guess/index.ts')],
    ['balls', 'Last Ball', '4', 'pink', 'Take turns. Whoever takes the last one wins.', () => import('./games/balls/index.ts')],
    ['roulette', 'Roulette', '5', 'red', 'Play money, a real wheel and the exact odds.', () => import('./games/roulette/index.ts')],
  ],
  Tools: [
    ['code', 'Code Maker', '6', 'green', 'Turn a seed into a lock code and a compliment.', () => import('./tools/code/index.ts'), [GENERATOR]],
    ['password', 'Password Check', '7', 'blue', 'Three classic rules, and how guessable it is.', () => import('./tools/password/index.ts')],
    ['compare', 'Two Numbers', '8', 'orange', 'Which is larger? Exact to 1,000 digits.', () => import('./tools/compare/index.ts')],
    ['estimate', 'Guess Estimator', '9', 'teal', 'How many guesses does halving need?', () => import('./tools/estimate/index.ts')],
    ['shapes', 'Star Shapes', '0', 'gold', 'Two nested loops, from a line to a heart.', () => import('./tools/shapes/index.ts')],
    ['colors', 'Color Lab', 'a', 'violet', 'See, choose and understand ANSI color codes.', () => import('./tools/colors/index.ts')],
    ['check', 'Program Check', 'x', 'teal', 'Run your program; learn which rule it breaks.', () => import('./tools/check/index.ts')],
  ],
  You: [
    ['today', 'Today', 't', 'orange', "The day's puzzles, your streak and the calendar.", page('today')],
    ['history', 'History', 'y', 'teal', 'Every finished game, with its review.', page('history')],
    ['stats', 'Stats', 'b', 'green', 'Wins, bests and trends, level by level.', page('stats')],
    ['settings', 'Settings', 'c', 'blue', 'Your name, the colors, the mouse and more.', page('settings')],
  ],
};

/** Everything in the arcade, in menu order. The menu, the commands, the help and the stats all come from this list. */
export const CATALOG: readonly Listing[] = Object.entries(LINES).flatMap(([group, lines]) =>
  lines.map(([name, title, key, hue, blurb, load]) => {
    return { name, title, key, hue, blurb, group: group as Group, load: async () => (await load()).entry };
  }),
);

export const PREFERENCES: readonly Preference[] = Object.values(LINES)
  .flat()
  .flatMap((line) => line[6] ?? []);

export const GAMES = CATALOG.filter(({ group }) => group === 'Puzzles' || group === 'Games');

/** The lock's daily has a listing, and so a record, of its own. */
export const DAILY_LOCK = 'daily';

export const DAILIES = [
  ...GAMES.filter(({ name }) => name === DAILY_LOCK),
  ...GAMES.filter(({ group }) => group === 'Puzzles'),
];

export function listingNamed(name: string | undefined): Listing | undefined {
  return CATALOG.find((listing) => listing.name === name);
}

/** Where a game's daily is played, if it has one. */
export function dailyOf({ name }: Listing): Listing | undefined {
  return DAILIES.find((daily) => daily.name === (name === 'crack' ? DAILY_LOCK : name));
}
