import { DAILIES, DAILY_LOCK } from '../../catalog.ts';
import { counted } from '../../core/words.ts';
import { dailyStatus, streakOf, unfinishedDailies } from '../../play/dailies.ts';
import type { Archive } from '../../store/archive.ts';
import { widthOf } from '../../ui/measure.ts';
import { keySpot, spot } from '../../ui/pointer.ts';
import type { Theme } from '../../ui/theme.ts';
import { MARKS } from '../calendar.ts';

/** The day's puzzles at a glance. Each is a spot named `daily`. */
export function todayStrip(archive: Archive, width: number, theme: Theme): string {
  const today = archive.today();
  const statuses = DAILIES.map(({ name }) => dailyStatus(archive, name, today));
  const streak = streakOf(archive);
  const earlier = unfinishedDailies(archive).filter(({ date }) => date !== today).length;
  const notes = [streak > 0 && `${counted(streak, 'day')} running`, earlier > 0 && `${earlier} earlier •`].filter(
    Boolean,
  );
  const strip = (named: boolean, noted: typeof notes): string => {
    const puzzles = DAILIES.map(({ name }, index) => {
      const [mark, hue] = MARKS[statuses[index] ?? 'new'];
      const label = name === DAILY_LOCK ? 'lock' : name;
      return spot('daily', theme.text(hue)(named ? `${mark} ${label}` : mark), index);
    });
    return [
      keySpot('t', theme.bold('Today')),
      puzzles.join(named ? '  ' : ' '),
      ...noted.map((note) => theme.text('orange')(String(note))),
    ].join('  ');
  };
  const brief = streak > 0 ? [`${streak}★`] : [];
  return (
    [strip(true, notes), ...(earlier > 0 ? [] : [strip(true, brief)])].find((line) => widthOf(line) <= width) ??
    strip(false, notes)
  );
}
