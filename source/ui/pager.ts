import { useId, useState } from 'react';
import { clamp } from '../core/lists.ts';
import { type Bindings, stepping, vertical } from './bindings.ts';
import { useTheme } from './context.ts';
import { usePointers } from './dispatcher.ts';
import { onClick, spot } from './pointer.ts';

export interface Pager {
  lines: readonly string[];
  keys: Bindings;
}

/** Fits lines into `rows`, scrolling if there are more. A new `subject` starts from the top. */
export function usePager(lines: readonly string[], rows: number, subject?: string): Pager {
  const theme = useTheme();
  const [place, setPlace] = useState({ subject, top: 0 });
  const wanted = place.subject === subject ? place.top : 0;
  const id = useId();
  const shown = rows - 1;
  const top = Math.min(wanted, lines.length - shown);
  const scroll = (by: number): void => setPlace({ subject, top: clamp(top + by, 0, lines.length - shown) });
  usePointers({ [id]: onClick(({ index }) => scroll(index * shown)) });
  if (lines.length <= rows) return { lines, keys: [] };
  const arrows = (top > 0 ? spot(id, '↑', -1) : ' ') + (top + shown < lines.length ? spot(id, '↓', 1) : ' ');
  const position = `${arrows} lines ${top + 1}-${top + shown} of ${lines.length}`;
  return {
    lines: [...lines.slice(top, top + shown), theme.muted(position)],
    keys: [
      vertical('scroll', scroll),
      { ...stepping(['pageup'], ['pagedown'], 'page', (step) => scroll(step * shown)), shown: 'pgup/pgdn' },
    ],
  };
}
