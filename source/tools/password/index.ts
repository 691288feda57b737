import { meter } from '../../ui/art/charts.ts';
import { spread } from '../../ui/art/pixels.ts';
import type { ToolEntry } from '../../ui/entry.ts';
import { staircase } from './ratings.ts';

export const entry: ToolEntry = {
  about: [
    'A password is valid with at least 8 characters, upper and lower case, and one of $ ! @ % ^ & * #. Passing those rules does not make it hard to guess, so an estimate follows.',
    'The time to crack is for a thief who has a slow hash of it and tries 10,000 guesses a second. Nothing you type is stored, printed or sent anywhere.',
  ],
  examples: ['', '< passwords.txt', '--rules-only < passwords.txt', '--json < passwords.txt'],
  stdinHelp: 'A password is never an argument: type it when asked, or send one a line on standard input.',
  preview: (theme, size) => {
    const width = Math.min(size.columns - 6, 48);
    const checks = [
      `${theme.good('✓')} 8 characters`,
      `${theme.good('✓')} mixed case`,
      `${theme.bad('✗')} a special character`,
    ];
    const field = (length: number): string => `[ ${'*'.repeat(11).padEnd(length - 4)} ]`;
    if (size.columns < 65 || size.rows < 14)
      return spread([field(width), '', ...checks, '', `${meter(theme, 0.6, width - 5)} fair`], size);
    const steps = 5 * Math.floor(Math.min(size.columns, 90) / 5);
    const stairs = staircase(2, steps, Math.min(size.rows - 8, 15), theme);
    return [...stairs, '', field(steps - 2), '', ...checks];
  },
  command: async () => (await import('./command.ts')).command,
  screen: () => import('./screen.tsx'),
};
