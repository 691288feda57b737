// The way through a first lesson: which step the coach is on, and which techniques the player has applied.
import type { Game, Hint } from '../../core/game.ts';
import { attempt } from '../../core/refusal.ts';
import { finish, type Work } from '../../core/work.ts';

export interface LessonPlace {
  state: unknown;
  /** The step to make. There is none once the board is solved. */
  step: Hint | undefined;
  met: ReadonlySet<string | undefined>;
  /** What the coach says of a mistake that stands. */
  mistake?: Hint;
}

function hintAt({ rules, solver }: Game, state: unknown): Hint | undefined {
  return rules.status(state) === 'playing' ? finish(solver.hint?.(state) as Work<Hint>) : undefined;
}

export function firstPlace(game: Game, state: unknown): LessonPlace {
  return { state, step: hintAt(game, state), met: new Set() };
}

/** Nothing, if the step has been made already. */
export function withStep({ rules }: Game, state: unknown, step: Hint | undefined): unknown {
  return step && attempt(() => rules.reduce(state, rules.read(step.move, state, Math.random))).value;
}

/** A step stays while it is being copied, and through a mistake. Any other right move leads to a new one. */
export function placeAfter(
  game: Game,
  { state: before, step, met, mistake }: LessonPlace,
  state: unknown,
): LessonPlace {
  const { rules } = game;
  if (rules.mistakesIn?.(state).length) return { state, step, met, mistake: hintAt(game, state) };
  const gridOf = (position: unknown): string => String(rules.facts(position, false).grid);
  const [meant, left] = [withStep(game, before, step), withStep(game, state, step)];
  const isOnIt = left && rules.status(state) === 'playing' && (mistake || (meant && gridOf(meant) === gridOf(left)));
  if (isOnIt) return { state, step, met };
  const isMade = !left || rules.status(state) === 'won';
  return { state, step: hintAt(game, state), met: isMade ? new Set(met).add(step?.technique) : met };
}
