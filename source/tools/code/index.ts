import { dials } from '../../ui/art/dials.ts';
import type { ToolEntry } from '../../ui/entry.ts';
import { complimentFor } from './compliment.ts';

const SAMPLE = 'CEBAGD';

export const entry: ToolEntry = {
  about: [
    'A seed gives six random numbers from 1 to 200. Six rules turn them into six letters, and each letter chooses one word of a compliment.',
    'Each language draws different numbers from the same seed. glibc, msvc and macos give what srand(seed) and rand() % 200 + 1 give in C++ on Linux, Windows and macOS; python and java give what those languages do.',
    'To test your own program against the rules, use Program Check: puzzle-arcade check code -- ./lock',
  ],
  examples: [
    '',
    '--seed 42',
    '--seed 42 --rng glibc --explain',
    '--seed 1..100 --rng python',
    '--numbers 20,1,18,4,13,6 --json',
  ],
  preview: (theme) => {
    const words = complimentFor(SAMPLE).split(' ');
    return ['', ...dials(theme, [...SAMPLE]), '', words.slice(0, 3).join(' '), words.slice(3).join(' ')];
  },
  command: async () => (await import('./command.ts')).command,
  screen: () => import('./screen.tsx'),
};
