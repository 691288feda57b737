// The soak's ways into what random keys seldom reach. Each starts at the menu.
import { GAMES, type Listing, MENU, PUZZLES } from '../source/catalog.ts';
import { between, pick, type Random } from '../source/core/random.ts';
import { ctrl, DOWN, ENTER, ESC, HOME, paste, RIGHT, shift, unambiguous } from '../test/support/keys.ts';

/** Sends keys, and gives all that they drew. */
export type Press = (keys: string) => Promise<string>;

export interface Route {
  name: string;
  listings: readonly Listing[];
  /** Text in the last drawing that shows that it arrived. A puzzle that lacks the feature does not. */
  sign: string;
  follow(press: Press, listing: Listing, random: Random): Promise<string>;
}

export const WAY_OUT = unambiguous(ESC).repeat(6);
const HINTS = 150;
const FEW_MOVES = ctrl('t').repeat(9);
const COPIED = '\x1b]52;c;';

/** A puzzle may open on its first lesson or on a saved game instead. */
async function toLevels(press: Press, { key }: Listing): Promise<void> {
  const shown = await press(key);
  if (!shown.includes('Choose a level')) await press(shown.includes('New to') ? 'n' : ctrl('n'));
}

function inNewGame(keys: string): Route['follow'] {
  return async (press, listing, random) => {
    await toLevels(press, listing);
    await press(DOWN.repeat(between(random, 0, 3)) + ENTER);
    return press(keys);
  };
}

function fromTrain(keys: string): Route['follow'] {
  return async (press, listing, random) => {
    await press(`p${HOME}${DOWN.repeat(PUZZLES.indexOf(listing))}${RIGHT}${DOWN.repeat(between(random, 0, 12))}`);
    return press(keys);
  };
}

const typingIn: Route['follow'] = async (press, listing) => {
  await toLevels(press, listing);
  return press('e');
};

const copyingAndOpening: Route['follow'] = async (press, listing, random) => {
  const shown = await inNewGame(`${FEW_MOVES}c${pick(random, ['m', 'p'])}`)(press, listing, random);
  const [copied = ''] = shown.split(COPIED)[1]?.split('\x07') ?? [];
  await press(WAY_OUT);
  await press('o');
  return press(paste(Buffer.from(copied, 'base64').toString()));
};

const missingAndPracticing: Route['follow'] = async (press, listing, random) => {
  await fromTrain(ENTER)(press, listing, random);
  await press('q');
  await press(WAY_OUT);
  return press('pp');
};

function ofPuzzles(name: string, sign: string, follow: Route['follow']): Route {
  return { name, listings: PUZZLES, sign, follow };
}

export const ROUTES: readonly Route[] = [
  { name: 'any entry', listings: MENU, sign: 'esc', follow: (press, { key }) => press(key) },
  { name: 'giving up', listings: GAMES, sign: 'GAME OVER', follow: inNewGame(`${FEW_MOVES}qy`) },
  { name: 'hints', listings: GAMES, sign: 'hint', follow: inNewGame(ctrl('t').repeat(HINTS)) },
  ofPuzzles('checkpoints', 'Checkpoint set', inNewGame('[')),
  ofPuzzles('selection', 'deselect', inNewGame(`e${shift(RIGHT)}${shift(DOWN)}`)),
  ofPuzzles('colors', 'teal', inNewGame('g2')),
  ofPuzzles('printing', 'Printed', inNewGame('Py')),
  ofPuzzles('typing in', 'type in a puzzle', typingIn),
  ofPuzzles('copying and opening', 'new game', copyingAndOpening),
  ofPuzzles('drills', 'give up', fromTrain(ENTER)),
  ofPuzzles('puzzles for a technique', ', technique ', fromTrain('w')),
  ofPuzzles('first lessons', 'do it', fromTrain(`o${ENTER}`)),
  ofPuzzles('Practice', 'simplest', missingAndPracticing),
];
