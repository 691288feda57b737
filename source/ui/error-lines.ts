import { wrapped } from './measure.ts';
import type { Theme } from './theme.ts';

/** A refusal as every screen shows it. With `rows`, it takes that many lines even when there is none. */
export function errorLines(theme: Theme, refusal: string | undefined, width: number, rows?: number): string[] {
  return wrapped(refusal ? `✗ ${refusal}` : '', width, rows).map(theme.bad);
}
