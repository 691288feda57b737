import type { ColorDepth } from '../core/command.ts';
import { isTerminal } from '../terminal/is-terminal.ts';

export const COLOR_CHOICES = ['auto', 'always', 'never'] as const;

const FORCED: Readonly<Record<string, ColorDepth>> = { '0': 0, false: 0, '1': 4, '2': 8, '3': 24 };
const BY_LEVEL = [4, 4, 8, 24] as const;
const TRUE_COLOR_TERM = /^(?:alacritty|foot(?:-extra)?)$|-direct\d*$/;

/** --color outranks FORCE_COLOR, which outranks NO_COLOR. An empty variable counts as unset. */
export async function colorDepth(choice: (typeof COLOR_CHOICES)[number]): Promise<ColorDepth> {
  const { COLORTERM, FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (choice === 'never') return 0;
  const forced = FORCED[FORCE_COLOR ?? ''];
  if (forced || (forced === 0 && choice === 'auto')) return forced;
  const asked = choice === 'always' || Boolean(FORCE_COLOR);
  if (!isTerminal(1)) return asked ? 24 : 0;
  if (!asked && (NO_COLOR || TERM === 'dumb')) return 0;
  // The library knows only the other spelling, truecolor, and none of these names. SSH passes on TERM but not COLORTERM.
  if (COLORTERM === '24bit' || TRUE_COLOR_TERM.test(TERM ?? '')) return 24;
  // The library would take a real terminal with CI set for a build log.
  delete process.env.CI;
  const { createSupportsColor } = await import('supports-color');
  const support = createSupportsColor(process.stdout, { sniffFlags: false });
  return BY_LEVEL[support ? support.level : 0];
}
