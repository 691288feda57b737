import { WriteStream } from 'node:tty';
import type { ColorDepth } from '../core/command.ts';

export const COLOR_CHOICES = ['auto', 'always', 'never'] as const;

const FORCED: Readonly<Record<string, ColorDepth>> = { '0': 0, false: 0, '1': 4, '2': 8, '3': 24 };

/** --color outranks FORCE_COLOR, which outranks NO_COLOR. An empty variable counts as unset. */
export function colorDepth(
  choice: (typeof COLOR_CHOICES)[number],
  { FORCE_COLOR, NO_COLOR, TERM, COLORTERM }: NodeJS.ProcessEnv,
  isTerminal: boolean,
): ColorDepth {
  if (choice === 'never') return 0;
  const forced = FORCED[FORCE_COLOR ?? ''];
  if (forced || (forced === 0 && choice === 'auto')) return forced;
  // Node sees only these two: given the rest, it would turn color off in a real terminal where CI is set.
  const reported = Math.max(4, WriteStream.prototype.getColorDepth({ TERM, COLORTERM })) as ColorDepth;
  if (choice === 'always' || FORCE_COLOR) return isTerminal ? reported : 24;
  return NO_COLOR || !isTerminal || TERM === 'dumb' ? 0 : reported;
}
