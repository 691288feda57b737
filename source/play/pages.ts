import type { PageEntry } from '../ui/entry.ts';

export const today: PageEntry = {
  about: [
    'Each day has a set of five, the same for everyone: the Daily Lock and four logic puzzles, about a quarter of an hour in all. Finish them for a card to share. Every logic puzzle also has a daily at each of its levels, and each daily counts once.',
    'Win any daily to keep your streak. A puzzle begun on its own day counts for that day whenever you finish it. Other past days can be played from the calendar, but they mend no streak.',
  ],
  examples: ['', '--json', 'yesterday --plain'],
};

export const train: PageEntry = {
  about: [
    'Each puzzle is a course, from its simplest technique to its hardest. A drill is a position from a real deal where one technique is the simplest step. Make any move that it proves.',
    'Practice mixes the techniques that are due, without naming them, for about three minutes. A technique comes due sooner after a miss or a slow find, and after a hint or a mistake in a real game, whose position then comes back.',
    'A technique is fair once you have found it in good time, and good and then solid as you go on finding it over days and weeks. Its time is the median of your last five finds. Drills count toward no stats and no streak.',
  ],
  examples: ['', '--game sudoku --plain', '--json'],
};

export const history: PageEntry = {
  about: [
    'Every game that you finish is listed here, latest first. Open one to step through it with each move marked, to play on from any position, or to copy its result.',
  ],
  examples: ['', '--json', '--game sudoku --level hard --plain'],
};

export const stats: PageEntry = {
  about: [
    "A best comes only from a ranked win: no hint, no revealing undo and no chosen seed. A game's overall best also needs its standard settings. The average is over wins, and the trend sets your last five wins against the five before.",
    "Games that were no contest of yours, such as a friend's win or one played on from a review, count as played only.",
  ],
  examples: ['', '--json'],
};

export const settings: PageEntry = {
  about: [
    'Changes apply at once and are remembered. For a screen reader, start the arcade with --plain. To turn color off, use --color never or set NO_COLOR.',
  ],
  examples: ['', '--theme high-contrast --motion reduced', '--mouse off', '--json'],
};

export const print: PageEntry = {
  about: [
    'Writes a booklet of logic puzzles as a PDF, in black and white: each kind under its rules, each puzzle with its level and seed, and the solutions at the back. Any puzzle but Mines can be printed.',
  ],
  examples: [
    'sudoku -o sudoku.pdf',
    'kenken star-battle --level hard --count 12 --seed week-3 -o week-3.pdf',
    'all --count 4 --paper letter -o sampler.pdf',
    'nonogram --open pictures.nonpack -o pictures.pdf',
  ],
};
