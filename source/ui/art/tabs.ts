import { spot } from '../pointer.ts';
import type { Theme } from '../theme.ts';

/** Labels in a row, each a spot called `name`. Brackets mark the chosen one, with or without color. */
export function tabs(theme: Theme, name: string, labels: readonly string[], chosen: number): string {
  return labels
    .map((label, index) =>
      spot(name, index === chosen ? theme.badge(theme.hue)(`[${label}]`) : theme.muted(` ${label} `), index),
    )
    .join('');
}
