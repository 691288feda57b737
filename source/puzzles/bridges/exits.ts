// Every group needs a way out to the rest.
import { minBy } from '../../core/lists.ts';
import { remembered } from '../../core/remembered.ts';
import { listed } from '../../core/words.ts';
import type { Loss, Options, Rule } from '../../engine/model.ts';
import { type Clues, fewerThan, leastOn, linksOf, mostOn, NONE, needOf, type Way } from './chart.ts';
import { closedWhy, WALK_EFFORT } from './isolation.ts';
import { groupName, limitsOn, linkName } from './words.ts';

const tableOf = remembered((cells: number) => new Int16Array(cells));

/** The smaller side of a split that shutting some links would make, and the facts that wall it in otherwise. */
function sideOf(
  { chart }: Clues,
  options: Options,
  starts: readonly number[],
  shut: readonly number[],
): { side: Set<number>; facts: Loss[]; exits: number[] } {
  const isOpen = (link: number): boolean => mostOn(options, link) > 0 && !shut.includes(link);
  const groups = starts.map((start) => chart.groupOf(start, isOpen));
  const side = new Set(minBy(groups, ({ length }) => length));
  const out = linksOf(chart.waysOut(side));
  const exits = out.filter((link) => mostOn(options, link) > 0);
  return {
    side,
    exits,
    facts: limitsOn(
      options,
      out.filter((link) => !exits.includes(link)),
    ),
  };
}

/**
 * A link that alone joins two parts of the board has a bridge. One walk finds them all: such a link leads to islands from
 * which no other link goes back to any that was met earlier.
 */
export function onlyWayOut(clues: Clues, parts: Rule['parts']): Rule {
  const { chart } = clues;
  const start = chart.islands[0] ?? 0;
  const metAt = tableOf(clues.numbers.length);
  return {
    technique: 'only way out',
    parts,
    look(_, options, found) {
      const cuts: number[] = [];
      let met = 0;
      metAt.fill(0);
      const earliestFrom = (island: number, cameBy: number): number => {
        metAt[island] = ++met;
        let earliest = met;
        const ways = chart.waysFrom(island);
        for (let at = 0; at < ways.length; at++) {
          const { link, far } = ways[at] as Way;
          if (link === cameBy || mostOn(options, link) === 0) continue;
          const isNew = !metAt[far];
          const reached = isNew ? earliestFrom(far, link) : (metAt[far] as number);
          if (isNew && reached === metAt[far] && leastOn(options, link) === 0) cuts.push(link);
          earliest = Math.min(earliest, reached);
        }
        return earliest;
      };
      earliestFrom(start, -1);
      found.spend(WALK_EFFORT * met);
      const stray = met < chart.islands.length ? chart.islands.find((island) => !metAt[island]) : undefined;
      if (stray !== undefined)
        return found.broken(() => {
          const { side, facts } = sideOf(clues, options, [start, stray], []);
          const islands = [...side];
          if (islands.every((island) => needOf(clues, options, island) === 0))
            return closedWhy(clues, options, islands);
          return { facts, clues: islands, because: `no way is left from ${groupName(clues, side)} to the rest` };
        });
      for (const link of cuts) {
        found.ruleOut(link, fewerThan(1));
        found.step(() => {
          const { side, facts } = sideOf(clues, options, chart.linkAt(link).ends, [link]);
          return {
            facts,
            clues: [...side],
            because: `${groupName(clues, side)} must join the rest, and every way out but one is shut`,
            nudge: `See how ${groupName(clues, side)} can join the rest.`,
            area: [...side],
          };
        });
      }
    },
  };
}

/** A bridge may not cross all the ways out of a group. */
export function cutOff(clues: Clues, parts: Rule['parts']): Rule {
  const { chart } = clues;
  return {
    technique: 'cut off',
    parts,
    look(_, options, found) {
      for (const link of chart.links) {
        if (leastOn(options, link) > 0 || mostOn(options, link) === 0) continue;
        const crossed = chart.linkAt(link).crossing.filter((other) => mostOn(options, other) > 0);
        if (crossed.length < 2) continue;
        found.spend(chart.links.length);
        const isOpen = (other: number): boolean => mostOn(options, other) > 0 && !crossed.includes(other);
        if (crossed.every((other) => chart.hasDetour(other, isOpen))) continue;
        const { side, facts, exits } = sideOf(
          clues,
          options,
          crossed.flatMap((other) => chart.linkAt(other).ends),
          crossed,
        );
        if (exits.length === 0) continue;
        found.enter(link, NONE);
        found.step(() => ({
          facts,
          clues: [...side, ...exits],
          because: `${groupName(clues, side)} can join the rest only by ${listed(
            exits.map((exit) => linkName(clues, exit)),
            'or',
          )}. One bridge would block every such way`,
          nudge: `See which bridge would shut ${groupName(clues, side)} in.`,
          area: [...side],
        }));
      }
    },
  };
}
