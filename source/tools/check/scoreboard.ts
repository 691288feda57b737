import { card, insideOf } from '../../ui/art/card.ts';
import { beside } from '../../ui/art/pixels.ts';
import { sprite } from '../../ui/art/sprite.ts';
import type { Theme } from '../../ui/theme.ts';
import type { Verdict } from './check.ts';

export const SCOREBOARD_ROWS = 9;
const WIDEST_TILE = 24;

const TICK = [
  '          ',
  '        ##',
  '       ###',
  '      ### ',
  '##   ###  ',
  '### ###   ',
  ' #####    ',
  '  ###     ',
  '   #      ',
  '          ',
];
const CROSS = [
  '##      ##',
  '###    ###',
  ' ###  ### ',
  '  ######  ',
  '   ####   ',
  '   ####   ',
  '  ######  ',
  ' ###  ### ',
  '###    ###',
  '##      ##',
];

/** A large tick or cross for each rule. */
export function scoreboard(verdicts: readonly Verdict[], columns: number, theme: Theme): string[] {
  const size = { columns: Math.min(WIDEST_TILE, Math.floor(columns / verdicts.length)), rows: SCOREBOARD_ROWS };
  const tiles = verdicts.map(({ rule, outcome }) => {
    const [drawing, hue] = outcome === 'wrong' ? ([CROSS, 'red'] as const) : ([TICK, 'green'] as const);
    const mark = sprite(theme, drawing, { '#': hue }, insideOf(size));
    return card(theme, mark, { ...size, title: theme.bold(rule), edge: outcome === 'wrong' ? theme.bad : undefined });
  });
  return beside(tiles, 0);
}
