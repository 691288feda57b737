import { expect, test } from 'vitest';
import { GAMES } from '../../source/catalog.ts';
import { markOf } from '../../source/play/marks.ts';
import { playAtRandom } from '../support/random-play.ts';
import { show } from '../support/show.ts';

test('random keys, pastes, clicks and resizes cause no crash, overflow or dead end', async () => {
  const screen = await show();
  await playAtRandom(screen, 'quick', 1260);
  expect(GAMES.filter(({ name }) => markOf(screen.archive, name)).length).toBeGreaterThan(3);
});
