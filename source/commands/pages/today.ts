import type { Command } from '../../core/command.ts';
import { secondsToMidnight, waitInWords } from '../../core/dates.ts';
import { counted, grouped } from '../../core/words.ts';
import { streakOf, unfinishedDailies } from '../../play/dailies.ts';
import { type DailyProgress, daySet, leftIn, minutesFor, othersOn } from '../../play/day.ts';
import { cardLines, dayCard } from '../../play/day-card.ts';
import { readPastDate } from '../../play/requests.ts';
import { dailyCommand } from '../../play/share.ts';
import type { OpenArchive } from '../subject.ts';
import { withResults } from './with-results.ts';

const EARLIER_SHOWN = 10;

function lineOf(daily: DailyProgress): string {
  const { listing, level, minutes, status } = daily;
  return `${listing.title}, ${level}, about ${counted(minutes, 'minute')}: ${status}. ${dailyCommand(daily)}`;
}

function keysOf({ game, listing, level, status, minutes }: DailyProgress): object {
  return { game, title: listing.title, level, status, minutes };
}

export function commandFor(open: OpenArchive): Command {
  return {
    parameters: [{ name: 'date', kind: 'argument', help: 'another day, such as 2027-01-31 or yesterday' }],
    async *run(values) {
      const archive = await withResults(open);
      const date = readPastDate(values.date ?? 'today', archive.today());
      const [set, others] = [daySet(archive, date), othersOn(archive, date)];
      const left = leftIn(set);
      const share = cardLines(dayCard(archive, date), archive.settings().ascii);
      const unfinished = unfinishedDailies(archive).filter((daily) => daily.date !== date);
      const [streak, secondsToNext] = [streakOf(archive), secondsToMidnight(archive.now())];
      const lines = [
        `${date}. Streak: ${counted(streak, 'day')}. The next puzzles come in ${waitInWords(secondsToNext)}.`,
        ...set.map(lineOf),
        ...(left.length > 0
          ? [`${set.length - left.length} of ${set.length} done, about ${counted(minutesFor(left), 'minute')} to go.`]
          : ['The set is finished. Your card:', ...share]),
        ...others.map((daily) => `Also played: ${lineOf(daily)}`),
        ...unfinished.slice(0, EARLIER_SHOWN).map((daily) => `Unfinished: ${dailyCommand(daily)}`),
        ...(unfinished.length > EARLIER_SHOWN
          ? [`And ${grouped(unfinished.length - EARLIER_SHOWN)} more, which --json lists.`]
          : []),
      ];
      yield {
        text: lines.join('\n'),
        json: { date, streak, secondsToNext, puzzles: set.map(keysOf), others: others.map(keysOf), unfinished, share },
      };
    },
  };
}
