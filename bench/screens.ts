import { setTimeout as pause } from 'node:timers/promises';
import { range } from '../source/core/lists.ts';
import { arcadeIn, win } from '../test/support/home.ts';
import { BACKSPACE, ctrl, DOWN, ENTER, keysIn, LEFT, paste, RIGHT, TAB, UP } from '../test/support/keys.ts';
import { mouse } from '../test/support/mouse.ts';
import { PROGRAM } from '../test/support/program.ts';
import { judged, median, percentile } from './figures.ts';
import { homeWithResults } from './inputs.ts';
import { stockKeyTime } from './menu.ts';
import { Probe } from './probe.ts';
import { undisturbed } from './undisturbed.ts';

/** The keys to time are sent over and over. Without them, the pointer is dragged to and fro over the board. */
type Screen = [name: string, args: string, keysToGetThere: string, keys?: string, unusual?: Unusual];
type Unusual = { gamesRecorded?: number; tellsColors?: boolean };

const LONG_RECORD = { gamesRecorded: 100_000 };

const SCREEN_KEYS = 100;
const OPENINGS = 40;
const LEVELS = ['easy', 'normal', 'hard', 'expert'];
const SLOWEST_LEVELS = [
  ['sudoku', 'hard'],
  ['sudoku', 'expert'],
  ['greater', 'expert'],
  ['stars', 'hard'],
  ['stars', 'expert'],
  ['nonogram', 'expert'],
  ['mines', 'hard'],
];
const HUGE = paste('7'.repeat(999));
const AROUND = [RIGHT, DOWN, LEFT, UP].map((key) => key.repeat(4)).join('');

const BOARDS: Screen[] = [
  ['Sudoku, all pencil marks', 'sudoku --level expert --seed 1', 'f', AROUND],
  ['Sudoku, entering', 'sudoku --level expert --seed 1', 'f', `12${BACKSPACE}`],
  ['Sudoku, background unknown', 'sudoku --level expert --seed 1', 'f', AROUND, { tellsColors: false }],
  ['Greater Than, all pencil marks', 'greater --level expert --seed 1', 'f', AROUND],
  ['Star Battle', 'stars --level expert --seed 1', '', AROUND.replaceAll(DOWN, `x${DOWN}`)],
  ['Star Battle, a drag', 'stars --level expert --seed 1', ''],
  ['Nonogram 15×15', 'nonogram --level expert --seed 1', '', AROUND.replaceAll(DOWN, ` ${DOWN}`)],
  ['Nonogram 15×15, a drag', 'nonogram --level expert --seed 1', ''],
  ['Mines 30×16', 'mines --level hard --seed 1', '', AROUND],
  ['Crack the Lock', 'crack --level hard', `aabbcc${ENTER}`, `abc${BACKSPACE.repeat(3)}`],
  ['Guess the Number', 'guess --level hard --name Sam', `50${ENTER}`, `25${BACKSPACE.repeat(2)}`],
  ['Last Ball, moves saved', 'balls --balls 99 --level two-player', '', `2${ENTER}`],
  ['Roulette', 'roulette --level american', UP + UP, RIGHT.repeat(5) + ENTER + LEFT.repeat(5)],
  ['A Sudoku review', 'sudoku --seed 1', `${'t'.repeat(60)}qy${ENTER}`, LEFT.repeat(10) + RIGHT.repeat(10)],
];

const SCREENS: Screen[] = [
  ['Menu', '', '', DOWN],
  ['Level list', 'stars', '', DOWN],
  ['Level list, 100,000 games', 'guess --name Sam', '', DOWN, LONG_RECORD],
  ['The help', 'sudoku --seed 1', '', '?'],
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
  ['Color Lab, decode', 'colors', '9', ctrl('n')],
  ['Program Check', 'check', '', TAB + RIGHT],
  ['Settings, typing', 'settings', '', `Samantha${ctrl('u')}`],
  ['Settings, row by row', 'settings', '', DOWN],
  ['Stats, empty', 'stats', '', RIGHT + DOWN + LEFT + UP],
  ['Today', 'today', '', LEFT + DOWN],
  ['History, 100,000 games', 'history', '', DOWN, LONG_RECORD],
  ['Stats, 100,000 games', 'stats', '', DOWN + UP, LONG_RECORD],
];

function dragAcross(columns: number, rows: number): [press: string, drags: string[]] {
  // The very middle of a large window is a grid line, where a drag marks nothing.
  const [x, y] = [Math.round(columns * 0.3), Math.round(rows * 0.48)];
  const stride = Math.round(columns / 20);
  return [mouse('press', { x, y }), [1, 2, 3, 2, 1, 0].map((step) => mouse('drag', { x: x + step * stride, y }))];
}

async function keyTimes([, args, setUp, keys, unusual]: Screen, columns: number, rows: number): Promise<number[]> {
  const { gamesRecorded: games, tellsColors } = unusual ?? {};
  const probe = new Probe(
    [PROGRAM, ...args.split(' ').filter(Boolean)],
    columns,
    rows,
    games ? { PUZZLE_ARCADE_HOME: homeWithResults(games) } : {},
    tellsColors,
  );
  await probe.frame('help');
  const [first, cycle] = keys ? [setUp, keysIn(keys)] : dragAcross(columns, rows);
  // Dealing or reading may still be under way, and would hold the first keys.
  await pause(2000);
  probe.send(first);
  await pause(1000);
  const times = [];
  for (let count = 0; count < SCREEN_KEYS; count++) times.push((await probe.key(cycle[count % cycle.length])).time);
  await probe.close();
  return times.filter(Number.isFinite);
}

async function benchKeys(title: string, screens: readonly Screen[], target: number): Promise<void> {
  console.log(`\n| ${title}: median / p95 | 80×24 | 200×60 | Stock Ink | Worse p95 ÷ stock | Target |`);
  console.log('|---|--:|--:|--:|--:|---|');
  for (const screen of screens) {
    const small = await undisturbed(() => keyTimes(screen, 80, 24));
    // Taken between the two, so that a busy spell on the machine falls on both sides.
    const stockKey = await undisturbed(stockKeyTime);
    const runs = [small, await undisturbed(() => keyTimes(screen, 200, 60))];
    const ratio = Math.max(...runs.map((times) => percentile(times, 0.95))) / stockKey;
    const cells = runs.map((times) => `${median(times).toFixed(1)} / ${percentile(times, 0.95).toFixed(1)} ms`);
    console.log(`| ${screen[0]} | ${cells.join(' | ')} | ${stockKey.toFixed(1)} ms | ${judged(ratio, target)} |`);
  }
}

export const benchBoards = (): Promise<void> => benchKeys('Boards', BOARDS, 1);
export const benchScreens = (): Promise<void> => benchKeys('Other screens', SCREENS, 1.5);

/** From the list to the board beside it, which is dealt again and replayed once the keys rest. */
async function historyBoardTime(name: string, level: string): Promise<number> {
  const { home, start } = arcadeIn();
  win(start(name, { level }));
  const probe = new Probe([PROGRAM, 'history'], 200, 60, { PUZZLE_ARCADE_HOME: home });
  await probe.frame('Replaying');
  const since = performance.now();
  probe.output = '';
  await probe.frame();
  const time = performance.now() - since;
  await probe.close();
  return time;
}

/** From the key to the frame, each time in a new process and with a new seed, so nothing is warm. */
export async function benchOpening(): Promise<void> {
  console.log(
    '\n| On screen: median / worst | A new puzzle | Its first hint | A won board in History |\n|---|--:|--:|--:|',
  );
  for (const [name, level] of SLOWEST_LEVELS) {
    const key = String(LEVELS.indexOf(level) + 1);
    const [deals, hints, boards]: number[][] = [[], [], []];
    for (const _ of range(OPENINGS)) {
      const probe = new Probe([PROGRAM, name]);
      await probe.frame('Choose a level');
      deals.push((await probe.key(key, 'seed')).time);
      await probe.key('t', 'unranked');
      hints.push((await probe.key('y', 'Hint:')).time);
      await probe.close();
      boards.push(await historyBoardTime(name, level));
    }
    const cells = [deals, hints, boards].map(
      (times) => `${median(times).toFixed(0)} / ${percentile(times, 1).toFixed(0)} ms`,
    );
    console.log(`| \`${name}\` ${level} | ${cells.join(' | ')} |`);
  }
}
