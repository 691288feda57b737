import type { Game } from './game.ts';
import type { Result } from './records.ts';
import { counted, grouped, sentences } from './words.ts';

export interface Tally {
  played: number;
  won: number;
  streak: number;
  longestStreak: number;
  best: number | null;
  /** How many games were won with each score. */
  histogram: Record<number, number>;
}

export interface GameStats extends Tally {
  levels: Record<string, Tally>;
}

const DAY = 86_400_000;

function emptyTally(): Tally {
  return { played: 0, won: 0, streak: 0, longestStreak: 0, best: null, histogram: {} };
}

function setsBest({ scoring }: Game, { won, ranked, score }: Result, best: number | null): boolean {
  return won && ranked && (best === null || (scoring.better === 'lower' ? score < best : score > best));
}

function count(tally: Tally, game: Game, result: Result, continuesStreak: boolean): void {
  tally.played += 1;
  tally.streak = result.won ? (continuesStreak ? tally.streak : 0) + 1 : 0;
  tally.longestStreak = Math.max(tally.longestStreak, tally.streak);
  if (setsBest(game, result, tally.best)) tally.best = result.score;
  if (result.won) {
    tally.won += 1;
    tally.histogram[result.score] = (tally.histogram[result.score] ?? 0) + 1;
  }
}

/** A daily game's seed is its date. Only the first result of each date counts. */
function oncePerDay(results: readonly Result[]): Result[] {
  const firsts = new Map(results.toReversed().map((result) => [result.seed, result]));
  return [...firsts.values()].sort((a, b) => Date.parse(a.seed) - Date.parse(b.seed));
}

export function statsOf(name: string, game: Game, all: readonly Result[], today: string): GameStats {
  const own = all.filter((result) => result.game === name);
  const total = emptyTally();
  const levels = new Map<string, Tally>();
  let previousSeed = '';
  const missedDay = (date: string): boolean => game.daily === true && Date.parse(date) - Date.parse(previousSeed) > DAY;

  for (const result of game.daily ? oncePerDay(own) : own) {
    const level = levels.get(result.variant) ?? emptyTally();
    levels.set(result.variant, level);
    for (const tally of [total, level]) count(tally, game, result, !missedDay(result.seed));
    previousSeed = result.seed;
  }
  if (missedDay(today)) for (const tally of [total, ...levels.values()]) tally.streak = 0;
  return { ...total, levels: Object.fromEntries(levels) };
}

/** Where a new result leaves the player, in a few words. */
export function standingAfter(game: Game, earlier: readonly Result[], result: Result): string {
  const tallyOf = (results: readonly Result[]): Tally =>
    statsOf(result.game, game, results, result.date).levels[result.variant] ?? emptyTally();
  const { played, won, streak } = tallyOf([...earlier, result]);
  return sentences(
    setsBest(game, result, tallyOf(earlier).best) && 'New best!',
    `Won ${grouped(won)} of ${grouped(played)}.`,
    game.daily ? `Streak: ${counted(streak, 'day')}.` : streak > 1 && `${grouped(streak)} in a row.`,
  );
}
