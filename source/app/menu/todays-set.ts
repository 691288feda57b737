// The day's set in the menu, as a line or as a card. Each of its puzzles is a spot named `daily`.
import { counted } from '../../core/words.ts';
import { streakOf, unfinishedDailies } from '../../play/dailies.ts';
import { type DailyProgress, daySet, leftIn, minutesFor } from '../../play/day.ts';
import type { Archive } from '../../store/archive.ts';
import { card, insideOf } from '../../ui/art/card.ts';
import type { Size } from '../../ui/context.ts';
import { apart, clipped, widthOf } from '../../ui/measure.ts';
import { keySpot, spot } from '../../ui/pointer.ts';
import type { Theme } from '../../ui/theme.ts';
import { MARKS } from '../calendar.ts';

/** The streak, the dailies left from earlier days, and the drills that are `due`. `brief` is for where the words must be few. */
function notesOn(archive: Archive, today: string, due: number, theme: Theme): { full: string[]; brief: string[] } {
  const streak = streakOf(archive);
  const earlier = unfinishedDailies(archive).filter(({ date }) => date < today).length;
  const notes = (unfinished: string): string[] => [
    ...(streak > 0 ? [theme.text('orange')(`${counted(streak, 'day')} running`)] : []),
    ...(earlier > 0 ? [keySpot('t', theme.text('gold')(`${earlier} ${unfinished}`))] : []),
    ...(due > 0 ? [keySpot('p', theme.muted(`${counted(due, 'drill')} due`))] : []),
  ];
  return { full: notes('earlier unfinished'), brief: notes('unfinished') };
}

function markOn({ status }: DailyProgress, theme: Theme): string {
  const [mark, hue] = MARKS[status];
  return theme.text(hue)(mark);
}

const shortName = ({ listing }: DailyProgress): string => listing.shortTitle?.toLowerCase() ?? listing.name;

/** One line, with the longest names and notes that fit. */
export function todayStrip(archive: Archive, today: string, due: number, columns: number, theme: Theme): string {
  const set = daySet(archive, today);
  const { full, brief } = notesOn(archive, today, due, theme);
  const forms: [label: (daily: DailyProgress) => string, gap: string, notes: string[]][] = [
    [({ listing }) => ` ${listing.shortTitle ?? listing.title}`, '  ', full],
    [(daily) => ` ${shortName(daily)}`, '  ', full],
    [shortName, ' ', brief],
    [() => '', ' ', brief],
  ];
  let line = '';
  for (const [label, gap, notes] of forms) {
    const puzzles = set.map((daily, index) =>
      spot('daily', markOn(daily, theme) + theme.text(daily.listing.hue)(label(daily)), index),
    );
    line = [keySpot('t', theme.bold(theme.text('orange')('TODAY'))), puzzles.join(gap), ...notes].join('  ');
    if (widthOf(line) <= columns) break;
  }
  return clipped(line, columns);
}

export function todayCard(archive: Archive, today: string, due: number, size: Size, theme: Theme): string[] {
  const set = daySet(archive, today);
  const left = leftIn(set);
  const lines = set.map((daily, index) => {
    const { listing, level, minutes, status } = daily;
    const detail = `${level.padEnd(6)} ${(status === 'new' ? `${minutes} min` : status).padStart(8)}`;
    const line = apart(
      `${markOn(daily, theme)} ${theme.text(listing.hue)(listing.title)}`,
      theme.muted(detail),
      insideOf(size).columns - 4,
    );
    return spot('daily', line, index);
  });
  const progress = left.length > 0 ? `${left.length} to play, about ${minutesFor(left)} min` : 'all played';
  const title = keySpot('t', `${theme.bold(theme.text('orange')('TODAY'))} ${theme.muted(progress)}`);
  return card(theme, lines, { ...size, title, note: notesOn(archive, today, due, theme).full.join('  ') });
}
