import { clockTime } from '../core/dates.ts';
import type { Rules } from '../core/game.ts';
import { sum } from '../core/lists.ts';
import type { Result } from '../core/records.ts';
import { counted, grouped, rounded, sentences } from '../core/words.ts';
import type { Work } from '../core/work.ts';
import type { Archive } from '../store/archive.ts';
import { daysWon, longestRun, runOfDays, streakOf } from './dailies.ts';
import type { Named } from './playable.ts';

export interface Tally {
  played: number;
  won: number;
  lost: number;
  streak: number;
  longestStreak: number;
  best: number | null;
  /** The mean score of the wins. */
  average: number | null;
  /** The mean of the latest wins less that of as many before them. */
  trend: number | null;
  /** The latest wins' scores, oldest first. */
  recent: number[];
  /** How many games were won with each score. */
  histogram: Record<number, number>;
}

export interface GameStats extends Tally {
  levels: Record<string, Tally>;
}

type Scored = Pick<Rules, 'scoring'>;

const TREND_WINS = 5;
const RECENT_WINS = 60;

export function isBetter({ scoring }: Scored, score: number, than: number): boolean {
  return scoring?.better === 'higher' ? score > than : score < than;
}

export function unitOf({ scoring }: Rules): string {
  return scoring?.unit ?? 'time';
}

export function scoreText({ scoring }: Rules, score: number): string {
  if (!scoring) return clockTime(score);
  return score < 100 ? rounded(score, 1) : grouped(Math.round(score));
}

function mean(scores: readonly number[]): number {
  return sum(scores) / scores.length;
}

/** `mayBeBest` narrows the ranked wins that can set the best. */
function tallyOf(rules: Scored, results: readonly Result[], mayBeBest = (_: Result): boolean => true): Tally {
  const counts = { lost: 0, streak: 0, longestStreak: 0 };
  const histogram: Record<number, number> = {};
  const scores: number[] = [];
  let best: number | null = null;
  for (const result of results) {
    const { contest, won, ranked, score } = result;
    if (!contest) continue;
    counts.streak = won ? counts.streak + 1 : 0;
    counts.longestStreak = Math.max(counts.longestStreak, counts.streak);
    counts.lost += Number(!won);
    if (!won) continue;
    scores.push(score);
    histogram[score] = (histogram[score] ?? 0) + 1;
    if (ranked && mayBeBest(result) && (best === null || isBetter(rules, score, best))) best = score;
  }
  const [latest, before] = [scores.slice(-TREND_WINS), scores.slice(-2 * TREND_WINS, -TREND_WINS)];
  return {
    played: results.length,
    won: scores.length,
    ...counts,
    best,
    average: scores.length > 0 ? Number(mean(scores).toFixed(2)) : null,
    trend: before.length === TREND_WINS ? Number((mean(latest) - mean(before)).toFixed(2)) : null,
    recent: scores.slice(-RECENT_WINS),
    histogram,
  };
}

export const NOT_PLAYED: GameStats = { ...tallyOf({}, []), levels: {} };

export function statsOf({ name, rules, dailyAliasOf }: Named, all: readonly Result[], today: string): GameStats {
  const own = all.filter((result) => result.game === name);
  const days = dailyAliasOf ? daysWon(own) : undefined;
  const byDays = days && { streak: runOfDays(today, (date) => days.has(date)), longestStreak: longestRun(days) };
  const variants = new Map<string, Result[]>(rules.levels.map((level) => [level.name, []]));
  for (const result of own)
    (variants.get(result.variant) ?? variants.set(result.variant, []).get(result.variant))?.push(result);
  const played = [...variants].filter(([, results]) => results.length > 0);
  return {
    ...tallyOf(rules, own, ({ variant, level }) => variant === level),
    ...byDays,
    levels: Object.fromEntries(
      played.map(([variant, results]) => [variant, { ...tallyOf(rules, results), ...byDays }]),
    ),
  };
}

/** Where a result leaves the player, in a few words. */
export function* standingOf(archive: Archive, { rules }: Named, result: Result): Work<string> {
  const { game, variant, id, won, ranked, contest, score, daily } = result;
  if (!contest) return 'It counts as played only.';
  const alike = (yield* archive.results.all()).filter((other) => other.game === game && other.variant === variant);
  const earlier = alike.slice(
    0,
    alike.findIndex((other) => other.id === id),
  );
  const [{ best }, now] = [tallyOf(rules, earlier), tallyOf(rules, alike)];
  return sentences(
    won && ranked && (best === null || isBetter(rules, score, best)) && 'New best!',
    `Won ${grouped(now.won)} of ${grouped(now.won + now.lost)}.`,
    daily ? `Streak: ${counted(streakOf(archive), 'day')}.` : now.streak > 1 && `${grouped(now.streak)} in a row.`,
  );
}

export function trendInWords(rules: Rules, { trend }: Tally): string | undefined {
  if (trend === null) return undefined;
  const size = scoreText(rules, Math.abs(trend));
  if (size === scoreText(rules, 0)) return `Your last ${TREND_WINS} wins are level with the ${TREND_WINS} before.`;
  return `Your last ${TREND_WINS} wins are ${size} ${isBetter(rules, trend, 0) ? 'better' : 'worse'} than the ${TREND_WINS} before.`;
}
