import { range } from '../../core/lists.ts';
import type { ToolEntry } from '../../ui/entry.ts';

export const entry: ToolEntry = {
  about: [
    'Every sample is drawn with the code that labels it. Codes combine with semicolons: 1;31;47 is bold red on white. Some tutorials call 36 white and 5 black; they are cyan and blink.',
    "Build makes a snippet for your language, Match finds the codes nearest any color, and Decode explains a sequence or a program's whole output. Theme marks the colors that are hard to read in your terminal. Enter on a chart takes that code to Build.",
  ],
  examples: [
    '',
    '--demo',
    '256',
    'theme',
    'decode build.log',
    "--sgr '1;31;47' Hello",
    "--sgr '4;32' --snippet python",
    '--match tomato --on white',
  ],
  preview: (theme) =>
    range(6, 1).map((hue) => {
      const [text, background] = [30 + hue, 40 + hue];
      return theme.depth === 0
        ? `${text} text  ${background} background`
        : `\x1b[${text}m${text} text\x1b[39m  \x1b[${background}m          \x1b[49m ${background}`;
    }),
  command: async () => (await import('./command.ts')).command,
  screen: () => import('./screen.tsx'),
};
