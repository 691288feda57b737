// Which numbers are behind a program's letters, when some of its rules may be wrong.
import { itemAt, minBy, range, sum } from '../../../core/lists.ts';
import { codeFor, isTrue } from '../../../core/lock-code.ts';
import { GENERATOR_NAMES, type GeneratorName } from '../../code/generators.ts';
import { COMPARISONS } from './code-cases.ts';
import { branchOf, readRuns } from './code-letters.ts';
import { letterWith, type Outcome, type Slip, slipsAt } from './code-slips.ts';
import {
  drawsWrongly,
  printedSources,
  provenAmong,
  type Sample,
  type Source,
  waysToDraw,
  waysToProve,
  withOneOdd,
  withOneWrongRange,
} from './code-source.ts';

/** How unlikely each kind of mistake is. An odd slip is a limit that no change of sign would give, such as `n3 <= 67`. */
const COSTS = { wrongDraw: 2, oneWrongDraw: 4, printedDraw: 1, slip: 2, oddSlip: 3, unexplained: 4 };
/** In nats. Other numbers steer letters this well less than once in 10,000 tries. */
const STEERED = 12;

type Judged = Outcome & { isFault: boolean };

function answered(samples: readonly Sample[]): Sample[] {
  return samples.filter(({ codes }) => codes.length > 0);
}

/** For each rule, what it printed for the numbers that the source would give, and whether that is wrong. */
function outcomesOf(source: Source, samples: readonly Sample[]): Judged[][] {
  const runs = samples.map((sample) => ({ codes: sample.codes, numbers: source.numbersFor(sample) }));
  const readings = readRuns(runs);
  return range(6).map((position) =>
    runs.map(({ numbers }, at) => ({
      numbers,
      letter: readings[at]?.letters[position] ?? '',
      isFault: readings[at]?.faults.includes(position) ?? true,
    })),
  );
}

export function fitsAll(source: Source, samples: readonly Sample[]): boolean {
  return samples.every((run) => run.codes.includes(codeFor(source.numbersFor(run))));
}

/** By chance a letter agrees about every other time, so three that nearly always agree are no accident. */
function explains(source: Source, samples: readonly Sample[]): boolean {
  const misses = outcomesOf(source, samples).map((outcomes) => outcomes.filter(({ isFault }) => isFault).length);
  return misses.filter((count) => count <= samples.length / 12).length >= 3;
}

/** Whether the sixth letter is C or E is the first rule's doing. */
function choiceOf(position: number, letter = ''): string {
  return position === 5 ? letter.replace('E', 'C') : letter;
}

/** A slip may also show as a lost or doubled letter, where both ends of a range are written out. */
function accountsFor(slip: Slip, position: number, outcome: Outcome): boolean {
  const slipped = letterWith(position, outcome, slip);
  if (outcome.letter.length !== 1) return slipped !== letterWith(position, outcome);
  return choiceOf(position, slipped) === choiceOf(position, outcome.letter);
}

function costOfDraw(source: Source): number {
  if (source.only !== undefined) return source.range ? COSTS.oneWrongDraw : COSTS.printedDraw;
  return drawsWrongly(source) ? COSTS.wrongDraw : 0;
}

function costOfRule(outcomes: readonly Judged[], position: number): number {
  if (!outcomes.some(({ isFault }) => isFault)) return 0;
  const fitting = slipsAt(position).filter((slip) => outcomes.every((outcome) => accountsFor(slip, position, outcome)));
  if (fitting.length === 0) return COSTS.unexplained;
  return fitting.some(({ written }) => written) ? COSTS.slip : COSTS.oddSlip;
}

/** The first that needs the fewest and likeliest mistakes. A forgotten `+ 1` and a reversed first rule differ in little else. */
function bestOf(sources: readonly Source[], samples: readonly Sample[]): Source {
  let [best, least] = [itemAt(sources, 0), Infinity];
  for (const source of sources) {
    const drawCost = costOfDraw(source);
    const cost = drawCost < least ? drawCost + sum(outcomesOf(source, samples).map(costOfRule)) : least;
    if (cost < least) [best, least] = [source, cost];
  }
  return best;
}

/**
 * Mistakes in separate rules show on separate seeds, or meet by chance. Other numbers spoil many letters of one code.
 * So this asks whether the wrong letters leave far more codes whole than chance would: by three standard deviations, and one code.
 */
export function failsInClusters(faults: readonly (readonly number[])[]): boolean {
  const shares = range(6).map((position) => faults.filter((run) => run.includes(position)).length / faults.length);
  const whole = shares.reduce((product, share) => product * (1 - share), 1);
  const variance = faults.length * whole * (1 - whole - whole * sum(shares.map((share) => share / (1 - share))));
  const excess = faults.filter((run) => run.length === 0).length - faults.length * whole;
  // Two letters that are printed in the wrong order also fail together.
  return shares.filter(Boolean).length > 2 && excess > 1 + 3 * Math.sqrt(variance);
}

/** How many of the letters are not the one that is most common among them. */
function straysIn(letters: readonly string[]): number {
  return letters.length - Math.max(...letters.map((letter) => letters.filter((other) => other === letter).length));
}

/** How many rules are wrong in a way that no known slip accounts for. */
export function oddRulesOf(source: Source, samples: readonly Sample[]): number {
  return outcomesOf(source, answered(samples))
    .map(costOfRule)
    .filter((cost) => cost === COSTS.unexplained).length;
}

/** A wrong rule still gives one letter for each branch, or shows a known slip. Three that do neither have other numbers. */
export function isErratic(source: Source, all: readonly Sample[]): boolean {
  const samples = answered(all);
  const erratic = outcomesOf(source, samples).filter((outcomes, position) => {
    if (costOfRule(outcomes, position) < COSTS.unexplained) return false;
    const branches = outcomes.map(({ numbers }) => branchOf(position, numbers));
    const letters = outcomes.map(({ letter }) => choiceOf(position, letter));
    const strays = [...new Set(branches)].map((branch) => straysIn(letters.filter((_, at) => branches[at] === branch)));
    return sum(strays) > samples.length / 20;
  });
  return erratic.length >= 3;
}

/** How surprising the letters are, in nats, to one who expects each from those before it in its group. */
function surpriseIn(outcomes: readonly Outcome[], groupOf: (outcome: Outcome) => string): number {
  const kinds = new Set(outcomes.map(({ letter }) => letter)).size;
  const groups = new Map<string, string[]>();
  return sum(
    outcomes.map((outcome) => {
      const before = groups.get(groupOf(outcome)) ?? [];
      groups.set(groupOf(outcome), [...before, outcome.letter]);
      return -Math.log((before.filter((letter) => letter === outcome.letter).length + 1 / kinds) / (before.length + 1));
    }),
  );
}

/** Even a wrong rule's letter is easier to foretell from its comparisons, if they are made with the program's numbers. */
function steeringOf(source: Source, samples: readonly Sample[]): number[] {
  return outcomesOf(source, samples).map((outcomes, position) => {
    const truthsOf = ({ numbers }: Outcome): string =>
      itemAt(COMPARISONS, position)
        .map((comparison) => isTrue(comparison, numbers))
        .join();
    return Math.max(0, surpriseIn(outcomes, () => '') - surpriseIn(outcomes, truthsOf));
  });
}

/** For a program with too many wrong rules to be known by its right ones. It needs several dozen samples. */
export function findSteeringSource(samples: readonly Sample[]): Source | undefined {
  const steered = [...printedSources(samples), ...waysToDraw(GENERATOR_NAMES)]
    .map((source) => ({ source, steering: steeringOf(source, samples) }))
    // The first draws alone steer letter 1, and half of letter 2.
    .filter(({ steering }) => sum(steering.slice(2)) >= STEERED);
  return steered.length > 0 ? minBy(steered, ({ steering }) => -sum(steering)).source : undefined;
}

export function findSource(samples: readonly Sample[]): Source | undefined {
  const proven = provenAmong(waysToProve(GENERATOR_NAMES), samples);
  if (proven) return proven;
  const [odd] = GENERATOR_NAMES.flatMap((generator) => withOneOdd(generator, samples));
  if (odd) return odd;
  const known = waysToDraw(GENERATOR_NAMES).filter(({ habit }) => !habit);
  // With most rules broken, a wrong range may be all that points to the generator. The later seeds settle the range.
  const fitting = [...printedSources(samples), ...known].filter((source) => explains(source, samples));
  return fitting.length > 0 ? bestOf(fitting, samples) : undefined;
}

/** How a program draws from its generator, once all its seeds have run. Some wrong ranges differ only now and then. */
export function settledSource(generator: GeneratorName, samples: readonly Sample[]): Source {
  const proven = provenAmong(waysToProve([generator]), samples);
  if (proven) return proven;
  const ways = [
    ...waysToDraw([generator]),
    ...withOneOdd(generator, answered(samples)),
    ...withOneWrongRange([generator]).filter((way) => fitsAll(way, samples)),
  ];
  return bestOf(ways, answered(samples));
}
