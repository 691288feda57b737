import { PUZZLES } from '../source/catalog.ts';
import { range } from '../source/core/lists.ts';
import { drawSeed } from '../source/core/setup.ts';
import { PLAYABLE } from '../test/support/home.ts';
import { DOWN, LEFT, RIGHT, UP } from '../test/support/keys.ts';
import { PROGRAM } from '../test/support/program.ts';
import { median, percentile, verdict } from './figures.ts';
import { Probe } from './probe.ts';

const GAMES = 3;
const ROUNDS = 4;
const TARGET_MS = { hint: 50, why: 200 };
/** The footer's label once a reason is on show. */
const REASON = 'play it';
/** Long work draws its progress more often than this. */
const SILENCE_MS = 400;
const ARROWS = [RIGHT, DOWN, LEFT, UP];

/** Asks about an open place a little further on. A refusal, or an arrow that leads nowhere, takes NaN. */
async function whyTime(probe: Probe, arrow: string | undefined): Promise<number> {
  for (const key of arrow ? '...w' : '...') await probe.key(key);
  await probe.quiet();
  const start = performance.now();
  probe.send(arrow ?? 'w');
  do {
    const time = await probe.frame(REASON, SILENCE_MS).then(
      () => performance.now() - start,
      () => NaN,
    );
    if (Number.isFinite(time)) return time;
  } while (performance.now() - probe.lastOutputAt < SILENCE_MS / 2);
  return NaN;
}

/** From the key to the frame, early in new games at the hardest level, where the reasons are longest and the code is cold. */
export async function benchCoach(): Promise<void> {
  console.log('\n| On screen: median / worst | A hint | Target | `why` | Target |\n|---|--:|---|--:|---|');
  for (const { name, section } of PUZZLES) {
    const level = PLAYABLE[name].rules.levels.at(-1).name;
    const asksWay = section === 'lines' && name !== 'shikaku';
    const times: Record<keyof typeof TARGET_MS, number[]> = { hint: [], why: [] };
    for (const _ of range(GAMES)) {
      const probe = new Probe([PROGRAM, name, '--level', level, '--seed', drawSeed()]);
      await probe.frame('seed');
      for (const _ of range(ROUNDS)) {
        times.hint.push((await probe.key('t', 'Hint:')).time);
        await probe.key('t', REASON);
        await probe.key('t');
      }
      for (const arrow of ARROWS) {
        const time = await whyTime(probe, asksWay ? arrow : undefined);
        if (Number.isNaN(time)) continue;
        times.why.push(time);
        await probe.key('t');
      }
      await probe.close();
    }
    const cells = Object.entries(TARGET_MS).map(([kind, target]) => {
      const [middle, worst] = [median(times[kind]), percentile(times[kind], 1)];
      return `${middle.toFixed(0)} / ${worst.toFixed(0)} ms | ${verdict(middle, target)}`;
    });
    console.log(`| \`${name}\` ${level} | ${cells.join(' | ')} |`);
  }
}
