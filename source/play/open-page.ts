import type { PageEntry } from '../ui/entry.ts';

export const entry: PageEntry = {
  about: [
    "Plays a puzzle that you bring, of whatever kind it is: a puzz.link address, a link or game ID of Tatham's, a grid or a file, or what the key c copied during a game. Nothing is fetched, as the puzzle is in the address. Pasting into the menu does the same.",
    'Where the text could be several kinds, you are asked which. To say so yourself, put its title on a line above it.',
  ],
  examples: [
    '',
    "'https://puzz.link/p?slither/5/5/2672127dg8021872d'",
    'puzzles.txt --number 3',
    '- --json < puzzle.txt',
  ],
  parameters: [
    {
      name: 'puzzle',
      kind: 'argument',
      list: true,
      file: true,
      help: 'a file, the puzzle itself, or - for standard input',
    },
    { name: 'number', kind: 'option', placeholder: 'n', help: 'play the nth puzzle in it, not the first' },
  ],
};
