import { logicEntry } from '../../logic/entry.ts';
import type { Theme } from '../../ui/theme.ts';
import { FLAG, hiddenGlyph, hiddenGround, numberInk } from './art.ts';
import { kind } from './kind.ts';

const SAMPLE = [
  '    1F2......',
  '111 12F......',
  '.F1  12......',
  '.21   1F.....',
  '.1  1122.....',
  '.2111F11F....',
  '..F..........',
];

function preview(theme: Theme): string[] {
  return SAMPLE.map((symbols, row) =>
    Array.from(symbols, (symbol, column) => {
      if (symbol !== '.' && symbol !== 'F') return ` ${numberInk(Number(symbol), theme)(symbol)}`;
      const glyph = symbol === 'F' ? theme.bad(FLAG) : theme.muted(hiddenGlyph(theme));
      return hiddenGround((row + column) % 2 === 1, theme)(` ${glyph}`);
    }).join(''),
  );
}

export const entry = logicEntry({
  kind,
  reasoner: () => import('./reasoner.ts'),
  screen: () => import('./screen.tsx'),
  about: [
    'Open every cell that has no mine. A number counts the mines in the eight cells around it. There is always a cell that can be proved safe, so you never need to guess.',
    'Flags are your notes, and are not needed to win. Opening a number whose flags are complete opens all its other neighbors. A click opens, and a right click flags.',
    'After a loss you see whether that mine could have been known, and a safe move that was there. Undo is allowed, but the game then sets no best time.',
  ],
  preview,
});
