import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { checkRange, narrowed, readWholeNumber } from '../../core/whole-number.ts';
import { grouped, listed } from '../../core/words.ts';
import { type Bet, merged, stakeOf } from './bets.ts';
import { groupsOn, nameFor, spotsOn } from './spots.ts';
import { NUMBERS, type Wheel, zerosOf } from './wheels.ts';

const JOINER = /\s*[-–/,]\s*/;
const SEVERAL_NUMBERS = /^\d+(?:\s*[-–/,]\s*\d+)+$/;
const ONE_NUMBER = /^[-+\d][\d.,_]*$/;

export function writeBets(bets: readonly Bet[]): string {
  return bets.map(({ on, amount }) => `${on} ${amount}`).join('; ');
}

function checkSpot(on: string, wheel: Wheel): string {
  if (spotsOn(wheel).has(on)) return on;
  const names = [...groupsOn(wheel).map(({ name }) => name), ...zerosOf(wheel), 'a number from 1 to 36'];
  const lines = wheel === 'classic' ? '' : ' Join numbers that meet, as in "17-20 5".';
  const code = spotsOn('american').has(on) ? 'not-allowed' : ONE_NUMBER.test(on) ? 'out-of-range' : 'unreadable';
  throw new Refusal(`The ${wheel} table has no bet ${quoted(on)}. Bet on ${listed(names, 'or')}.${lines}`, code);
}

export function checkBets(bets: readonly Bet[], wheel: Wheel, bankroll: number): void {
  for (const { on, amount } of bets) {
    checkSpot(on, wheel);
    checkRange(amount, 'An amount', 1, bankroll);
  }
  const stake = stakeOf(bets);
  if (stake > bankroll) {
    throw new Refusal(
      `These bets come to ${grouped(stake)}, but your bankroll is ${grouped(bankroll)}.`,
      'out-of-range',
    );
  }
}

/** Why some numbers make no bet on this table. */
function faultIn(numbers: readonly number[], wheel: Wheel): string {
  const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
  const run = NUMBERS.slice(low - 1, high);
  // People write "16-21" for a six line, but "1-3" may as well be a slip for a split, so a run is only suggested.
  const meant = [...spotsOn(wheel).values()].find(
    ({ pockets }) => low > 0 && low < high && pockets.size === run.length && run.every((pocket) => pockets.has(pocket)),
  );
  const advice = numbers.length === 2 && meant && `For all of ${low} to ${high}, write ${meant.name}.`;
  if (wheel === 'classic') {
    return `is a bet on several numbers, which needs the european or american table. ${advice || 'Bet on each apart.'}`;
  }
  if (low === 0) return 'has a zero, and on a zero only a bet on that zero wins. Bet on it alone.';
  if (new Set(numbers).size < numbers.length) return 'has a number twice. Name each once.';
  return `names numbers that do not meet on the table. ${advice || 'Bet on a split (17-20), a street (16-17-18), a corner (16-17-19-20) or a six line (16-17-18-19-20-21).'}`;
}

function readNumbers(text: string, wheel: Wheel): string {
  const numbers = text.split(JOINER).map((number) => {
    const value = readWholeNumber(number);
    return value === 0n ? 0 : checkRange(value, 'A number on the table', 1, NUMBERS.length);
  });
  if (spotsOn(wheel).has(nameFor(numbers))) return nameFor(numbers);
  throw new Refusal(`${quoted(text)} ${faultIn(numbers, wheel)}`, 'not-allowed');
}

function readSpot(text: string, wheel: Wheel): string {
  if (SEVERAL_NUMBERS.test(text)) return readNumbers(text, wheel);
  return checkSpot(text !== '00' && ONE_NUMBER.test(text) ? String(readWholeNumber(text)) : text, wheel);
}

function readBet(text: string, wheel: Wheel, bankroll: number): Bet {
  const [spot = '', amount, ...rest] = text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/^(?:split|street|corner|six[ -]?line) (?=\d+ ?[-–/,])/, '')
    .replace(/^(1st|2nd|3rd) 12(?!\S)/, (_, dozen: string) => `${dozen}12`)
    .replace(/^(?:col(?:umn)? ?(\d)|([123])(?:st|nd|rd) col(?:umn)?)(?!\S)/, 'col$1$2')
    .replace(/(?<=\d) ([-–/]) (?=\d)|(?<=\d)(,) (?=\d+,? \S)/g, '$1$2')
    .split(' ');
  const on = readSpot(spot, wheel);
  if (amount === undefined || rest.length > 0) {
    throw new Refusal(`${quoted(text)} needs one amount, as in "${on} 10". Put ";" between bets.`);
  }
  return { on, amount: checkRange(readWholeNumber(amount), 'An amount', 1, bankroll) };
}

export function readBets(text: string, wheel: Wheel, bankroll: number): Bet[] {
  const typed = narrowed(text)
    .toLowerCase()
    .split(';')
    .filter((bet) => bet.trim() !== '');
  if (typed.length === 0) throw new Refusal('There is no bet to spin for. Place one, such as "even 10".');
  return merged(typed.map((bet) => readBet(bet, wheel, bankroll)));
}
