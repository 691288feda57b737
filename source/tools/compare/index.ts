import { large } from '../../ui/art/lettering.ts';
import type { ToolEntry } from '../../ui/entry.ts';

export const entry: ToolEntry = {
  about: [
    'Give two whole numbers of up to 1,000 digits, and see which is larger and by how much. Signs and thousands separators are welcome: -5, +42, 1,000.',
  ],
  examples: ['', '9 4', '-5 1,000 --json'],
  preview: (theme) => [
    ...large(theme, '9 > 4'),
    '',
    `${theme.muted('──┼───')}${theme.accent('●━━━━━━━●')}${theme.muted('──')}`,
    '  0   4       9',
  ],
  command: async () => (await import('./command.ts')).command,
  screen: () => import('./screen.tsx'),
};
