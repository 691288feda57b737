// What Train asks of a game that has techniques.
import type { Values } from './command.ts';
import type { GameOption, Hint, Level, Step } from './game.ts';
import type { Random } from './random.ts';
import { Refusal } from './refusal.ts';
import { readLevel } from './setup.ts';
import { readChoice, readText } from './text.ts';
import type { Work } from './work.ts';

export interface Skill {
  name: string;
  level: string;
  lesson: string;
  /** The level of a whole puzzle that needs it. That is its own, unless no deal there does. */
  dealtAt: string;
}

/** A position of a real game, as it is stored. `marks` has a digit for each site. */
export interface KeptPosition {
  puzzle: string;
  marks: string;
  ruledOut?: number[];
}

/** Where a player needed help or went wrong, and the technique that was called for. */
export interface Trouble {
  technique: string;
  cause: 'hint' | 'mistake';
  position: KeptPosition;
}

/** What a move comes to in a drill. Only `right` and `wrong` end it, and only a `jotting` changes a board that goes on. */
export type Verdict<State = unknown, Focus = unknown> =
  | { outcome: 'right'; state: State; step: Hint<Focus> }
  | { outcome: 'wrong'; state: State; fault: string; proof: Hint<Focus> }
  | { outcome: 'plain' | 'true' }
  | { outcome: 'jotting'; state: State };

/** A position where one technique is the simplest step. */
export interface Drill<State = unknown, Focus = unknown> {
  technique: string;
  /** In text form. */
  puzzle: string;
  state: State;
  /** A click or a key passes through one mark on its way to another. */
  cycles: boolean;
  /** What the technique's simplest instance proves, as in "a line". */
  proves: string;
  /** Row by row, the digits that each empty cell has left. */
  candidates?: readonly (readonly string[])[];
  /** The simplest instance. */
  answer: Hint<Focus>;
  /** `after` is what a move has made of `state`. It refuses a move that takes back one of the drill's own marks. */
  judge(after: State): Work<Verdict<State, Focus>>;
}

export interface Trainer<State = unknown, Focus = unknown> {
  /** Simplest first. */
  techniques: readonly Skill[];
  /** How to write a move in a drill. */
  moveHelp: string;
  /** `lastSeen` says when the player had a puzzle for this technique, if ever. */
  drill(
    technique: string,
    random: Random,
    lastSeen?: (puzzle: string) => number | undefined,
  ): Work<Drill<State, Focus>>;
  /** Nothing, if the position no longer makes a fair drill. */
  recalled(technique: string, position: KeptPosition): Work<Drill<State, Focus> | undefined>;
  /** At most one for each technique. `stuckAt` is where the game was given up after a hint. */
  troublesIn(steps: readonly Step<State>[], stuckAt?: State): Work<Trouble[]>;
  /** The tiny board of the first lesson. */
  firstBoard(): Work<State>;
}

/** Asks for a whole puzzle that needs a technique. The techniques load late, so the name is checked when it is dealt. */
export const TECHNIQUE: GameOption = {
  name: 'technique',
  label: 'Technique',
  help: 'deal a puzzle that needs this technique; "train" lists them',
  text: { placeholder: 'name', read: (text) => readText(text, 'technique', 40).trim() },
  isUnasked: true,
};

const squeezed = (text: string): string => text.toLowerCase().replace(/[\s_-]+|s$/g, '');

/** Spaces, hyphens, letter case and a plural do not matter. */
export function readTechnique<Named extends { name: string }>(techniques: readonly Named[], text: string): Named {
  const found = techniques.find(({ name }) => squeezed(name) === squeezed(text.trim()));
  const names = techniques.map(({ name }) => name);
  return found ?? (techniques[names.indexOf(readChoice(text, 'technique', names))] as Named);
}

/** The level of a puzzle that needs a technique: the technique's own, unless a higher one is asked for. */
export function levelFor(levels: readonly Level[], { name, dealtAt }: Skill, asked = dealtAt): string {
  const placeOf = (wanted: string): number => levels.findIndex((each) => each.name === wanted);
  if (placeOf(asked) >= placeOf(dealtAt)) return asked;
  throw new Refusal(`No ${asked} puzzle needs ${name}, which begins at ${dealtAt}. Leave the level out.`);
}

/** Gives a technique that is asked for, as a puzzle or as a drill, its own spelling, and the level that goes with it. */
export function withTechnique(
  { levels }: { levels: readonly Level[] },
  techniques: readonly Skill[],
  values: Values,
): Values {
  const flag = values.drill === undefined ? TECHNIQUE.name : 'drill';
  const text = values[flag];
  if (text === undefined) return values;
  const skill = readTechnique(techniques, text);
  const asked = values.level && readLevel({ levels, usualLevel: '' }, values.level);
  if (flag !== 'drill') return { ...values, [flag]: skill.name, level: levelFor(levels, skill, asked) };
  if (asked && asked !== skill.level)
    throw new Refusal(`A drill of ${skill.name} is always ${skill.level}. Leave the level out.`);
  return { ...values, drill: skill.name };
}
