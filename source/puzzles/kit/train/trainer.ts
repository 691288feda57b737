// Train for any logic puzzle: its drills, the troubles in its games, and its first board.
import { type Random, shuffle } from '../../../core/random.ts';
import { type KeptPosition, readTechnique, type Trainer, type Trouble } from '../../../core/training.ts';
import type { Work } from '../../../core/work.ts';
import type { LogicStep } from '../appraisal.ts';
import { explain, hardestIn, type Logic, nextSteps } from '../explain.ts';
import { checkedSteps } from '../faults.ts';
import { isWrong, startState, statusOf, withoutMistakes, wrongSites } from '../positions.ts';
import type { Grid, Lit, LogicState } from '../puzzle.ts';
import { markHelp } from '../wording.ts';
import { drillAt, type LogicDrill } from './drill.ts';
import { firstStopOf, stopsFrom } from './stops.ts';
import { examplesOf, MOST_DEALS, openingOf } from './supply.ts';

/** Of a game with more hints and mistakes than this, only the first are looked into. */
const MOST_TROUBLES = 60;
const EARLY_SHARE = 0.8;

/** A drill from somewhere on a puzzle's way. */
export function* drillIn<Clues extends Grid>(
  logic: Logic<Clues>,
  start: LogicState<Clues>,
  technique: string,
  random: Random,
): Work<LogicDrill<Clues> | undefined> {
  const stops = yield* stopsFrom(logic, start);
  // A board that is all but done leaves little to look for.
  const late = stops.splice(Math.ceil(stops.length * EARLY_SHARE));
  const own = [stops, late].flatMap((some) =>
    shuffle(
      random,
      some.filter((stop) => stop.technique === technique),
    ),
  );
  for (const { position } of own) {
    const drill = yield* drillAt(logic, position(), technique);
    if (drill) return drill;
  }
  return undefined;
}

/** A drill at a position, or after the simpler steps that are to be had there. */
function* drillFrom<Clues extends Grid>(
  logic: Logic<Clues>,
  state: LogicState<Clues>,
  technique: string,
): Work<LogicDrill<Clues> | undefined> {
  const stop = yield* firstStopOf(logic, state, technique);
  return stop && (yield* drillAt(logic, stop.position(), technique));
}

/** Waves may pass over a technique that the hints come to, as those take one step at a time. */
export function* drillInExample<Clues extends Grid>(
  logic: Logic<Clues>,
  text: string,
  technique: string,
  random: Random,
): Work<LogicDrill<Clues> | undefined> {
  const start = yield* openingOf(logic, text);
  if (!start) return undefined;
  const drill = yield* drillIn(logic, start, technique, random);
  if (drill) return drill;
  const { state } = yield* explain(logic, start, (step) => step.technique === technique);
  return yield* drillFrom(logic, state, technique);
}

function* troubleAt<Clues extends Grid>(
  logic: Logic<Clues>,
  state: LogicState<Clues>,
  cause: Trouble['cause'],
): Work<Trouble | undefined> {
  const right = { ...state, ...withoutMistakes(state) };
  const way = yield* nextSteps(logic, right);
  // A hint showed only the first step, or where cells are uncovered, all of them. A mistake counts against the whole
  // way.
  const steps = cause === 'hint' && !logic.kind.uncovering ? way.slice(0, 1) : way;
  const technique = hardestIn(logic.reasoner, steps);
  const ruledOut = right.ruledOut.some(Boolean) ? [...right.ruledOut] : undefined;
  const position = { puzzle: logic.kind.write(state.clues), marks: right.marks.join(''), ruledOut };
  return technique ? { technique, cause, position } : undefined;
}

function* restored<Clues extends Grid>(logic: Logic<Clues>, kept: KeptPosition): Work<LogicState<Clues> | undefined> {
  const start = yield* openingOf(logic, kept.puzzle);
  const { marks, ruledOut = [...marks].fill('0') } = kept;
  if (!start || [marks, ruledOut].some(({ length }) => length !== start.marks.length)) return undefined;
  const state = { ...start, marks: Uint8Array.from(marks, Number), ruledOut: Uint16Array.from([...ruledOut], Number) };
  return wrongSites(state).length === 0 && statusOf(logic.kind, state) === 'playing' ? state : undefined;
}

export function logicTrainer<Clues extends Grid>(
  logic: Logic<Clues>,
  firstBoard: string | undefined,
): Trainer<LogicState<Clues>, Lit> {
  const { kind, reasoner } = logic;
  const { techniques } = reasoner;
  return {
    techniques,
    moveHelp: markHelp(kind),
    *drill(wanted, random, lastSeen = () => undefined) {
      const { name, level, example } = readTechnique(techniques, wanted);
      for (let deals = reasoner.examples[name]?.deals ?? MOST_DEALS; deals > 0; deals--) {
        const { clues, solution } = yield* reasoner.generate(level, random);
        if (lastSeen(kind.write(clues)) !== undefined) continue;
        const drill = yield* drillIn(logic, startState(kind, clues, solution), name, random);
        if (drill) return drill;
      }
      const stored = examplesOf(logic, name, random).sort(
        (one, other) => (lastSeen(one) ?? 0) - (lastSeen(other) ?? 0),
      );
      for (const text of [...stored, example]) {
        const drill = yield* drillInExample(logic, text, name, random);
        if (drill) return drill;
      }
      throw new Error(`No example of "${name}" makes a drill.`);
    },
    *recalled(technique, kept) {
      const state = yield* restored(logic, kept);
      return state && (yield* drillFrom(logic, state, technique));
    },
    *troublesIn(steps, stuckAt) {
      const places = checkedSteps(kind, steps as LogicStep<Clues>[]).flatMap(
        ({ step, isMistake }): [LogicState<Clues>, Trouble['cause']][] => {
          if (isMistake) return [[step.before, 'mistake']];
          // Help that only took a mistake back is part of that mistake.
          const isMending = step.after.last.some(({ site }) => isWrong(step.before, site));
          return step.helped && !isMending ? [[step.before, 'hint']] : [];
        },
      );
      if (stuckAt) places.push([stuckAt, 'hint']);
      const troubles = new Map<string, Trouble>();
      for (const [state, cause] of places.slice(0, MOST_TROUBLES)) {
        const trouble = yield* troubleAt(logic, state, cause);
        if (trouble && !troubles.has(trouble.technique)) troubles.set(trouble.technique, trouble);
        yield;
      }
      return [...troubles.values()];
    },
    *firstBoard() {
      return (yield* openingOf(logic, firstBoard ?? techniques[0]?.example ?? '')) as LogicState<Clues>;
    },
  };
}
