// A date is its ISO text, "2027-01-31". Sums on it use UTC, where every day is as long as the next.
import { Refusal } from './refusal.ts';
import { quoted } from './text.ts';

const DAY_MS = 86_400_000;
const DAYS_FROM_TODAY: ReadonlyMap<string, number> = new Map([
  ['yesterday', -1],
  ['today', 0],
  ['tomorrow', 1],
]);

function dateAt(milliseconds: number): string {
  return new Date(milliseconds).toISOString().slice(0, 10);
}

export function localDate(now: Date): string {
  return dateAt(now.getTime() - now.getTimezoneOffset() * 60_000);
}

export function addDays(date: string, days: number): string {
  return dateAt(Date.parse(date) + days * DAY_MS);
}

/** Days since 1970, or NaN for text that is no date. */
export function dayNumberOf(date: string): number {
  return Date.parse(date) / DAY_MS;
}

/** Monday is 0. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

export function monthOf(date: string): string {
  return date.slice(0, 7);
}

export function secondsToMidnight(now: Date): number {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / 1000);
}

export function looksLikeDate(text: string): boolean {
  const word = text.trim().toLowerCase();
  return DAYS_FROM_TODAY.has(word) || /^\d+[-/.]\d+[-/.]\d+$|^(?:mon|tues|wednes|thurs|fri|satur|sun)day$/.test(word);
}

export function readDate(text: string, today: string): string {
  const word = text.normalize('NFKC').trim().toLowerCase();
  const offset = DAYS_FROM_TODAY.get(word);
  if (offset !== undefined) return addDays(today, offset);
  const [, year, month = '', day = ''] = /^([12]\d{3})[-/.](\d\d?)[-/.](\d\d?)$/.exec(word) ?? [];
  if (!year) throw new Refusal(`${quoted(text)} is no date that can be read. Write it as ${today}, or "yesterday".`);
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  if (dateAt(Date.parse(date) || 0) !== date) throw new Refusal(`The calendar has no ${quoted(text)}.`, 'out-of-range');
  return date;
}

/** A wait, rounded up to the minute: 22 min, or 2 h 5 min. */
export function waitInWords(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return `${minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ''}${minutes % 60} min`;
}

/** As a clock shows it: 4:07, or 1:04:07. */
export function clockTime(seconds: number): string {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(whole % 60)}`;
}
