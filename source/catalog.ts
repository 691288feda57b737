import { ballsEntry } from './games/balls/index.ts';
import { crackEntry, dailyEntry } from './games/crack/index.ts';
import { guessEntry } from './games/guess/index.ts';
import { rouletteEntry } from './games/roulette/index.ts';
import { checkEntry } from './tools/check/index.ts';
import { codeEntry } from './tools/code/index.ts';
import { colorsEntry } from './tools/colors/index.ts';
import { compareEntry } from './tools/compare/index.ts';
import { estimateEntry } from './tools/estimate/index.ts';
import { passwordEntry } from './tools/password/index.ts';
import { settingsEntry } from './tools/settings/index.ts';
import { shapesEntry } from './tools/shapes/index.ts';
import { statsEntry } from './tools/stats/index.ts';
import type { Entry, GameEntry } from './ui/entry.ts';

/** Everything in the arcade, in menu order. The menu, the commands, the help and the stats all come from this list. */
export const CATALOG: readonly Entry[] = [
  crackEntry,
  dailyEntry,
  guessEntry,
  ballsEntry,
  rouletteEntry,
  codeEntry,
  passwordEntry,
  compareEntry,
  estimateEntry,
  shapesEntry,
  checkEntry,
  colorsEntry,
  statsEntry,
  settingsEntry,
];

export const GAMES: readonly GameEntry[] = CATALOG.filter((entry) => entry.game !== undefined);

export function entryNamed(name: string | undefined): Entry | undefined {
  return CATALOG.find((entry) => entry.name === name);
}
