import type { ToolEntry } from '../../ui/entry.ts';
import { preview } from './preview.ts';

export const entry: ToolEntry = {
  about: [
    'Write one of four exercises in any language: the lock code, two numbers, the password or a shape. This runs your program on the inputs where mistakes hide, and names each rule that it gets wrong, with the simplest input that shows it and the likely cause.',
    'Each input goes to standard input. Prompts, banners and spacing do not matter. Put the command that runs your program after --.',
  ],
  examples: [
    'code -- ./lock',
    'compare -- python3 larger.py',
    'password --json -- java Password',
    'shapes pyramid --hollow -- node stars.js',
    'shapes diamond --before 3 --after q -- ./menu',
  ],
  preview,
  command: async () => (await import('./command.ts')).command,
  screen: () => import('./screen.tsx'),
};
