import seedrandom from 'seedrandom';
import { range } from '../source/core/lists.ts';
import { pick } from '../source/core/random.ts';
import { finish } from '../source/core/work.ts';
import { loadCourses } from '../source/play/train/courses.ts';
import { writeStored } from '../source/store/format.ts';
import { arcadeIn } from '../test/support/home.ts';
import { DOWN } from '../test/support/keys.ts';
import { PROGRAM, temporaryFolder } from '../test/support/program.ts';
import { compared, heading, median, percentile, timed } from './figures.ts';
import { Probe } from './probe.ts';

const DAY_MS = 86_400_000;
const DRILLS_A_DAY = 20;
const ROUNDS = 7;

export async function homeWithDrills(days: number): Promise<string> {
  const { home, archive } = arcadeIn();
  const [random, courses] = [seedrandom('drills'), await loadCourses()];
  for (const day of range(days)) {
    const lines = range(DRILLS_A_DAY).map((index) => {
      const { listing, trainer } = pick(random, courses);
      const at = Date.now() - (days - day) * DAY_MS + index;
      const stability = 60 * random();
      const card = { due: Math.round(at + stability * DAY_MS), stability, difficulty: 5, isLearning: false };
      const drill = { game: listing.name, technique: pick(random, trainer.techniques).name, puzzle: '0123456789' };
      const outcome = random() < 0.8 ? 'right' : 'missed';
      return writeStored({ id: `${day}-${index}`, at, ...drill, outcome, seconds: Math.round(60 * random()), card });
    });
    const month = new Date(Date.now() - (days - day) * DAY_MS).toISOString().slice(0, 7);
    archive.folder.append(`train/drills-${month}.jsonl`, lines.join(''));
  }
  return home;
}

/** From the start of the process to the answer to a first key. */
async function opening(args: string[], shown: string, home: string): Promise<number> {
  const probe = new Probe([PROGRAM, ...args, '--no-save'], 80, 24, { PUZZLE_ARCADE_HOME: home });
  await probe.frame(shown);
  probe.send(DOWN);
  await probe.frame();
  const time = performance.now() - probe.started;
  await probe.close();
  return time;
}

export async function benchTrain(): Promise<void> {
  heading('With a year of drills', 'With none');
  const homes = [await homeWithDrills(365), temporaryFolder()];
  for (const [measure, args, shown] of [
    ['Launch', [], 'Color Lab'],
    ['The Train page', ['train'], 'Next up'],
  ] as const) {
    const times: number[][] = [[], []];
    for (const _ of range(ROUNDS))
      for (const [index, home] of homes.entries()) times[index]?.push(await opening([...args], shown, home));
    compared(measure, ...(times.map(median) as [number, number]), 'ms');
  }

  console.log(
    '\n| Drills, ms | Dealing: median | 95% | Slowest technique | On screen: first | Next |\n|---|--:|--:|---|--:|--:|',
  );
  for (const { listing, trainer } of await loadCourses()) {
    const each = trainer.techniques.map(({ name }) => ({
      name,
      times: range(3).map(() => timed(() => finish(trainer.drill(name, Math.random)))),
    }));
    const all = each.flatMap(({ times }) => times);
    const slowest = each.reduce((one, other) => (median(other.times) > median(one.times) ? other : one));
    const probe = new Probe([PROGRAM, listing.name, '--drill', slowest.name]);
    await probe.frame('drill');
    const [first, nexts]: [number, number[]] = [performance.now() - probe.started, []];
    for (const _ of range(5)) {
      await probe.key('q', 'ANSWER');
      nexts.push((await probe.key('n', 'give up')).time);
    }
    await probe.close();
    const cells = [
      median(all),
      percentile(all, 0.95),
      `${slowest.name}, ${median(slowest.times).toFixed(0)}`,
      first,
      median(nexts),
    ];
    console.log(
      `| ${listing.name} | ${cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(0) : cell)).join(' | ')} |`,
    );
  }
}
