import type { Values } from '../core/command.ts';
import { addDays, looksLikeDate, readDate } from '../core/dates.ts';
import type { Setup } from '../core/game.ts';
import { Refusal } from '../core/refusal.ts';
import { asksForSetup, readLevel, readSeed, readSetup } from '../core/setup.ts';
import { dailyLevels, dailySetup, usualDaily } from './dailies.ts';
import type { Named } from './playable.ts';

export function readPastDate(text: string, today: string, advice = ''): string {
  const date = readDate(text, today);
  if (date > today) throw new Refusal(`${date} has not come yet. Today is ${today}.${advice}`, 'out-of-range');
  return date;
}

/** The game that the values ask for, or none if they leave it to whichever is unfinished. */
export function requestedSetup({ name, rules, dailyAliasOf }: Named, values: Values, today: string): Setup | undefined {
  const date = values.date ?? values.daily;
  if (!dailyAliasOf && date === undefined) {
    return asksForSetup(rules, values) ? readSetup(rules, values) : undefined;
  }
  const day = readDate(date ?? today, today);
  const usual = usualDaily(name, day);
  const level = readLevel(rules, values.level ?? usual.level);
  if (!dailyLevels(name).includes(level)) {
    throw new Refusal(`That day's puzzle is ${usual.level}, not ${level}. Leave out --level.`);
  }
  const setup = dailySetup(rules, { ...usual, level });
  // Tomorrow's daily may have been shared from a time zone where it has begun, so say how to play that board.
  readPastDate(
    day,
    today,
    day === addDays(today, 1) ? ` To practice it now, use --level ${level} --seed ${setup.seed}.` : '',
  );
  if (values.seed === undefined) return setup;
  const seed = looksLikeDate(values.seed) ? readDate(values.seed, today) : readSeed(values.seed);
  return { ...setup, seed, seedChosen: true, daily: undefined };
}
