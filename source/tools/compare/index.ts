import { fitted } from '../../ui/art/lettering.ts';
import type { ToolEntry } from '../../ui/entry.ts';

export const entry: ToolEntry = {
  about: [
    'Give two whole numbers of up to 1,000 digits, and see which is larger and by how much. Signs and thousands separators are welcome: -5, +42, 1,000.',
  ],
  examples: ['', '9 4', '-5 1,000 --json'],
  preview: (theme, size) => {
    const [figures, width] = fitted(theme, '9 > 4', { ...size, rows: size.rows - 3 });
    const unit = Math.max(2, Math.floor(width / 10));
    const line = (length: number, glyph = '─'): string => glyph.repeat(length * unit - 1);
    return [
      ...figures,
      '',
      theme.muted(`┼${line(4)}`) + theme.accent(`●${line(5, '━')}●`) + theme.muted(line(1)),
      `0${line(4, ' ')}4${line(5, ' ')}9`,
    ];
  },
  command: async () => (await import('./command.ts')).command,
  screen: () => import('./screen.tsx'),
};
