// Long random play and a long roulette game, watching memory: npm run soak -- [events] [seed]
import { mount } from '../test/support/arcade.ts';
import { ENTER } from '../test/support/keys.ts';
import { playAtRandom } from '../test/support/random-play.ts';

const [events = '100000', seed = 'soak'] = process.argv.slice(2);
const STAGES = 10;
const SPINS = 5000;

function report(what: string): void {
  globalThis.gc?.();
  console.log(`${what}: heap ${(process.memoryUsage().heapUsed / 2 ** 20).toFixed(1)} MB`);
}

const arcade = await mount();
for (let stage = 1; stage <= STAGES; stage++) {
  await playAtRandom(arcade, `${seed} ${stage}`, Number(events) / STAGES);
  report(`${(stage * Number(events)) / STAGES} events`);
}
arcade.unmount();

const roulette = await mount('roulette', { bankroll: '1000000', seed });
await roulette.type(`${ENTER} `);
for (let stage = 1; stage <= STAGES; stage++) {
  await roulette.type('r '.repeat(SPINS / STAGES));
  report(`${roulette.archive.saves()[0]?.moves.length} spins`);
}
roulette.unmount();
