import type { ToolEntry } from '../../ui/entry.ts';
import { readDrawing, rowsOf } from './drawing.ts';

export const entry: ToolEntry = {
  about: [
    'Every shape is two nested loops and one comparison that decides between a character and a space. Rows and columns count from 1, and n is the size, from 1 to 1,000.',
    'The step-through draws one turn of the inner loop at a time and shows that comparison with its numbers. The same loops come as a whole program in C++, Python or JavaScript.',
  ],
  examples: [
    '',
    'pyramid --size 3',
    "diamond --hollow --char '#'",
    "rectangle --width 7 --height 3 --char '* '",
    'pyramid --snippet cpp',
    'heart --size 8 --json',
  ],
  preview: (theme, { columns, rows }) => {
    const size = rows < 16 ? undefined : String(Math.floor(Math.min(rows / 1.5, columns / 4.5)));
    return rowsOf(readDrawing({ shape: 'heart', size }), ' ').map(theme.accent);
  },
  command: async () => (await import('./command.ts')).command,
  screen: () => import('./screen.tsx'),
};
