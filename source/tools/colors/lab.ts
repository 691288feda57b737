import type { Values } from '../../core/command.ts';
import { CHART_NAMES } from './charts.ts';
import { named } from './palette.ts';
import type { Pen } from './pen.ts';

export const PAGES = [...CHART_NAMES, 'build', 'match', 'decode'] as const;
type PageName = (typeof PAGES)[number];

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
  /** Decode lists each look once, in place of every piece. */
  summing: boolean;
}

export type LabAction =
  { page: PageName } | { cursor: Cursor } | { build: Pen } | { typed: Values } | { summing: boolean };

export const OPENING: Lab = {
  page: '16',
  cursors: {},
  pen: { styles: ['1'], text: named(1), background: named(7) },
  typed: {},
  summing: false,
};

export function reduceLab(lab: Lab, action: LabAction): Lab {
  if ('page' in action || 'summing' in action) return { ...lab, ...action };
  if ('cursor' in action) return { ...lab, cursors: { ...lab.cursors, [lab.page]: action.cursor } };
  if ('build' in action) return { ...lab, page: 'build', pen: action.build };
  return { ...lab, typed: { ...lab.typed, ...action.typed } };
}
