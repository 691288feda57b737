// Which four puzzles join the lock on a date. Everyone gets the same, in every release, so none of this may change.
//
// The kinds stand in a fixed order, and are shared out over the weekdays in turn. A day takes its own kinds, and draws
// others until it has four. Two are easy, one is normal and one is hard or expert, in whichever way best fits the time.
// If none fits, the free places are drawn again. Every draw is seeded by the date.
import { weekdayOf } from '../core/dates.ts';
import { itemAt, minBy, sum, wrapIndex } from '../core/lists.ts';
import { pick, type Random, randomFor } from '../core/random.ts';

/** What the rota knows of a kind of puzzle. It is all on the puzzle's line in the catalog. */
export interface Member {
  name: string;
  /** Its family. */
  section: string;
  /** About how long each of its levels takes a regular solver. */
  minutes?: Readonly<Record<string, number>>;
  /** The first date on which it may be in the set. */
  since?: string;
}

export interface Slot {
  game: string;
  level: string;
}

const SLOTS = 4;
const WEEK = 7;
/** For the four together. The lock makes it about a quarter of an hour. */
const MINUTES = { least: 9, most: 15 };
/** How often the free places are drawn for four that fit the time. */
const DRAWS = 12;

/** Family by family, and newcomers last. The order of the catalog plays no part. */
function rosterOn(date: string, members: readonly Member[]): Member[] {
  const placeOf = ({ since = '', section, name }: Member): string => `${since} ${section} ${name}`;
  return members.filter(({ since = date }) => since <= date).sort((a, b) => (placeOf(a) < placeOf(b) ? -1 : 1));
}

/**
 * Its place in the roster gives each kind a weekday of its own, which no newcomer changes. That brings it up in any seven
 * days running, while there are at most 28 kinds. The places left over are drawn.
 */
function kindsOn(date: string, roster: readonly Member[], chance: () => number): Member[] {
  const weekday = weekdayOf(date);
  const daysAway = (kind: Member): number => wrapIndex(roster.indexOf(kind) - weekday, WEEK);
  const chosen = roster.filter((kind) => daysAway(kind) === 0);
  // The draw favors a family that the day lacks, and then a kind that is not due yesterday or tomorrow.
  const reluctance = (kind: Member): number =>
    2 * Number(chosen.some(({ section }) => section === kind.section)) +
    Number([1, WEEK - 1].includes(daysAway(kind))) +
    chance();
  while (chosen.length < SLOTS) {
    const others = roster.filter((kind) => !chosen.includes(kind));
    chosen.push(minBy(others, reluctance));
  }
  return chosen;
}

interface Plan {
  slots: Slot[];
  /** By how many minutes it is too long or too short. */
  misfit: number;
}

function planOf(kinds: readonly Member[], top: string): Plan {
  const levels = ['easy', 'easy', 'normal', top];
  const total = sum(kinds.map(({ minutes }, slot) => minutes?.[itemAt(levels, slot)] ?? Infinity));
  return {
    slots: kinds.map(({ name }, slot) => ({ game: name, level: itemAt(levels, slot) })),
    misfit: Math.max(0, total - MINUTES.most, MINUTES.least - total),
  };
}

/** Of the ways to give four kinds their levels, it draws one that best fits the time. */
function planFor(kinds: readonly Member[], random: Random): Plan {
  const plans = kinds.flatMap((biggest) => {
    const rest = kinds.filter((kind) => kind !== biggest);
    return rest.flatMap((middle) => {
      const order = [...rest.filter((kind) => kind !== middle), middle, biggest];
      return [planOf(order, 'hard'), planOf(order, 'expert')];
    });
  });
  const { misfit } = minBy(plans, (plan) => plan.misfit);
  const fitting = plans.filter((plan) => plan.misfit === misfit);
  return pick(random, fitting);
}

/** The day's four, easiest first. */
export function rotaOn(date: string, members: readonly Member[]): Slot[] {
  const [roster, random] = [rosterOn(date, members), randomFor('today', date, 'rota', 0)];
  const plans: Plan[] = [];
  while (plans.length < DRAWS && plans.at(-1)?.misfit !== 0) {
    // Chance weighs more with each draw. Otherwise the favored kinds would come up every time, even if they never fit.
    const kinds = kindsOn(date, roster, () => random() * (1 + plans.length));
    plans.push(planFor(kinds, random));
  }
  return minBy(plans, (plan) => plan.misfit).slots;
}
