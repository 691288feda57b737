import * as v from 'valibot';
import { Refusal } from './refusal.ts';
import { quoted } from './text.ts';
import { grouped } from './words.ts';

const MAX_DIGITS = 1000;
/** Room for the most digits with their separators, a sign and some spaces. */
export const LONGEST_NUMBER = 1400;

const FULL_WIDTH_OFFSET = 0xfee0;
const WHOLE = /^[+-]?(?:\d+|[1-9]\d{0,2}(?:(?:,\d{3})+|(?:_\d{3})+))$/;

const CAUSES: readonly [pattern: RegExp, cause: string][] = [
  [/^[+-]?[1-9]\d{0,2}(?:\.\d{3})+$/, 'has a point, which could mean a fraction or thousands. Leave it out'],
  [/^[+-]?[\d,_]*\.\d*$/, 'has a decimal point. Use a whole number, such as 42'],
  [/^[+-]?[\d,_]+$/, 'has a separator that does not mark thousands. Write it like 1,000 or 1000'],
  [/^[+-]?[\d.]+e[+-]?\d+$/i, 'has an exponent. Write out all of its digits'],
  [/^[+-]?0[xob][\da-f]+$/i, 'is not in base ten. Use the digits 0 to 9'],
  [/^[+-]?[\d\s]+$/, 'has a space inside. Give one whole number, such as 42'],
];

/** Maps the full-width forms and the typographic minus to ASCII. */
export function narrowed(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replaceAll('−', '-');
}

export function readWholeNumber(text: string): bigint {
  const typed = narrowed(text.trim());
  if (typed === '') throw new Refusal('No number was given. Type a whole number, such as 42.');
  if (typed.replace(/\D/g, '').length > MAX_DIGITS) {
    throw new Refusal(`${quoted(text)} is too long. A number has at most ${grouped(MAX_DIGITS)} digits.`, 'too-long');
  }
  if (WHOLE.test(typed)) return BigInt(typed.replace(/[,_]/g, ''));
  const cause = CAUSES.find(([pattern]) => pattern.test(typed))?.[1];
  throw new Refusal(`${quoted(text)} ${cause ?? 'is not a whole number. Use digits only, such as 42'}.`);
}

/** `subject` opens the refusal: "A guess" gives "A guess must be from 0 to 50, not 51". */
export function checkRange(value: bigint | number, subject: string, min: number, max: number): number {
  if (value < min || value > max) {
    const allowed = min === max ? grouped(min) : `from ${grouped(min)} to ${grouped(max)}`;
    throw new Refusal(`${subject} must be ${allowed}, not ${quoted(String(value)).slice(1, -1)}.`, 'out-of-range');
  }
  return Number(value);
}

export function readInRange(text: string, subject: string, min: number, max: number): number {
  return checkRange(readWholeNumber(text), subject, min, max);
}

/** Checks a whole number in stored data. */
export function wholeSchema({ min, max } = { min: 0, max: Number.MAX_SAFE_INTEGER }): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}
