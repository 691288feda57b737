import fs from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { MENU } from '../source/catalog.ts';
import { itemAt } from '../source/core/lists.ts';
import { DOWN } from '../test/support/keys.ts';
import { PROGRAM } from '../test/support/program.ts';
import { stockModules } from '../test/support/stock.ts';
import { compared, heading, median } from './figures.ts';
import { homeWithResults, homeWithSaves } from './inputs.ts';
import { Probe } from './probe.ts';

const ROUNDS = 11;
const MENU_KEYS = MENU.length - 2;
const HELD_KEYS = 131;
const TARGETS = { launch: 0.16, key: 0.3, memory: 0.58 };

let stockFolder: string | undefined;

/** The baseline runs on a copy of the libraries without the arcade's patches. */
function stockProgram(): string {
  if (!stockFolder) {
    const folder = stockModules();
    fs.copyFileSync('bench/stock-menu.js', `${folder}/stock-menu.js`);
    process.on('exit', () => fs.rmSync(folder, { recursive: true }));
    stockFolder = folder;
  }
  return `${stockFolder}/stock-menu.js`;
}

async function launch(args: string[], first: string, second: string, env = {}): Promise<[Probe, number]> {
  const probe = new Probe(args, 80, 24, env);
  await probe.frame(first);
  probe.send(DOWN);
  await probe.frame(second);
  return [probe, performance.now() - probe.started];
}

/** Only a selected entry has its key and title in one color. */
function selecting(index: number): string {
  const { key, title } = itemAt(MENU, index);
  return `${key} ${title}`;
}

function arcade(env: { PUZZLE_ARCADE_HOME?: string } = {}): Promise<[Probe, number]> {
  // The settings hold where the last round left the menu.
  if (env.PUZZLE_ARCADE_HOME) fs.rmSync(`${env.PUZZLE_ARCADE_HOME}/settings.json`, { force: true });
  return launch([PROGRAM], selecting(0), selecting(1), env);
}

const stock = (): Promise<[Probe, number]> => launch([stockProgram()], 'Preview 1', 'Preview 2');
const BARE =
  "process.stdin.setRawMode(true).on('data', (k) => k[0] === 3 ? process.exit() : console.log('b\x1b[?2026l')); console.log('a\x1b[?2026l')";
const bare = (): Promise<[Probe, number]> => launch(['-e', BARE], 'a', 'b');

async function menuRound(start: () => Promise<[Probe, number]>, keyCount = MENU_KEYS) {
  const [probe, launchTime] = await start();
  const [launchCpu, keys] = [probe.cpu, []];
  for (let count = 0; count < keyCount; count++) keys.push(await probe.key(DOWN));
  const memory = probe.status('VmHWM') / 1024;
  await probe.close();
  const bytes = keys.reduce((total, { output }) => total + Buffer.byteLength(output), 0) / keyCount;
  return {
    launchTime,
    launchCpu,
    memory,
    bytes,
    key: median(keys.map(({ time }) => time)),
    clears: keys.filter(({ output }) => output.includes('\x1b[2J')).length,
  };
}

export async function stockKeyTime(): Promise<number> {
  return (await menuRound(stock)).key;
}

export async function benchMenu(): Promise<void> {
  type Round = Awaited<ReturnType<typeof menuRound>>;
  const rounds: Record<'first' | 'ours' | 'full' | 'saves' | 'stock' | 'bare', Round[]> = {
    first: [],
    ours: [],
    full: [],
    saves: [],
    stock: [],
    bare: [],
  };
  const PUZZLE_ARCADE_HOME = homeWithResults(100_000);
  const withSaves = { PUZZLE_ARCADE_HOME: homeWithSaves(5000) };
  for (let round = 0; round < ROUNDS; round++) {
    fs.rmSync('dist/cache', { recursive: true, force: true });
    rounds.first.push(await menuRound(arcade, 1));
    rounds.ours.push(await menuRound(arcade));
    rounds.full.push(await menuRound(() => arcade({ PUZZLE_ARCADE_HOME }), 1));
    rounds.saves.push(await menuRound(() => arcade(withSaves), 1));
    rounds.stock.push(await menuRound(stock));
    rounds.bare.push(await menuRound(bare, 1));
  }
  const of = (who: keyof typeof rounds, what: keyof Round): number => median(rounds[who].map((round) => round[what]));
  heading('Menu', 'Stock Ink');
  compared('Launch', of('ours', 'launchTime'), of('stock', 'launchTime'), 'ms', TARGETS.launch);
  compared("Launch, the main thread's CPU time", of('ours', 'launchCpu'), of('stock', 'launchCpu'), 'ms');
  compared(
    'Launch with 100,000 games recorded',
    of('full', 'launchTime'),
    of('stock', 'launchTime'),
    'ms',
    TARGETS.launch,
  );
  compared(
    'Launch with 5,000 games unfinished',
    of('saves', 'launchTime'),
    of('stock', 'launchTime'),
    'ms',
    TARGETS.launch,
  );
  compared('Very first launch, no code cache', of('first', 'launchTime'), of('stock', 'launchTime'), 'ms');
  compared('One key, to an entry not yet seen', of('ours', 'key'), of('stock', 'key'), 'ms', TARGETS.key);
  compared('Bytes for one key', of('ours', 'bytes'), of('stock', 'bytes'), 'B');
  compared('Peak memory', of('ours', 'memory'), of('stock', 'memory'), 'MB', TARGETS.memory);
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
  // Only the full count of keys ends on this entry.
  await probe.frame(selecting(1 + HELD_KEYS));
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
