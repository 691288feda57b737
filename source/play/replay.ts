import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import type { Setup } from '../core/game.ts';
import { Refusal } from '../core/refusal.ts';
import { dealPuzzle, openSession, reduceSession, type Session } from '../core/session.ts';
import { readLevel, readOptions, setupValues } from '../core/setup.ts';
import type { Work } from '../core/work.ts';
import type { Heading } from '../store/format.ts';
import type { Journal } from '../store/journals.ts';
import { dailySetup } from './dailies.ts';
import type { Playable } from './playable.ts';

export interface Replayed {
  session: Session;
  seconds: number;
  draft: unknown;
}

const EVENTS_A_SLICE = 20;

function checked<Data>(schema: v.GenericSchema<unknown, Data>, stored: unknown): Data {
  const parsed = v.safeParse(schema, stored);
  if (!parsed.success) throw new Refusal('The stored game does not fit its rules.');
  return parsed.output;
}

function asStored(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value));
}

function setupOf({ name, rules }: Playable, { game, setup }: Heading): Setup {
  const options = readOptions(rules, setupValues(rules, setup));
  const whole = { ...setup, level: readLevel(rules, setup.level), options };
  const isItsDay = !setup.daily || isDeepStrictEqual(whole, dailySetup(rules, setup.daily));
  if (game !== name || !isItsDay) throw new Refusal('The stored game is not the one that its name says.');
  return whole;
}

/** Refuses a puzzle that its setup does not deal. It gives the deal, which may know more than is stored. */
export function* checkDeal(game: Playable, heading: Heading): Work<unknown> {
  const { rules, solver } = game;
  const dealt = yield* dealPuzzle(rules, solver, setupOf(game, heading));
  const [ours, stored] = [dealt, heading.puzzle].map((puzzle) => asStored(checked(rules.puzzleSchema, puzzle)));
  if (!isDeepStrictEqual(ours, stored)) throw new Refusal('The stored puzzle is not the one that its seed deals.');
  return dealt;
}

/** Plays a journal through the rules again, which refuse one that is damaged. */
export function* replay(game: Playable, { heading, events }: Journal, dealt?: unknown): Work<Replayed> {
  const { rules } = game;
  let session = openSession(rules, setupOf(game, heading), dealt ?? checked(rules.puzzleSchema, heading.puzzle));
  session = { ...session, assisted: Boolean(heading.assisted) };
  let draft: unknown;
  for (const [index, event] of events.entries()) {
    if (index % EVENTS_A_SLICE === EVENTS_A_SLICE - 1) yield index / events.length;
    if (event.type === 'pause') draft = event.draft;
    else if (event.type !== 'move') session = reduceSession(session, event);
    else session = reduceSession(session, { ...event, move: checked(rules.moveSchema, event.move) });
    if (event.type !== 'pause' && event.type !== 'hint') draft = undefined;
  }
  return { session, draft, seconds: events.at(-1)?.seconds ?? 0 };
}
