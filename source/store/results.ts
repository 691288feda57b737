import { monthOf } from '../core/dates.ts';
import type { Result } from '../core/records.ts';
import { finish, type Work } from '../core/work.ts';
import { resultSchema } from './format.ts';
import { Logs } from './logs.ts';

const GAMES = 'games';

/** Dailies have a log a month, so that today's state never waits for a long history. */
function logFor(dailyDate: string | undefined): string {
  return dailyDate ? `daily-${monthOf(dailyDate)}` : GAMES;
}

/** Weaves two lists together by time. Each keeps its own order, whatever the clock said. */
function woven(first: Iterable<Result>, second: readonly Result[]): Result[] {
  const merged: Result[] = [];
  let next = 0;
  for (const result of first) {
    for (; (second[next]?.at ?? Infinity) <= result.at; next++) merged.push(second[next] as Result);
    merged.push(result);
  }
  return merged.concat(second.slice(next));
}

/** The logs of finished games. A line that was cut short is mended from its game's journal. */
export class Results extends Logs<Result> {
  protected readonly directory = 'results';
  protected readonly logInName = /(games|daily-\d{4}-\d\d).*\.jsonl/;
  protected readonly schema = resultSchema;

  /** A log is parsed only if the id stands in it, so a long history hardly slows a game that is new. */
  find(id: string, dailyDate: string | undefined): Result | undefined {
    const log = logFor(dailyDate);
    const isThere = this.logs()
      .get(log)
      ?.some((file) => this.folder.read(file)?.includes(id));
    return isThere ? finish(this.log(log)).get(id) : undefined;
  }

  /** The dailies of a date's month, by id. */
  dailiesAround(date: string): ReadonlyMap<string, Result> {
    return finish(this.log(logFor(date)));
  }

  *dailies(): Work<Result[]> {
    const months: Result[][] = [];
    for (const log of this.logs().keys()) if (log !== GAMES) months.push([...(yield* this.log(log)).values()]);
    return months.flat().sort((a, b) => a.at - b.at);
  }

  /** Oldest first. */
  *all(): Work<Result[]> {
    const dailies = yield* this.dailies();
    return woven((yield* this.log(GAMES)).values(), dailies);
  }

  protected logOf({ daily }: Result): string {
    return logFor(daily?.date);
  }
}
