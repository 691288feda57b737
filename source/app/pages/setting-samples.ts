// Samples of the settings that belong to no one entry.
import { CLOCK, MOUSE, preferred } from '../../core/records.ts';
import { inMiddle, stacked } from '../../ui/art/card.ts';
import { fitted } from '../../ui/art/lettering.ts';
import { sprite } from '../../ui/art/sprite.ts';
import type { SettingSample } from '../../ui/entry.ts';
import { widthOf } from '../../ui/measure.ts';

const MOUSE_DRAWING = [
  '   LL RR   ',
  ' LLLL RRRR ',
  'LLLLL RRRRR',
  'LLLL w RRRR',
  'LLLL w RRRR',
  'LLLL w RRRR',
  'LLLLL RRRRR',
  '           ',
  '###########',
  '###########',
  '###########',
  '###########',
  '###########',
  '###########',
  ' ######### ',
  '   #####   ',
];
const GESTURES = {
  on: [
    ['click', 'opens, chooses or plays', 'blue'],
    ['drag', 'marks a run of cells', 'blue'],
    ['right click', 'flags a mine', 'green'],
    ['wheel', 'does what ↑ and ↓ do', 'gold'],
  ],
  off: [['drag', 'selects text', 'gray']],
} as const;

const mouse: SettingSample = ({ settings, size: { columns, rows }, theme }) => {
  const choice = preferred(settings, MOUSE);
  const hues =
    choice === 'on' ? ({ L: 'blue', R: 'green', w: 'gold' } as const) : ({ L: 'gray', R: 'gray', w: 'gray' } as const);
  const listRows = GESTURES.on.length;
  const art = sprite(
    theme,
    MOUSE_DRAWING,
    { ...hues, '#': 'gray' },
    { columns, rows: Math.min(24, rows - listRows - 1) },
  );
  const gestures = GESTURES[choice].map(
    ([gesture, does, hue]) => theme.bold(theme.text(hue)(gesture.padEnd(13))) + does,
  );
  return [
    stacked([art, [''], inMiddle(gestures, { columns, rows: listRows })], columns),
    choice === 'on' ? 'The arcade takes the mouse.' : 'Your terminal keeps the mouse.',
  ];
};

const clock: SettingSample = ({ settings, size: { columns, rows }, theme }) => {
  const isShown = preferred(settings, CLOCK) === 'shown';
  const status = ` seed 42 · easy${isShown ? ' · 1:23' : ''} `;
  const title = theme.accent('╭─') + theme.badge(theme.hue)(theme.bold(' Sudoku '));
  const top = `${title}${theme.accent('─'.repeat(Math.min(columns, 64) - widthOf(title + status) - 2))}${status}${theme.accent('─╮')}`;
  const [face] = fitted(isShown ? theme : theme.withHue('gray'), isShown ? '1:23' : '-:--', {
    columns,
    rows: rows - 3,
  });
  return [
    stacked([[top, '', ''], face], columns),
    isShown ? 'The time runs at the top of a game.' : 'No time shows while you play.',
  ];
};

export const OWN_SAMPLES: Readonly<Record<string, SettingSample>> = { [MOUSE.name]: mouse, [CLOCK.name]: clock };
