import fs from 'node:fs';
import seedrandom from 'seedrandom';
import { GAMES } from '../source/catalog.ts';
import { range } from '../source/core/lists.ts';
import { pick } from '../source/core/random.ts';
import { writeStored } from '../source/store/format.ts';
import { arcadeIn } from '../test/support/home.ts';

export function homeWithResults(count: number): string {
  const { home, start } = arcadeIn();
  const { result } = start('guess', { seed: '42' }, '2');
  const results = range(count).map((index) =>
    writeStored({
      ...result,
      ...(index % 2 === 1 && { level: 'hard', variant: 'hard' }),
      id: `game-${index}`,
      seed: `S${index}`,
      won: index % 3 > 0,
      score: 1 + (index % 7),
    }),
  );
  fs.writeFileSync(`${home}/results/games.jsonl`, results.join(''));
  return home;
}

export function homeWithEveryGame(): string {
  const { home, start } = arcadeIn();
  for (const { name } of GAMES) start(name, {}, name === 'roulette' ? 'even 1' : 'hint', 'give up');
  return home;
}

export function homeWithSaves(count: number): string {
  const { home, start } = arcadeIn();
  for (const seed of range(count)) start('crack', { seed: String(seed) }, 'ABCA');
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
