import { clamp, range } from '../../core/lists.ts';
import { widthOf } from '../../ui/measure.ts';
import { keySpot, spot } from '../../ui/pointer.ts';
import type { Theme } from '../../ui/theme.ts';
import type { Bet } from './bets.ts';
import { brief } from './ledger.ts';

const USUAL_CHIP = 10;
const SMALL_CHIPS = [1, 5, USUAL_CHIP, 25, 100, 500];

/** A draft holds the chosen size of chip beside the bets, as if it lay on this spot. */
const HAND = 'hand';

export function chipIn(draft: readonly Bet[]): number {
  return draft.find(({ on }) => on === HAND)?.amount ?? USUAL_CHIP;
}

/** Nothing, if there is nothing to keep. */
export function draftOf(bets: readonly Bet[], chip: number): Bet[] | undefined {
  const draft = chip === USUAL_CHIP ? [...bets] : [...bets, { on: HAND, amount: chip }];
  return draft.length > 0 ? draft : undefined;
}

/** A spin takes the bets, and leaves the size of chip. */
export function keptDraft(draft: readonly Bet[]): Bet[] | undefined {
  return draftOf([], chipIn(draft));
}

/** The chips that a bankroll can pay for. The largest is all of it. */
export function chipsFor(bankroll: number): number[] {
  const chips = SMALL_CHIPS.filter((chip) => chip < bankroll);
  for (let chip = 1000; chip < bankroll; chip *= 10) chips.push(chip);
  return [...chips, bankroll];
}

/** The chips nearest the one in hand, as many as there is room for. */
export function chipTray(chips: readonly number[], held: number, columns: number, theme: Theme): string {
  const draw = (chip: number): string =>
    chip === held ? theme.badge('gold')(theme.bold(`(${brief(chip, 6)})`)) : ` ${brief(chip, 6)} `;
  const trayOf = (shown: readonly number[]): string =>
    keySpot('-', theme.muted(' - ')) +
    shown.map((chip) => spot('chip', draw(chip), chips.indexOf(chip))).join('') +
    keySpot('+', theme.muted(' + '));
  const trays = range(chips.length).map((dropped) => {
    const first = clamp(chips.indexOf(held) - ((chips.length - dropped) >> 1), 0, dropped);
    return trayOf(chips.slice(first, first + chips.length - dropped));
  });
  return trays.find((tray) => widthOf(tray) <= columns) ?? trayOf([held]);
}
