import fs from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { BACKSPACE, ctrl, DOWN, ENTER, keysIn, LEFT, paste, RIGHT, TAB, UP } from '../test/support/keys.ts';
import { PROGRAM } from '../test/support/program.ts';
import { compared, heading, judged, median, percentile } from './figures.ts';
import { homeWithResults } from './inputs.ts';
import { Probe } from './probe.ts';

const ROUNDS = 11;
const MENU_KEYS = 26;
const SCREEN_KEYS = 100;
const HELD_KEYS = 131;
const HUGE = paste('7'.repeat(999));

/** [name, arguments, keys to get there, keys to time, over and over]. */
const SCREENS: [string, string, string, string][] = [
  ['Level picker', 'balls', '', DOWN],
  ['Crack the Lock', 'crack --level hard', `aabbcc${ENTER}`, `abc${BACKSPACE.repeat(3)}`],
  ['Guess the Number', 'guess --level hard --name Sam', `50${ENTER}`, `25${BACKSPACE.repeat(2)}`],
  ['Last Ball, moves saved', 'balls --balls 99 --level two-player', '', `2${ENTER}`],
  ['Roulette', 'roulette --level american', UP + UP, RIGHT.repeat(5) + ENTER + LEFT.repeat(5)],
  ['Code Maker', 'code', '', '1234567'],
  ['Password Check', 'password', '', `Tr0ub4dor&3 horse${ctrl('u')}`],
  ['Two Numbers', 'compare', `${HUGE}${ENTER}${HUGE}`, `1${ENTER}${BACKSPACE}`],
  ['Guess Estimator', 'estimate', TAB, '123456789'],
  ['Star Shapes, size 1,000', 'shapes --size 1000', '', DOWN],
  ['Color Lab, 16', 'colors', '', DOWN.repeat(5) + UP.repeat(5)],
  ['Color Lab, pairs', 'colors', '2', (DOWN + RIGHT).repeat(10) + (UP + LEFT).repeat(10)],
  ['Color Lab, 256', 'colors', '4', (DOWN + RIGHT).repeat(10) + (UP + LEFT).repeat(10)],
  ['Color Lab, true color', 'colors', '5', (DOWN + RIGHT).repeat(10) + (UP + LEFT).repeat(10)],
  ['Color Lab, builder', 'colors', '7', RIGHT],
  ['Color Lab, match', 'colors', '8', `#12abef${BACKSPACE.repeat(7)}`],
  ['Stats', 'stats', '', DOWN],
  ['Settings', 'settings', '', `Samantha${ctrl('u')}`],
];

async function launch(args: string[], first: string, second: string, env = {}): Promise<[Probe, number]> {
  const probe = new Probe(args, 80, 24, env);
  await probe.frame(first);
  probe.send(DOWN);
  await probe.frame(second);
  return [probe, performance.now() - probe.started];
}

const arcade = (env = {}): Promise<[Probe, number]> => launch([PROGRAM], 'Deduce', 'One lock', env);
const stock = (): Promise<[Probe, number]> => launch(['bench/stock-menu.js'], 'Preview 1', 'Preview 2');
const BARE =
  "process.stdin.setRawMode(true).on('data', (k) => k[0] === 3 ? process.exit() : console.log('b\x1b[?2026l')); console.log('a\x1b[?2026l')";
const bare = (): Promise<[Probe, number]> => launch(['-e', BARE], 'a', 'b');

async function menuRound(start: () => Promise<[Probe, number]>, keyCount = MENU_KEYS) {
  const [probe, launchTime] = await start();
  const keys = [];
  for (let count = 0; count < keyCount; count++) keys.push(await probe.key(DOWN));
  const memory = probe.status('VmHWM') / 1024;
  await probe.close();
  const bytes = keys.reduce((total, { output }) => total + Buffer.byteLength(output), 0) / keyCount;
  return {
    launchTime,
    memory,
    bytes,
    key: median(keys.map(({ time }) => time)),
    clears: keys.filter(({ output }) => output.includes('\x1b[2J')).length,
  };
}

export async function benchMenu(): Promise<void> {
  type Round = Awaited<ReturnType<typeof menuRound>>;
  const rounds: Record<'first' | 'ours' | 'full' | 'stock' | 'bare', Round[]> = {
    first: [],
    ours: [],
    full: [],
    stock: [],
    bare: [],
  };
  const PUZZLE_ARCADE_HOME = homeWithResults(100_000);
  for (let round = 0; round < ROUNDS; round++) {
    fs.rmSync('dist/cache', { recursive: true, force: true });
    rounds.first.push(await menuRound(arcade, 1));
    rounds.ours.push(await menuRound(arcade));
    rounds.full.push(await menuRound(() => arcade({ PUZZLE_ARCADE_HOME }), 1));
    rounds.stock.push(await menuRound(stock));
    rounds.bare.push(await menuRound(bare, 1));
  }
  const of = (who: keyof typeof rounds, what: keyof Round): number => median(rounds[who].map((round) => round[what]));
  heading('Menu', 'Stock Ink');
  compared('Launch', of('ours', 'launchTime'), of('stock', 'launchTime'), 'ms', 0.25);
  compared('Launch with 100,000 games recorded', of('full', 'launchTime'), of('stock', 'launchTime'), 'ms', 0.25);
  compared('Very first launch, no code cache', of('first', 'launchTime'), of('stock', 'launchTime'), 'ms');
  compared('One key', of('ours', 'key'), of('stock', 'key'), 'ms', 0.5);
  compared('Bytes for one key', of('ours', 'bytes'), of('stock', 'bytes'), 'B', 0.33);
  compared('Peak memory', of('ours', 'memory'), of('stock', 'memory'), 'MB', 0.7);
  console.log(
    `\nBare Node answers its first key in ${of('bare', 'launchTime').toFixed(0)} ms, in ${of('bare', 'memory').toFixed(0)} MB.`,
  );
  console.log(`Full clears in the menu: ${Math.max(...rounds.ours.map(({ clears }) => clears))}.`);
}

export async function benchHeldAndIdle(): Promise<void> {
  const [probe] = await arcade();
  const start = performance.now();
  let sent = start;
  for (let count = 1; count <= HELD_KEYS; count++) {
    await pause(start + (count * 1000) / 60 - performance.now());
    sent = performance.now();
    probe.send(DOWN);
  }
  // From the second of 13 entries, only the full count ends on the third.
  await probe.frame('Too high');
  console.log(
    `${HELD_KEYS} keys at 60 a second: none lost; the last frame came ${(probe.lastOutputAt - sent).toFixed(1)} ms after the last key.`,
  );
  // V8 tidies its heap in the first seconds of quiet.
  await pause(12_000);
  const wakes = probe.status('voluntary_ctxt_switches');
  probe.output = '';
  await pause(3000);
  console.log(
    `Idle for 3 s: ${probe.output.length} bytes written, ${probe.status('voluntary_ctxt_switches') - wakes} wake-ups.`,
  );
  await probe.close();
}

async function keyTimes(args: string, setUp: string, keys: string, columns: number, rows: number): Promise<number[]> {
  const probe = new Probe([PROGRAM, ...args.split(' ')], columns, rows);
  await probe.frame('help');
  probe.send(setUp);
  await pause(500);
  const [cycle, times] = [keysIn(keys), []];
  for (let count = 0; count < SCREEN_KEYS; count++) times.push((await probe.key(cycle[count % cycle.length])).time);
  await probe.close();
  return times;
}

export async function benchScreens(): Promise<void> {
  console.log('\n| One key: median / p95 | 80×24 | 200×60 | Stock Ink | Worse p95 ÷ stock | Target |');
  console.log('|---|--:|--:|--:|--:|---|');
  for (const [name, args, setUp, keys] of SCREENS) {
    const small = await keyTimes(args, setUp, keys, 80, 24);
    // Taken between the two, so that a busy spell on the machine falls on both sides.
    const { key: stockKey } = await menuRound(stock);
    const runs = [small, await keyTimes(args, setUp, keys, 200, 60)];
    const ratio = Math.max(...runs.map((times) => percentile(times, 0.95))) / stockKey;
    const cells = runs.map((times) => `${median(times).toFixed(1)} / ${percentile(times, 0.95).toFixed(1)} ms`);
    console.log(`| ${name} | ${cells.join(' | ')} | ${stockKey.toFixed(1)} ms | ${judged(ratio, 1.5)} |`);
  }
}
