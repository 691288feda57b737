// What the large menu shows for History and Stats before any game is finished. It invents no record.
import { stacked } from '../../ui/art/card.ts';
import { sprite } from '../../ui/art/sprite.ts';
import type { Size } from '../../ui/context.ts';
import type { Theme } from '../../ui/theme.ts';
import { PROMISES } from './previews.ts';

const HOURGLASS = [
  'aaaaaaaaaaaaa',
  ' -         - ',
  ' -#########- ',
  ' -#########- ',
  '  -#######-  ',
  '   -#####-   ',
  '    --#--    ',
  '    -- --    ',
  '   -     -   ',
  '  -       -  ',
  ' -         - ',
  ' -         - ',
  ' -         - ',
  'aaaaaaaaaaaaa',
];
const TROPHY = [
  '   ###########   ',
  'oooo#*#######oooo',
  'o   #*#######   o',
  'o   #*#######   o',
  ' o  #*#######  o ',
  '  ooo#######ooo  ',
  '     #######     ',
  '      #####      ',
  '       ooo       ',
  '       ###       ',
  '       ###       ',
  '     #######     ',
  '    aaaaaaaaa    ',
  '    aaaaaaaaa    ',
];

export function emptyRecord(name: string, { columns, rows }: Size, theme: Theme): string[] | undefined {
  if (name !== 'history' && name !== 'stats') return undefined;
  const hues = { a: theme.hue, '#': 'gold', o: 'orange', '*': 'snow', '-': 'gray' } as const;
  const art = sprite(theme, name === 'history' ? HOURGLASS : TROPHY, hues, { columns, rows: rows - 3 });
  return stacked([art, [''], [theme.bold('No finished game yet.')], [theme.muted(PROMISES[name])]], columns);
}
