// The card of a day's set. It tells how each of the five went, and nothing of any board.
import manifest from '../../package.json' with { type: 'json' };
import { clockTime } from '../core/dates.ts';
import { clamp, sum } from '../core/lists.ts';
import { counted } from '../core/words.ts';
import type { Archive } from '../store/archive.ts';
import { streakOf } from './dailies.ts';
import { type DailyProgress, daySet } from './day.ts';

export type Outcome = 'clean' | 'helped' | 'lost' | 'open';

interface CardRow {
  daily: DailyProgress;
  outcome: Outcome;
  /** One for each minute begun. */
  squares: number;
}

export interface DayCard {
  date: string;
  rows: CardRow[];
  /** How many squares the longest row has room for. */
  width: number;
  won: number;
  /** The time, the hints and the streak. */
  totals: string[];
}

const SQUARES = { fewest: 5, most: 10 };
const EMOJI: Readonly<Record<Outcome, string>> = { clean: '🟩', helped: '🟨', lost: '🟥', open: '⬜' };
const ASCII: Readonly<Record<Outcome, string>> = { clean: '#', helped: '+', lost: 'x', open: '.' };

/** A win's tries or time, or else the status. */
export function scoreWords({ listing, status, result }: DailyProgress): string {
  if (!result?.won) return status;
  return listing.group === 'Puzzles' ? clockTime(result.score) : counted(result.score, 'try', 'tries');
}

export function resultWords(daily: DailyProgress): string {
  const hints = daily.result?.hints;
  return scoreWords(daily) + (hints ? `, ${counted(hints, 'hint')}` : '');
}

function rowOf(daily: DailyProgress): CardRow {
  const { result } = daily;
  if (!result) return { daily, outcome: 'open', squares: 0 };
  const squares = clamp(Math.ceil((result.seconds ?? 0) / 60), 1, SQUARES.most);
  return { daily, outcome: !result.won ? 'lost' : result.hints ? 'helped' : 'clean', squares };
}

export function dayCard(archive: Archive, date: string): DayCard {
  const set = daySet(archive, date);
  const rows = set.map(rowOf);
  const results = set.flatMap(({ result }) => result ?? []);
  const seconds = sum(results.map((result) => result.seconds ?? 0));
  const hints = sum(results.map((result) => result.hints ?? 0));
  const streak = results.some(({ won, daily }) => won && daily?.onTime) ? streakOf(archive, date) : 0;
  const totals = [
    seconds > 0 && clockTime(seconds),
    results.length > 0 && (hints > 0 ? counted(hints, 'hint') : 'no hints'),
    streak > 0 && `${counted(streak, 'day')} running`,
    results.some(({ daily }) => !daily?.onTime) && 'played late',
  ];
  return {
    date,
    rows,
    width: Math.max(SQUARES.fewest, ...rows.map(({ squares }) => squares)),
    won: results.filter(({ won }) => won).length,
    totals: totals.filter((total) => total !== false),
  };
}

/** The picture starts each line, so that it keeps its shape in any font. */
export function cardLines({ date, rows, width, won, totals }: DayCard, ascii: boolean): string[] {
  const glyphs = ascii ? ASCII : EMOJI;
  return [
    `Puzzle Arcade ${date}: ${won}/${rows.length}`,
    ...rows.map(({ daily, outcome, squares }) => {
      const bar = glyphs[outcome].repeat(squares) + glyphs.open.repeat(width - squares);
      return `${bar} ${daily.listing.title}, ${daily.level}: ${resultWords(daily)}`;
    }),
    ...(totals.length > 0 ? [totals.join(', ')] : []),
    `${manifest.name} today ${date}`,
  ];
}
