import type { Theme } from '../../ui/theme.ts';
import { logicEntry } from '../kit/entry.ts';
import { kind } from './kind.ts';

/** A tent is A, a tree T, and grass a comma. */
const SAMPLE = [' 20111', '2AT,A,', '0,,,T,', '1,.T..', '1T,..T', '1A,,,.'];

function preview(theme: Theme): string[] {
  const grass = theme.tint('green', 'soft');
  const faces: Readonly<Record<string, string>> = {
    A: grass(` ${theme.bold(theme.text('orange')(theme.ascii ? 'A' : '▲'))} `),
    T: grass(` ${theme.text('green')(theme.ascii ? 'T' : '✤')} `),
    ',': grass('   '),
    '.': theme.muted(' · '),
  };
  return SAMPLE.map((line) => line.replace(/./g, (symbol) => faces[symbol] ?? ` ${theme.bold(symbol)} `));
}

export const entry = logicEntry({
  kind,
  reasoner: () => import('./reasoner.ts'),
  figure: () => import('./figure.ts'),
  screen: () => import('./screen.tsx'),
  firstBoard: '6x6:abh_agdda,2,1,1,1,2,1,1,2,0,2,0,3',
  about: [
    'Give each tree a tent of its own, above, below, left or right of it. Tents may not touch, even at a corner. The numbers count the tents in each row and column. Every puzzle has one solution and needs no guess.',
    'Grass grows by itself where no tree is near, and round each tent. Start with the 0s, and with lines that have just enough free cells.',
  ],
  controls:
    'Space or a click pitches a tent. x or a right click crosses a cell out. f crosses out the rest of every full line, and a click on a number the rest of its own.',
  preview,
});
