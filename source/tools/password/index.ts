import { meter } from '../../ui/art/charts.ts';
import { spread } from '../../ui/art/pixels.ts';
import type { ToolEntry } from '../../ui/entry.ts';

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
    return spread(
      [`[ ${'*'.repeat(11).padEnd(width - 4)} ]`, '', ...checks, '', `${meter(theme, 0.6, width - 5)} fair`],
      size,
    );
  },
  command: async () => (await import('./command.ts')).command,
  screen: () => import('./screen.tsx'),
};
