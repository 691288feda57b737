import { logicEntry } from '../../logic/entry.ts';
import { PLAYING } from '../../logic/latin/about.ts';
import type { Theme } from '../../ui/theme.ts';
import { kind } from './kind.ts';

/** The top two bands of a grid. Letters stand for the digits that the player entered: a for 1. */
const SAMPLE = [
  ' 8 · d ┃ · 6 · ┃ 2 · · ',
  ' · 2 · ┃ 9 · e ┃ · 7 · ',
  ' g · 5 ┃ · · 1 ┃ · c 8 ',
  '━━━━━━━╋━━━━━━━╋━━━━━━━',
  ' · 6 · ┃ 3 · · ┃ i · 4 ',
  ' 1 · · ┃ · g · ┃ · · 2 ',
  ' 4 · b ┃ · · 8 ┃ · 5 · ',
];

function preview(theme: Theme): string[] {
  return SAMPLE.map((line) =>
    line.replace(/(\d)|([a-i])|(·)|[━┃╋]+/g, (text, given, entered, empty) => {
      if (entered) return theme.strong(String(text.charCodeAt(0) - 96));
      return (given ? theme.bold : empty ? theme.muted : theme.accent)(text);
    }),
  );
}

export const entry = logicEntry({
  kind,
  reasoner: () => import('./reasoner.ts'),
  screen: () => import('./screen.tsx'),
  about: [
    'Fill the grid so that each row, column and box has the digits 1 to 9 once. Every puzzle has one solution and needs no guess.',
  ],
  controls: PLAYING,
  preview,
});
