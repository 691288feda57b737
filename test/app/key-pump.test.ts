import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { KeyPump } from '../../source/app/key-pump.ts';
import { DELETE, ENTER, paste, UP } from '../support/keys.ts';

function pumpFor(onTooLong) {
  const keys = [];
  const pump = new KeyPump(() => {}, onTooLong).on('data', (key) => keys.push(String(key)));
  return { pump, keys };
}

test('keys come out one by one, however the reads cut them', async () => {
  const anyKey = fc.constantFrom('a', '4', 'é', UP, DELETE, ENTER, paste('x\x1b[Ay'));
  await fc.assert(
    fc.asyncProperty(fc.array(anyKey, { minLength: 1 }), fc.integer({ min: 1, max: 9 }), async (typed, size) => {
      const { pump, keys } = pumpFor(() => {});
      for (const read of typed.join('').match(new RegExp(`.{1,${size}}`, 'gs'))) pump.feed(read);
      await vi.waitFor(() => expect(keys).toEqual(typed), { interval: 1, timeout: 20_000 });
    }),
    { numRuns: 50 },
  );
});

test('none of a flood is taken, even if its first read is short', async () => {
  const onTooLong = vi.fn();
  const { pump, keys } = pumpFor(onTooLong);
  for (let read = 0; read < 10; read++) {
    pump.feed('7'.repeat(1024));
    for (let turn = 0; turn < 5; turn++) await new Promise(setImmediate);
  }
  expect([keys, onTooLong.mock.calls.length]).toEqual([[], 1]);
});
