// A date's dailies as the player has them. The menu asks at launch, so no puzzle's code may load here.
import { GAMES, type Listing, listingNamed, PUZZLES } from '../catalog.ts';
import { sum } from '../core/lists.ts';
import type { Result } from '../core/records.ts';
import { remembered } from '../core/remembered.ts';
import type { Archive } from '../store/archive.ts';
import {
  begunIn,
  type Daily,
  type DailyStatus,
  dailyLevels,
  dailyResult,
  dailyStatus,
  dailyWith,
  unfinishedDailies,
  usualDaily,
} from './dailies.ts';
import { rotaOn } from './rota.ts';

export interface DailyProgress extends Daily {
  listing: Listing;
  /** About how long it should take. */
  minutes: number;
  status: DailyStatus;
  result: Result | undefined;
}

function progressOf(archive: Archive, dailies: readonly Daily[]): DailyProgress[] {
  const begun = begunIn(archive);
  return dailies.map((daily) => {
    const listing = listingNamed(daily.game) as Listing;
    const [status, result] = [dailyStatus(archive, daily, begun), dailyResult(archive, daily)];
    return { ...daily, listing, minutes: listing.minutes?.[daily.level] ?? 0, status, result };
  });
}

/** The Daily Lock, and then the rota's four. */
export const fiveOn = remembered((date: string): readonly Daily[] => [
  ...GAMES.filter(({ dailyAliasOf }) => dailyAliasOf).map(({ name }) => usualDaily(name, date)),
  ...rotaOn(date, PUZZLES).map((slot) => ({ date, ...slot })),
]);

export function daySet(archive: Archive, date: string): DailyProgress[] {
  return progressOf(archive, fiveOn(date));
}

/** For each logic puzzle, its daily at each level. */
export function dailiesOn(archive: Archive, date: string): DailyProgress[][] {
  const dailies = PUZZLES.flatMap(({ name }) => dailyLevels(name).map((level) => ({ date, game: name, level })));
  const all = progressOf(archive, dailies);
  return PUZZLES.map((puzzle) => all.filter(({ listing }) => listing === puzzle));
}

export function isSameDaily(one: Daily, other: Daily): boolean {
  return one.date === other.date && one.game === other.game && one.level === other.level;
}

export function isInFive(daily: Daily): boolean {
  return fiveOn(daily.date).some((other) => isSameDaily(daily, other));
}

/** Every daily of a date's month that was begun or finished, by date. */
export function playedAround(archive: Archive, date: string): Map<string, Daily[]> {
  const finished = [...archive.results.dailiesAround(date).keys()].flatMap((id) => dailyWith(id) ?? []);
  const byDate = new Map<string, Daily[]>();
  for (const daily of [...finished, ...unfinishedDailies(archive)]) {
    (byDate.get(daily.date) ?? byDate.set(daily.date, []).get(daily.date))?.push(daily);
  }
  return byDate;
}

/** What was played on a date besides its set. */
export function othersOn(archive: Archive, date: string): DailyProgress[] {
  const played = playedAround(archive, date).get(date) ?? [];
  return progressOf(
    archive,
    played.filter((daily) => !isInFive(daily)),
  );
}

/** Those that are neither won nor lost. A set is finished when there are none. */
export function leftIn(set: readonly DailyProgress[]): DailyProgress[] {
  return set.filter(({ result }) => !result);
}

export function minutesFor(dailies: readonly DailyProgress[]): number {
  return sum(dailies.map(({ minutes }) => minutes));
}

/** The set that a result is part of, if any, and what is left of it in the order in which to go on. */
export function setAfter(
  archive: Archive,
  { id, daily }: Result,
): { set: DailyProgress[]; left: DailyProgress[] } | undefined {
  const set = daily ? daySet(archive, daily.date) : [];
  const place = set.findIndex(({ result }) => result?.id === id);
  return place < 0 ? undefined : { set, left: leftIn([...set.slice(place), ...set.slice(0, place)]) };
}
