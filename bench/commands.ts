import { counted } from '../source/core/words.ts';
import { loadRate } from '../source/tools/password/strength.ts';
import { compared, heading, timed } from './figures.ts';
import { homeWithEveryGame, homeWithResults, passwords } from './inputs.ts';
import { BARE_NODE, type Job, job, peakMemory, race } from './race.ts';

const HUGE = '7'.repeat(1000);
const COMMANDS = [
  'code --seed 42',
  'code --seed 42 --explain',
  'compare 9 4',
  'estimate 0 100',
  'shapes diamond',
  'colors',
  'colors 256',
  'colors --sgr 1;31',
  'sudoku --generate 1',
  'today',
  'history',
  'stats',
  'settings',
  '--help',
];

export function benchCommands(): void {
  heading('Command', '`node -e 0`');
  for (const command of COMMANDS) compared(`\`${command}\``, ...race([job(command), BARE_NODE], 21), 'ms', 1.6);
  const played = { PUZZLE_ARCADE_HOME: homeWithEveryGame() };
  compared('`stats`, every game played', ...race([job('stats', '', played), BARE_NODE], 21), 'ms', 1.6);
  compared('`estimate`, 1,000 digits', ...race([job(`estimate -${HUGE} ${HUGE}`), BARE_NODE], 21), 'ms', 1.6);
  compared(
    '`crack --level hard`, a hint in line mode',
    ...race([job('crack --level hard --seed 7', 'abcdef\nhint\n'), BARE_NODE], 11),
    'ms',
  );
  heading('Password', 'Plain zxcvbn-ts');
  for (const count of [1, 10_000]) {
    const input = passwords(count);
    compared(
      counted(count, 'line'),
      ...race([job('password', input), { args: ['bench/plain-zxcvbn.js'], input }], count > 1 ? 3 : 11),
      'ms',
      count > 1 ? undefined : 0.5,
    );
  }
}

export function benchScaling(): void {
  const works: [string, (scale: number) => Job][] = [
    [
      '100,000 spins in line mode',
      (scale) => job('roulette --seed 1 --bankroll 1000000', 'even 1\n'.repeat(10_000 * scale)),
    ],
    [
      '`history`, 100,000 games',
      (scale) => job('history --json', '', { PUZZLE_ARCADE_HOME: homeWithResults(10_000 * scale) }),
    ],
    ['20,000 passwords', (scale) => job('password', passwords(2000 * scale))],
    ['`stats`, 100,000 games', (scale) => job('stats', '', { PUZZLE_ARCADE_HOME: homeWithResults(10_000 * scale) })],
    [
      'A hollow circle of size 1,000',
      (scale) => job(`shapes circle --hollow --size ${Math.round(1000 * Math.sqrt(scale / 10))}`),
    ],
  ];
  heading('Ten times the work', 'A tenth of it');
  for (const [name, work] of works) compared(name, ...race([work(10), work(1)], 3), 'ms', 11);
  const [few, many] = [100_000, 1_000_000].map((spins) =>
    peakMemory(job('roulette --seed 1 --bankroll 1000000', 'even 1\n'.repeat(spins))),
  );
  compared('Memory for 1,000,000 spins', many, few, 'MB', 1.1);
}

export async function benchAwkwardPasswords(): Promise<void> {
  const rate = await loadRate();
  const awkward = ['4@1!|7$', 'a', 'p@$$w0rd', '1234567890', '🙂é', '19871231', 'qwertasdf'].map((part) =>
    [...part.repeat(1024)].slice(0, 1024).join(''),
  );
  console.log(
    `\nThe slowest of ${awkward.length} awkward 1,024-character passwords: ${Math.max(...awkward.map((text) => timed(() => rate(text)))).toFixed(0)} ms.`,
  );
}
