import type { Preference } from './core/records.ts';
import { LOCK_WARNINGS } from './games/crack/preferences.ts';
import { PENCIL_MARKS } from './puzzles/kit/preferences.ts';
import { LOOP_CROSSING } from './puzzles/loop/crossing.ts';
import { CROSSING } from './puzzles/stars/crossing.ts';
import { GENERATOR } from './tools/code/preference.ts';
import type { Entry } from './ui/entry.ts';
import type { Hue } from './ui/palettes.ts';

/** What an entry is. `Puzzles` are the logic puzzles, and `You` the player's own pages. */
type Group = 'Puzzles' | 'Games' | 'Tools' | 'You';
/** Where an entry stands in the menu. */
export type Section = 'exercises' | Family | 'more' | 'you';
export type Family = keyof typeof FAMILY_KEYS;
type Load = () => Promise<{ entry: Entry }>;

/** A puzzle's key is its family's and one more letter, unless it has a letter to itself. */
export const FAMILY_KEYS = { digits: 'd', marks: 'a', lines: 'i' } as const;

export const SECTION_TITLES: Readonly<Record<Section, string>> = {
  exercises: 'The nine exercises',
  more: 'More',
  digits: 'Digits',
  marks: 'Marks',
  lines: 'Lines',
  you: 'You',
};

export interface Listing {
  name: string;
  title: string;
  /** The one or two keys that open it from the menu. With none, it is only a command. */
  key: string;
  hue: Hue;
  blurb: string;
  group: Group;
  section: Section;
  /** Other names that people know it by. */
  aliases: readonly string[];
  /** Its own settings are listed here, so that showing them loads no entry. */
  settings: readonly Preference[];
  /** For each level at which it has a daily, about how many minutes that takes a regular solver. */
  minutes?: Readonly<Record<string, number>>;
  /** The date from which a puzzle is in the day's set. One that a later release adds needs it, or past sets would change. */
  since?: string;
  /** Makes it an alias: `NAME` means `GAME --daily`. It deals nothing but dailies, which are stored and counted as `NAME`. */
  dailyAliasOf?: string;
  /** For the strip of the day's set, where the title is too long. */
  shortTitle?: string;
  load(): Promise<Entry>;
}

type Line = Omit<Listing, 'section'>;
type Extras = Partial<Pick<Listing, 'aliases' | 'settings' | 'minutes' | 'since' | 'dailyAliasOf' | 'shortTitle'>>;

function lineIn(group: Group) {
  return (name: string, title: string, key: string, hue: Hue, blurb: string, load: Load, extras?: Extras): Line => {
    const { aliases = [], settings = [], ...rest } = extras ?? {};
    return { name, title, key, hue, blurb, group, aliases, settings, ...rest, load: async () => (await load()).entry };
  };
}

const [puzzle, game, tool, page] = [lineIn('Puzzles'), lineIn('Games'), lineIn('Tools'), lineIn('You')];

function fromPages(name: 'today' | 'train' | 'history' | 'stats' | 'settings' | 'print'): Load {
  return async () => ({ entry: (await import('./play/pages.ts'))[name] });
}

export const LEVELS: readonly string[] = ['easy', 'normal', 'hard', 'expert'];

/** Minutes for each of a puzzle's levels, from `easy`. The rota fits the day's set to them, so a release fixes them. */
function takes(...minutes: number[]): Listing['minutes'] {
  return Object.fromEntries(minutes.map((count, level) => [LEVELS[level], count]));
}

/** It leads to the game of whatever puzzle it is given. */
export const OPEN = 'open';

// biome-ignore format: one line for each entry
const LINES: Readonly<Record<Section, readonly Line[]>> = {
  exercises: [
    tool('colors', 'Color Lab', '1', 'violet', 'See, choose and understand ANSI color codes.', () => import('./tools/colors/index.ts')),
    tool('shapes', 'Star Shapes', '2', 'gold', 'Two nested loops, from a line to a heart.', () => import('./tools/shapes/index.ts')),
    game('guess', 'Guess the Number', '3', 'teal', 'Too high or too low? Close in on the secret.', () => import('./games/guess/index.ts')),
    game('balls', 'Last Ball', '4', 'pink', 'Take turns. Whoever takes the last one wins.', () => import('./games/balls/index.ts'), { aliases: ['Nim'] }),
    game('roulette', 'Roulette', '5', 'red', 'Play money, a real wheel and the exact odds.', () => import('./games/roulette/index.ts')),
    tool('code', 'Code Maker', '6', 'green', 'Turn a seed into a lock code and a compliment.', () => import('./tools/code/index.ts'), { settings: [GENERATOR] }),
    tool('password', 'Password Check', '7', 'blue', 'Three classic rules, and how guessable it is.', () => import('./tools/password/index.ts')),
    tool('compare', 'Two Numbers', '8', 'orange', 'Which is larger? Exact to 1,000 digits.', () => import('./tools/compare/index.ts'), { aliases: ['twonums'] }),
    tool('estimate', 'Guess Estimator', '9', 'teal', 'How many guesses does halving need?', () => import('./tools/estimate/index.ts')),
  ],
  more: [
    page('exercises', 'Exercises', 'e', 'green', 'The nine as tasks to write yourself.', () => import('./exercises/index.ts')),
    tool('check', 'Program Check', 'x', 'teal', 'Run your program; learn which rule it breaks.', () => import('./tools/check/index.ts')),
    game('crack', 'Crack the Lock', '0', 'gold', 'Deduce a hidden code from exact and near.', () => import('./games/crack/index.ts'), { aliases: ['Mastermind', 'Bulls and Cows'], settings: [LOCK_WARNINGS] }),
    game('daily', 'Daily Lock', '', 'orange', 'One lock a day, the same for everyone.', async () => ({ entry: (await import('./games/crack/index.ts')).daily }), { dailyAliasOf: 'crack', shortTitle: 'Lock', minutes: { normal: 3 } }),
    page(OPEN, 'Open', '', 'teal', 'Play a link, a file or a paste, of any kind.', () => import('./play/open-page.ts')),
    tool('print', 'Print', '', 'blue', 'A booklet of puzzles and solutions, as a PDF.', fromPages('print')),
  ],
  digits: [
    puzzle('sudoku', 'Sudoku', 's', 'blue', 'One to nine, with every step explained.', () => import('./puzzles/sudoku/index.ts'), { minutes: takes(4, 7, 10, 20), aliases: ['Solo'], settings: [PENCIL_MARKS] }),
    puzzle('greater', 'Greater Than', 'g', 'teal', 'Fill the square so that every sign is true.', () => import('./puzzles/greater/index.ts'), { minutes: takes(1, 3, 7, 14), aliases: ['Futoshiki', 'Unequal'] }),
    puzzle('calcudoku', 'Calcudoku', 'dc', 'violet', 'Make each cage come to its number.', () => import('./puzzles/calcudoku/index.ts'), { minutes: takes(1, 4, 9, 18), aliases: ['KenKen', 'Keen', 'Mathdoku'] }),
    puzzle('killer', 'Killer Sudoku', 'dk', 'blue', 'Sudoku with sums in place of givens.', () => import('./puzzles/killer/index.ts'), { minutes: takes(9, 15, 25, 40), aliases: ['Sumdoku'] }),
    puzzle('towers', 'Skyscrapers', 'dt', 'teal', 'Build a skyline to match the view from each side.', () => import('./puzzles/towers/index.ts'), { minutes: takes(1, 4, 10, 22), aliases: ['Buildings'] }),
  ],
  marks: [
    puzzle('stars', 'Star Battle', 'r', 'gold', 'A star in each row, column and region.', () => import('./puzzles/stars/index.ts'), { minutes: takes(1, 3, 5, 14), aliases: ['Queens', 'Two Not Touch'], settings: [CROSSING] }),
    puzzle('nonogram', 'Nonogram', 'n', 'teal', 'Fill in the runs, and a picture appears.', () => import('./puzzles/nonogram/index.ts'), { minutes: takes(1, 4, 10, 25), aliases: ['Picross', 'Griddlers', 'Hanjie', 'Pattern'] }),
    puzzle('mines', 'Mines', 'm', 'orange', 'Clear the field. It never takes a guess.', () => import('./puzzles/mines/index.ts'), { minutes: takes(1, 3, 8), aliases: ['Minesweeper'] }),
    puzzle('suns', 'Sun and Moon', 'as', 'orange', 'Half suns, half moons, never three in a row.', () => import('./puzzles/suns/index.ts'), { minutes: takes(1, 3, 6, 12), aliases: ['Tango', 'Binairo', 'Unruly'] }),
    puzzle('lights', 'Light Up', 'al', 'violet', 'Light every cell, and let no bulb see another.', () => import('./puzzles/lights/index.ts'), { minutes: takes(1, 3, 7, 14), aliases: ['Akari'] }),
    puzzle('tents', 'Tents', 'at', 'orange', 'Pitch a tent beside every tree.', () => import('./puzzles/tents/index.ts'), { minutes: takes(1, 3, 6, 15), aliases: ['Tents and Trees'] }),
    puzzle('hitori', 'Hitori', 'ah', 'violet', 'Shade the repeats, and keep the rest joined.', () => import('./puzzles/hitori/index.ts'), { minutes: takes(1, 4, 8, 14), aliases: ['Singles'] }),
  ],
  lines: [
    puzzle('loop', 'Slitherlink', 'il', 'orange', 'One loop, and numbers that count its sides.', () => import('./puzzles/loop/index.ts'), { minutes: takes(1, 4, 10, 16), aliases: ['Loopy', 'Fences', 'Loop the Loop'], settings: [LOOP_CROSSING] }),
    puzzle('pearls', 'Masyu', 'im', 'teal', 'One loop, through black and white pearls.', () => import('./puzzles/pearls/index.ts'), { minutes: takes(1, 3, 6, 12), aliases: ['Pearl'] }),
    puzzle('bridges', 'Bridges', 'ib', 'violet', 'Join the islands, by one bridge or two.', () => import('./puzzles/bridges/index.ts'), { minutes: takes(1, 3, 7, 13), aliases: ['Hashi', 'Hashiwokakero'] }),
    puzzle('trail', 'Trail', 'it', 'blue', 'One path through every cell, number by number.', () => import('./puzzles/trail/index.ts'), { minutes: takes(1, 1, 2, 4), aliases: ['Zip'] }),
    puzzle('shikaku', 'Shikaku', 'ik', 'teal', 'Cut the grid into boxes, each the size of its number.', () => import('./puzzles/shikaku/index.ts'), { minutes: takes(1, 2, 5, 8), aliases: ['Rectangles', 'Rect'] }),
  ],
  you: [
    page('today', 'Today', 't', 'orange', "The day's puzzles, your streak and the calendar.", fromPages('today')),
    page('train', 'Train', 'p', 'pink', 'Drill any technique, and practice what is due.', fromPages('train')),
    page('history', 'History', 'y', 'teal', 'Every finished game, with its review.', fromPages('history')),
    page('stats', 'Stats', 'b', 'green', 'Wins, bests and trends, level by level.', fromPages('stats')),
    page('settings', 'Settings', 'c', 'blue', 'Your name, the colors, the mouse and more.', fromPages('settings')),
  ],
};

/** Everything in the arcade, in menu order. The menu, the commands, the help and the stats all come from this list. */
export const CATALOG: readonly Listing[] = Object.entries(LINES).flatMap(([section, lines]) =>
  lines.map((line) => ({ ...line, section: section as Section })),
);

export const MENU = CATALOG.filter(({ key }) => key);

export const EXERCISES = CATALOG.filter(({ section }) => section === 'exercises');

export const PUZZLES = CATALOG.filter(({ group }) => group === 'Puzzles');

/** All that is played and recorded: the logic puzzles, the lock, and then the games among the nine. */
export const GAMES = [
  ...PUZZLES,
  ...['more', 'exercises'].flatMap((within) =>
    CATALOG.filter(({ group, section }) => group === 'Games' && section === within),
  ),
];

export const PREFERENCES: readonly Preference[] = [...new Set([...GAMES, ...CATALOG])].flatMap(
  ({ settings }) => settings,
);

export function listingNamed(name: string | undefined): Listing | undefined {
  return CATALOG.find((listing) => listing.name === name);
}

/** A name without its letter case and spacing, or the prefix that Debian gives Tatham's programs. */
export function folded(text: string): string {
  return text.toLowerCase().replace(/^\s*sgt-|[\s_-]+/g, '');
}

export function namesOf({ name, title, aliases }: Listing): string[] {
  return [title, name, ...aliases];
}

/** The entry that a person means by a name, a title or another name. Stored data holds names, for `listingNamed`. */
export function listingCalled(text: string): Listing | undefined {
  const wanted = folded(text);
  return CATALOG.find((listing) => namesOf(listing).some((name) => folded(name) === wanted));
}

export function exerciseCalled(text: string): Listing | undefined {
  return EXERCISES.find((each) => each.key === text.trim() || each === listingCalled(text));
}

/** Where a game's daily is played, if it has one. */
export function dailyOf(listing: Listing): Listing | undefined {
  return listing.minutes ? listing : GAMES.find(({ dailyAliasOf }) => dailyAliasOf === listing.name);
}
