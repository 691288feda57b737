import { letterChip } from '../../ui/art/dials.ts';
import type { ToolEntry } from '../../ui/entry.ts';
import { command } from './command.ts';

export const settingsEntry: ToolEntry = {
  name: 'settings',
  title: 'Settings',
  group: 'You',
  hue: 'blue',
  blurb: 'Your name, the colors, the art and the motion.',
  rules: [
    'Changes apply at once and are remembered. For a screen reader, start the arcade with --plain. To turn color off, use --color never or set NO_COLOR.',
  ],
  examples: ['', '--theme high-contrast --motion reduced', '--drawing ascii', '--json'],
  preview: (theme) => [
    `Theme     ${[...'ADF'].map((letter) => letterChip(theme, letter)).join('')}`,
    '',
    `Drawing   ${theme.accent('╭─●─╮')} or ${theme.accent('+-@-+')}`,
    '',
    `Motion    ${theme.muted('···')}${theme.accent('●')}`,
  ],
  command,
  screen: () => import('./screen.tsx'),
};
