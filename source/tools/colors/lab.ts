import type { Values } from '../../core/command.ts';
import { CHART_NAMES } from './charts.ts';
import { named } from './palette.ts';
import type { Pen } from './pen.ts';

export const PAGES = [...CHART_NAMES, 'build', 'match', 'decode'] as const;
export type PageName = (typeof PAGES)[number];

export interface Cursor {
  row: number;
  column: number;
}

/** Everything the lab remembers while the player moves between its pages. */
export interface Lab {
  page: PageName;
  cursors: Partial<Record<PageName, Cursor>>;
  /** The builder's pen. */
  pen: Pen;
  typed: Values;
}

export type LabAction = { page: PageName } | { cursor: Cursor } | { build: Pen } | { typed: Values };

export const OPENING: Lab = {
  page: '16',
  cursors: {},
  pen: { styles: ['1'], text: named(1), background: named(7) },
  typed: {},
};

export function reduceLab(lab: Lab, action: LabAction): Lab {
  if ('page' in action) return { ...lab, page: action.page };
  if ('cursor' in action) return { ...lab, cursors: { ...lab.cursors, [lab.page]: action.cursor } };
  if ('build' in action) return { ...lab, page: 'build', pen: action.build };
  return { ...lab, typed: { ...lab.typed, ...action.typed } };
}
