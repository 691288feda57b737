// What stands beside a sheet: a button for each key, and the verdict.
import { chunks, itemAt } from '../../../core/lists.ts';
import { counted, unbroken } from '../../../core/words.ts';
import { cellName } from '../../../engine/grid.ts';
import { REGION_TINTS } from '../../../figure/terminal/grounds.ts';
import type { Size } from '../../../ui/context.ts';
import { keySpot } from '../../../ui/pointer.ts';
import type { Theme } from '../../../ui/theme.ts';
import { type Blank, cellsOn, type Sheet } from './sheet.ts';
import type { Verdict } from './verdict.ts';
import type { Writing } from './writing.ts';

/** The characters that the symbols are typed with. */
export function keysFor(blank: Blank<unknown>, sheet: Sheet): string[] {
  return [...new Set(blank.symbolsOf(sheet).join(''))];
}

export function toolsFor(
  blank: Blank<unknown>,
  { sheet, cursor }: Writing,
  { columns, rows }: Size,
  theme: Theme,
): string[] {
  const button = (key: string, label = ''): string =>
    keySpot(key, theme.strong(key) + theme.muted(label && ` ${label}`));
  const keys = keysFor(blank, sheet).map((key, index) => {
    const paint = blank.hasRegions ? theme.region(itemAt(REGION_TINTS, index)) : theme.tint(theme.hue, 'soft');
    return keySpot(key.toLowerCase(), paint(theme.bold(` ${key} `)));
  });
  const gap = rows > 24 ? [''] : [];
  const most = (columns + 1) >> 2;
  const filled = cellsOn(blank, sheet).filter(Boolean).length;
  const stepper = (less: string, text: string, more: string): string => `${button(less)} ${text} ${button(more)}`;
  return [
    `${theme.bold(cellName(sheet, cursor))} ${theme.muted(`${counted(filled, 'cell')} filled`)}`,
    ...gap,
    ...chunks(keys, Math.ceil(keys.length / Math.ceil(keys.length / most))).flatMap((row) => [row.join(' '), ...gap]),
    `${button('.', 'blank')}  ${button('z', 'clear all')}`,
    ...(blank.signs
      ? [`${theme.muted(blank.signs[0]?.edge.sign ? 'sign' : 'wall')} ${button('|', 'left')}  ${button('_', 'above')}`]
      : []),
    blank.isSquare
      ? [
          stepper('-', `${sheet.columns}×${sheet.rows}`, '+'),
          blank.count && button('*', counted(sheet.count, blank.count.noun)),
        ]
          .filter(Boolean)
          .join('  ')
      : `${stepper('-', `${sheet.columns} wide`, '+')}  ${stepper('[', `${sheet.rows} high`, ']')}`,
  ];
}

export function verdictWords({ standing, detail }: Verdict, theme: Theme): string[] {
  if (standing === 'unfinished') return [detail];
  if (standing === 'none') return [`${theme.bad(theme.bold('✗ No solution so far.'))} ${detail}`];
  if (standing === 'several') return [`${theme.text('gold')(theme.bold('More than one solution.'))} ${detail}`];
  const play = keySpot('enter', theme.badge('green')(theme.bold(unbroken(' Enter plays it '))));
  return [`${theme.good(theme.bold('✓ One solution.'))} ${detail}`, play];
}
