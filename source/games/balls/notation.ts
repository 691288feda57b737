import { Refusal } from '../../core/refusal.ts';
import { quoted } from '../../core/text.ts';
import { checkRange, narrowed, readInRange, readWholeNumber } from '../../core/whole-number.ts';
import { listed } from '../../core/words.ts';
import { hasPiles, mostToTake, PILE_LETTERS, type Position, pilesLeft, type Take } from './state.ts';

export const PILE_COUNT = { min: 2, max: PILE_LETTERS.length };
export const PILE_SIZE = { min: 1, max: 9 };
export const RANDOM_PILES = 'random';

const LETTER_FIRST = /^(?:pile\s*)?(?<letter>[a-z])[\s,:]*(?<count>[-+\d].*)$/i;
const COUNT_FIRST = /^(?<count>[-+\d]\S*?)[\s,]*(?:from\s+)?(?:pile\s*)?(?<letter>[a-z])$/i;

/** The value of --piles, in the one way to write it. */
export function readPiles(text: string): string {
  const typed = narrowed(text).trim().toLowerCase();
  if (typed === RANDOM_PILES) return typed;
  const sizes = typed.split(/[\s,;/]+/).filter(Boolean);
  if (sizes.length < PILE_COUNT.min || sizes.length > PILE_COUNT.max) {
    throw new Refusal(`${quoted(text)} is not two to five piles. Give their sizes, such as 3,4,5, or "random".`);
  }
  return sizes.map((size) => readInRange(size, 'A pile', PILE_SIZE.min, PILE_SIZE.max)).join(',');
}

export function letterOf(pile: number): string {
  return PILE_LETTERS.charAt(pile);
}

function pileChoices(position: Position): string {
  return `Take from ${listed(pilesLeft(position).map(letterOf), 'or')}.`;
}

export function checkPile(pile: number, position: Position): number {
  const size = position.piles[pile];
  if (size) return pile;
  const letter = String.fromCharCode('A'.charCodeAt(0) + pile);
  throw size === 0
    ? new Refusal(`Pile ${letter} is empty. ${pileChoices(position)}`, 'not-allowed')
    : new Refusal(`There is no pile ${letter}. ${pileChoices(position)}`, 'out-of-range');
}

export function checkTake(pile: number, count: number | bigint, position: Position): Take {
  const most = mostToTake(position, checkPile(pile, position));
  const place = hasPiles(position) ? `in ${letterOf(pile)}` : 'left';
  const subject = most < position.maxTake ? `With ${most} ${place}, a take` : 'A take';
  return { pile, count: checkRange(count, subject, 1, most) };
}

export function readTake(text: string, position: Position): Take {
  const typed = narrowed(text).trim();
  const named = hasPiles(position) && (LETTER_FIRST.exec(typed) ?? COUNT_FIRST.exec(typed))?.groups;
  if (named) {
    const { letter = '', count = '' } = named;
    return checkTake(letter.toUpperCase().charCodeAt(0) - 'A'.charCodeAt(0), readWholeNumber(count), position);
  }
  const [pile = 0, ...others] = pilesLeft(position);
  if (others.length === 0) return checkTake(pile, readWholeNumber(text), position);
  throw new Refusal(`${quoted(text)} needs a pile's letter and a count, such as ${letterOf(pile)} 1.`);
}

/** A take as a move: "3" or "B 3". */
export function writeTake({ pile, count }: Take, position: Position): string {
  return hasPiles(position) ? `${letterOf(pile)} ${count}` : String(count);
}

/** A take within a sentence: "3" or "3 from B". */
export function sayTake({ pile, count }: Take, position: Position): string {
  return hasPiles(position) ? `${count} from ${letterOf(pile)}` : String(count);
}
