import fs from 'node:fs';
import seedrandom from 'seedrandom';
import { range } from '../source/core/lists.ts';
import { pick } from '../source/core/random.ts';
import { writeStored } from '../source/store/format.ts';
import { temporaryFolder } from '../test/support/program.ts';

export function homeWithResults(count: number): string {
  const home = temporaryFolder();
  const results = range(count).map((index) =>
    writeStored({
      id: `game-${index}`,
      game: 'guess',
      variant: 'normal',
      seed: `S${index}`,
      won: index % 3 > 0,
      score: 1 + (index % 7),
      ranked: true,
      date: '2027-01-01',
    }),
  );
  fs.writeFileSync(`${home}/results.jsonl`, results.join(''));
  return home;
}

export function passwords(count: number): string {
  const random = seedrandom('passwords');
  const parts = ['Summer', 'dragon', 'P@ss', 'qwer', 'horse', '1987', '!', 'x7K', 'maria', '_', 'Blue', '42'];
  return range(count)
    .map(
      () =>
        `${range(3)
          .map(() => pick(random, parts))
          .join('')}\n`,
    )
    .join('');
}
