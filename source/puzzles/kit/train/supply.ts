// Puzzles that need a technique: fresh deals, and stored examples where deals seldom do.
import type { OptionValues } from '../../../core/game.ts';
import { chunks, range } from '../../../core/lists.ts';
import { between, type Random, shuffle } from '../../../core/random.ts';
import { attempt, Refusal } from '../../../core/refusal.ts';
import { levelFor, readTechnique } from '../../../core/training.ts';
import type { Work } from '../../../core/work.ts';
import { explain, hardestIn, type Logic, levelOf } from '../explain.ts';
import { hasPencil } from '../marks.ts';
import { startState } from '../positions.ts';
import type { Generated, Grid, Kind, LogicState, Reasoner } from '../puzzle.ts';
import { firstStopOf } from './stops.ts';

/** A technique with no stored examples is in one deal of a few, so this many never run out. */
export const MOST_DEALS = 200;

/** A text that is nothing but a square of digits can be turned, mirrored and relabeled. Any other stays as it is. */
function varied<Clues extends Grid>(kind: Kind<Clues>, text: string, random: Random): string {
  const size = Math.sqrt(text.length);
  if (!hasPencil(kind) || !/^[\d.]+$/.test(text) || !Number.isInteger(size)) return text;
  const digits = shuffle(random, range(size, 1));
  let rows = chunks([...text.replace(/[1-9]/g, (digit) => String(digits[Number(digit) - 1]))], size);
  for (let turns = between(random, 0, 3); turns > 0; turns--)
    rows = range(size).map((column) => rows.map((row) => row[column] as string).reverse());
  return (random() < 0.5 ? rows : rows.reverse()).flat().join('');
}

/** The stored examples of a technique, in an order of chance. */
export function examplesOf<Clues extends Grid>(
  { kind, reasoner }: Logic<Clues>,
  technique: string,
  random: Random,
): string[] {
  return shuffle(random, [...(reasoner.examples[technique]?.puzzles ?? [])]).map((text) => varied(kind, text, random));
}

/** The opening position of a puzzle in text form, if it has just one solution. */
export function* openingOf<Clues extends Grid>(
  { kind, reasoner }: Logic<Clues>,
  text: string,
): Work<LogicState<Clues> | undefined> {
  const clues = attempt(() => kind.read(text)).value;
  const [solution, another] = clues ? yield* reasoner.search(clues) : [];
  return clues && solution && !another ? startState(kind, clues, solution) : undefined;
}

/** The hardest technique on the hints' way, if that way takes `technique` too and is of the level. */
export function* hardestWith<Clues extends Grid>(
  logic: Logic<Clues>,
  start: LogicState<Clues>,
  technique: string,
  level: string,
): Work<string | undefined> {
  const way = yield* explain(logic, start);
  if (!way.steps.some((step) => step.technique === technique) || levelOf(logic, way) !== level) return undefined;
  return hardestIn(logic.reasoner, way.steps);
}

/** A whole puzzle whose hints take a technique. */
function* dealNeeding<Clues extends Grid>(
  logic: Logic<Clues>,
  level: string,
  options: OptionValues,
  random: Random,
): Work<Generated<Clues>> {
  const { kind, reasoner } = logic;
  const technique = readTechnique(reasoner.techniques, String(options.technique));
  const { name } = technique;
  levelFor(kind.levels, technique, level);
  const stored = level === technique.dealtAt ? reasoner.examples[name] : undefined;
  // A whole puzzle is worth a longer wait than a drill.
  for (let deals = stored ? 4 * stored.deals : MOST_DEALS; deals > 0; deals--) {
    const dealt = yield* reasoner.generate(level, random, options);
    const start = startState(kind, dealt.clues, dealt.solution);
    // A quick pass in waves rules most deals out, before the slower check that follows the hints one by one.
    const isMet = yield* firstStopOf(logic, start, name);
    if (isMet && (yield* hardestWith(logic, start, name, level))) return dealt;
  }
  for (const text of [...examplesOf(logic, name, random), technique.example]) {
    const start = yield* openingOf(logic, text);
    const isAsAsked =
      start &&
      Object.entries(kind.optionsOf?.(start.clues) ?? {}).every(([key, value]) => (options[key] ?? value) === value);
    const hardest = start && isAsAsked && (yield* hardestWith(logic, start, name, level));
    if (start && hardest) return { clues: start.clues, solution: start.solution, hardest };
  }
  throw new Refusal(`No ${level} puzzle that needs ${name} was found.`, 'unavailable');
}

/** The usual deal, unless a technique is named. */
export function dealAsked<Clues extends Grid>(
  logic: Logic<Clues>,
  ...[level, random, options = {}, seed]: Parameters<Reasoner<Clues>['generate']>
): Work<Generated<Clues>> {
  return options.technique
    ? dealNeeding(logic, level, options, random)
    : logic.reasoner.generate(level, random, options, seed);
}
