import { setTimeout as pause } from 'node:timers/promises';
import { PUZZLES } from '../source/catalog.ts';
import { chunks, clamp, itemAt, range } from '../source/core/lists.ts';
import type { Point } from '../source/terminal/places.ts';
import { arcadeIn, PLAYABLE, win } from '../test/support/home.ts';
import {
  BACKSPACE,
  ctrl,
  DOWN,
  ENTER,
  HOME,
  keysIn,
  LEFT,
  paste,
  RIGHT,
  shift,
  TAB,
  UP,
} from '../test/support/keys.ts';
import { mouse } from '../test/support/mouse.ts';
import { PROGRAM } from '../test/support/program.ts';
import { judged, median, percentile } from './figures.ts';
import { homeWithResults } from './inputs.ts';
import { stockKeyTime } from './menu.ts';
import { Probe } from './probe.ts';
import { undisturbed } from './undisturbed.ts';

/** Places for the pointer, in strides from where it was pressed. */
type Path = readonly (readonly [right: number, below: number])[];
/** The keys or the drag to time are sent over and over. */
type Screen = [name: string, args: string, keysToGetThere: string, input: string | Path, unusual?: Unusual];
type Unusual = { gamesRecorded?: number; tellsColors?: boolean };

const LONG_RECORD = { gamesRecorded: 100_000 };
/** Reading such a record would hold the first keys. */
const READING_MS = 2000;

const SCREEN_KEYS = 60;
/** About the pace of a held key. */
const GAP_MS = 25;
/** Stock Ink is timed anew after this many rows, since the machine's speed drifts. */
const ROWS_A_BASELINE = 8;
/** A frame of nothing but a top row with the time in it answers no key. */
const ONLY_THE_CLOCK = /^\x1b\[\?2026h\x1b\[1;1H(?=.* \d+:\d\d )(?!(?:.*\x1b\[\d+;\d+H){2})/;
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
const ARROWS = [RIGHT, DOWN, LEFT, UP];

/** Round a square, with the keys that `step` gives for each arrow. */
const around = (step: (arrow: string) => string): string => ARROWS.map((arrow) => step(arrow).repeat(4)).join('');
const marking = (key: string): string => around((arrow) => arrow + key);

/** Each key of a board's cycle moves the cursor or makes a move. */
const KEYS_BY_FAMILY = { digits: marking('1'), marks: marking(' '), lines: around(shift) };
const OWN_KEYS = {
  mines: marking('f'),
  bridges: around((arrow) => shift(arrow) + arrow),
  shikaku: marking(' '),
  trail: [LEFT, UP, DOWN, RIGHT].map((arrow) => arrow.repeat(4)).join(''),
};

const ACROSS: Path = range(3, 1).map((x) => [x, 0]);
/** On Mines a drag only calls off a click. This trail starts at the right. On Bridges a drag chooses a direction. */
const OWN_DRAGS = {
  mines: undefined,
  trail: ACROSS.map(([x]) => [-x, 0]),
  bridges: range(4).map((step) => (step % 2 === 0 ? [1, 0] : [0, 1])),
};

/** Each puzzle at its hardest level, and those of digits with every pencil mark. */
const PUZZLE_BOARDS = PUZZLES.flatMap(({ name, title, section }): Screen[] => {
  const args = `${name} --level ${PLAYABLE[name].rules.levels.at(-1).name} --seed 1`;
  // Mines starts among open cells, which take no flag.
  const setUp = section === 'digits' ? 'f' : name === 'mines' ? HOME : '';
  const keys: Screen = [title, args, setUp, OWN_KEYS[name] ?? KEYS_BY_FAMILY[section]];
  const path = name in OWN_DRAGS ? OWN_DRAGS[name] : ACROSS;
  return path ? [keys, [`${title}, a drag`, args, setUp, path]] : [keys];
});

const BOARDS: Screen[] = [
  ...PUZZLE_BOARDS,
  ['Sudoku, background unknown', 'sudoku --level expert --seed 1', 'f', KEYS_BY_FAMILY.digits, { tellsColors: false }],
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

/** A stroke from the cursor, and the press that begins the next. */
function dragAlong(path: Path, { x, y }: Point, columns: number, rows: number): [press: string, events: string[]] {
  const [across, down] = [Math.round(columns / 10), Math.round(rows / 6)];
  const at = ([right, below]: Path[number]): Point => ({
    x: clamp(x + right * across, 0, columns - 1),
    y: clamp(y + below * down, 0, rows - 1),
  });
  const [press, drags] = [mouse('press', { x, y }), path.map((step) => mouse('drag', at(step)))];
  return [press, [...drags, mouse('release', at(itemAt(path, -1))), press]];
}

async function keyTimes([name, args, setUp, input, unusual]: Screen, columns: number, rows: number): Promise<number[]> {
  const { gamesRecorded: games, tellsColors } = unusual ?? {};
  const probe = new Probe(
    [PROGRAM, ...args.split(' ').filter(Boolean)],
    columns,
    rows,
    games ? { PUZZLE_ARCADE_HOME: homeWithResults(games) } : {},
    tellsColors,
  );
  // A puzzle's seed shows once it is dealt.
  await probe.frame(args.includes('--seed') ? 'seed' : 'help');
  if (games) await pause(READING_MS);
  await probe.quiet();
  const [press, cycle] =
    typeof input === 'string' ? ['', keysIn(input)] : dragAlong(input, probe.cursor, columns, rows);
  for (const key of keysIn(setUp + press)) await probe.key(key, undefined, 0);
  await probe.quiet();
  const times = [];
  for (let count = 0; times.length < SCREEN_KEYS; count++) {
    if (count > 2 * SCREEN_KEYS) throw new Error(`Most keys draw nothing on "${name}" at ${columns}×${rows}.`);
    const { time, output } = await probe.key(cycle[count % cycle.length], undefined, GAP_MS);
    if (Number.isFinite(time) && !ONLY_THE_CLOCK.test(output)) times.push(time);
  }
  await probe.close();
  return times;
}

async function benchKeys(title: string, screens: readonly Screen[], target: number): Promise<void> {
  console.log(`\n| ${title}: median / p95 | 80×24 | 200×60 | Stock Ink | Worse p95 ÷ stock | Target |`);
  console.log('|---|--:|--:|--:|--:|---|');
  for (const some of chunks(screens, ROWS_A_BASELINE)) {
    const stockKey = await undisturbed(stockKeyTime);
    for (const screen of some) {
      const runs = [
        await undisturbed(() => keyTimes(screen, 80, 24)),
        await undisturbed(() => keyTimes(screen, 200, 60)),
      ];
      const ratio = Math.max(...runs.map((times) => percentile(times, 0.95))) / stockKey;
      const cells = runs.map((times) => `${median(times).toFixed(1)} / ${percentile(times, 0.95).toFixed(1)} ms`);
      console.log(`| ${screen[0]} | ${cells.join(' | ')} | ${stockKey.toFixed(1)} ms | ${judged(ratio, target)} |`);
    }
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
