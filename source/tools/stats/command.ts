import type { Answer, Command } from '../../core/command.ts';
import { statsOf, type Tally } from '../../core/stats.ts';
import { grouped, sentences } from '../../core/words.ts';

function describeTally({ played, won, streak, longestStreak, best }: Tally, unit: string): string {
  return sentences(
    `played ${grouped(played)}, won ${grouped(won)}, streak ${grouped(streak)}, longest streak ${grouped(longestStreak)}.`,
    best !== null && `Best ${unit}: ${grouped(best)}.`,
  );
}

export const command: Command = {
  parameters: [],

  *run(_values, { games, records }): Generator<Answer> {
    const results = records.results();
    const all = games.map((entry) => ({ ...entry, stats: statsOf(entry.name, entry.game, results, records.today()) }));
    const lines = all.flatMap(({ title, game, stats }) =>
      stats.played === 0
        ? `${title}: not played yet.`
        : Object.entries(stats.levels).map(
            ([level, tally]) => `${title}, ${level}: ${describeTally(tally, game.scoring.unit)}`,
          ),
    );
    const daily = all.find(({ game }) => game.daily)?.stats;
    yield {
      text: lines.join('\n'),
      json: {
        games: Object.fromEntries(all.map(({ name, stats }) => [name, stats])),
        daily: { streak: daily?.streak, longestStreak: daily?.longestStreak },
      },
    };
  },
};
