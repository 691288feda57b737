import type { ChartName } from './charts.ts';

/** The parts of a colored word, as a program writes them, and what each is called. */
export const ANATOMY = [
  ['\\033', 'escape'],
  ['[', 'open'],
  ['1;31', 'codes'],
  ['m', 'apply'],
  ['Hello', 'text'],
  ['\\033[0m', 'reset'],
] as const;

export type Slide = { say: string } & (
  | { part: number }
  | { chart: ChartName; row: number; column: number }
  | { sequence: string }
  | { color: string; on: string }
);

export const SLIDES: readonly Slide[] = [
  {
    say: '\\033 is one character, escape: what follows is an order, not text. It is also written \\e or \\x1b.',
    part: 0,
  },
  { say: '[ comes next. With the escape, it opens a control sequence.', part: 1 },
  { say: 'The numbers are codes, with semicolons between: 1 is bold and 31 is red.', part: 2 },
  { say: 'm ends the sequence, and says that its numbers are colors and styles.', part: 3 },
  { say: 'The text is printed as usual, and the terminal draws it with those codes.', part: 4 },
  { say: 'Codes stay in force, even after your program ends. So a reset, \\033[0m, follows the text.', part: 5 },
  { say: 'Codes 30 to 37 color the text.', chart: '16', row: 1, column: 0 },
  { say: 'Add 10 for the background, and 60 for bright.', chart: '16', row: 4, column: 3 },
  { say: 'Codes 1 to 9 are styles, and 0 resets everything.', chart: 'styles', row: 4, column: 0 },
  { say: 'Each code changes one thing and leaves the rest.', sequence: '\\e[1;31;47mbold red\\e[22m red\\e[0m plain' },
  { say: 'Any text on any background. Not all can be read.', chart: 'pairs', row: 11, column: 4 },
  { say: 'Each terminal chooses its own 16 colors.', chart: 'theme', row: 4, column: 0 },
  { say: '38;5;n and 48;5;n choose from 256 colors.', chart: '256', row: 11, column: 12 },
  { say: '38;2;r;g;b and 48;2;r;g;b give any color at all.', chart: 'true', row: 4, column: 30 },
  { say: 'Red on green is hard on many eyes.', color: 'red', on: 'green' },
  { say: 'Gold on navy works for nearly everyone.', color: 'gold', on: 'navy' },
];
