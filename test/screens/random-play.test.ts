import { expect, test } from 'vitest';
import { playAtRandom } from '../support/random-play.ts';
import { show } from '../support/show.ts';

test('random keys, pastes and resizes cause no crash, overflow or dead end', async () => {
  const screen = await show();
  await playAtRandom(screen, 'quick', 1560);
  expect(screen.archive.saves().length).toBeGreaterThan(0);
});
