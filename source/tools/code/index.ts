import { dials } from '../../ui/art/dials.ts';
import type { ToolEntry } from '../../ui/entry.ts';
import { complimentFor } from './compliment.ts';

const SAMPLE = 'CEBAGD';

export const entry: ToolEntry = {
  about: [
    'A seed gives six random numbers from 1 to 200. Six rules turn them into six letters, and each letter chooses one word of a compliment.',
    'To check a C++ program, choose the generator of its system: glibc, msvc or macos. Each gives what srand(seed) and rand() % 200 + 1 give there.',
  ],
  examples: ['', '--seed 42', '--seed 42 --rng glibc --explain', '--numbers 20,1,18,4,13,6 --json'],
  preview: (theme) => {
    const words = complimentFor(SAMPLE).split(' ');
    return ['', ...dials(theme, [...SAMPLE]), '', words.slice(0, 3).join(' '), words.slice(3).join(' ')];
  },
  command: async () => (await import('./command.ts')).command,
  screen: () => import('./screen.tsx'),
};
