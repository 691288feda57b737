// What follows from all the islands having to join up: no group may be closed off from the rest.
import { listed } from '../../core/words.ts';
import type { Options, Rule, Why } from '../../engine/model.ts';
import { type Clues, fewerThan, leastOn, moreThan, mostOn, needOf, type Way } from './chart.ts';
import { builtOn, groupName, islandName, limitsOn, neighborName } from './words.ts';

/** What it costs to pass an island on a walk over the whole board. */
export const WALK_EFFORT = 14;

/** The islands that bridges join so far. */
interface Group {
  islands: number[];
  /** The bridges that its islands still need, all told. */
  need: number;
}

/** By island. */
function groupsIn(clues: Clues, options: Options): Group[] {
  const groups: Group[] = new Array(clues.numbers.length);
  for (const first of clues.chart.islands) {
    if (groups[first]) continue;
    const group: Group = { islands: [first], need: 0 };
    groups[first] = group;
    // This also iterates over what is added along the way.
    for (const island of group.islands) {
      group.need += Math.abs(needOf(clues, options, island));
      for (const { link, far } of clues.chart.waysFrom(island)) {
        if (groups[far] || leastOn(options, link) === 0) continue;
        groups[far] = group;
        group.islands.push(far);
      }
    }
  }
  return groups;
}

function filling({ chart }: Clues, options: Options, islands: readonly number[]): Pick<Why, 'facts' | 'clues'> {
  return { facts: builtOn(options, [...new Set(islands.flatMap((each) => chart.linksAt(each)))]), clues: islands };
}

/** The islands that would be full and on their own if an island got all that it needs along some ways. */
function closedBy(
  clues: Clues,
  options: Options,
  groups: Group[],
  island: number,
  ways: readonly Way[],
): number[] | undefined {
  let need = 0;
  for (const { link, far } of ways) {
    const room = mostOn(options, link) - leastOn(options, link);
    if (needOf(clues, options, far) !== room) return undefined;
    need += room;
  }
  if (needOf(clues, options, island) !== need) return undefined;
  const joined = [...new Set([island, ...ways.map(({ far }) => far)].map((each) => groups[each] as Group))];
  if (joined.reduce((total, group) => total + group.need, 0) !== 2 * need) return undefined;
  const islands = joined.flatMap((group) => group.islands);
  return islands.length < clues.chart.islands.length ? islands : undefined;
}

export function closedWhy(clues: Clues, options: Options, islands: readonly number[]): Why {
  const because = `${groupName(clues, new Set(islands))} are full, and cut off from the rest`;
  return { ...filling(clues, options, islands), because };
}

function closing(size: number): string {
  return `${size === 2 ? 'both islands' : `a group of ${size} islands`} and cut ${size === 2 ? 'them' : 'it'} off from the rest`;
}

function closingWhy(clues: Clues, options: Options, link: number, islands: readonly number[]): Why {
  const { ends } = clues.chart.linkAt(link);
  const bridge = mostOn(options, link) === 2 ? 'a double bridge' : 'a bridge';
  return {
    ...filling(clues, options, islands),
    because: `${bridge} between ${ends.map((end) => islandName(clues, end)).join(' and ')} would fill ${closing(islands.length)}`,
    nudge: `See which bridge from ${islandName(clues, ends[0])} would leave some islands on their own.`,
    area: [ends[0]],
  };
}

/** Two 1s are never joined, nor two 2s by a double bridge. */
export function isolatedPair(clues: Clues, parts: Rule['parts']): Rule {
  const { chart, numbers } = clues;
  return {
    technique: 'isolated pair',
    parts,
    look(_, options, found) {
      for (const link of chart.islands.length > 2 ? chart.links : []) {
        const most = mostOn(options, link);
        if (most === leastOn(options, link)) continue;
        const { ends } = chart.linkAt(link);
        if (numbers[ends[0]] !== most || numbers[ends[1]] !== most) continue;
        found.ruleOut(link, moreThan(most - 1));
        found.step(() => ({ ...closingWhy(clues, options, link, ends), facts: [] }));
      }
    },
  };
}

/** No bridge may fill the last two islands of a group. */
export function isolation(clues: Clues, parts: Rule['parts']): Rule {
  const { chart } = clues;
  return {
    technique: 'isolation',
    parts,
    look(_, options, found) {
      const groups = groupsIn(clues, options);
      found.spend(WALK_EFFORT * chart.islands.length);
      for (const island of chart.islands) {
        const { islands, need } = groups[island] as Group;
        if (need === 0 && islands[0] === island && islands.length < chart.islands.length)
          found.broken(() => closedWhy(clues, options, islands));
        if (need === 0 || need > 4) continue;
        for (const way of chart.waysFrom(island)) {
          const { link, far } = way;
          const isOpen = far > island && mostOn(options, link) > leastOn(options, link);
          const closed = isOpen && closedBy(clues, options, groups, island, [way]);
          if (!closed) continue;
          found.ruleOut(link, moreThan(mostOn(options, link) - 1));
          found.step(() => closingWhy(clues, options, link, closed));
        }
      }
    },
  };
}

/** An island cannot spend all that it needs on neighbors that lead nowhere. */
export function deadEnds(clues: Clues, parts: Rule['parts']): Rule {
  const { chart } = clues;
  return {
    technique: 'dead ends',
    parts,
    look(_, options, found) {
      const groups = groupsIn(clues, options);
      for (const island of chart.islands) {
        if (needOf(clues, options, island) < 2) continue;
        const ways = chart.waysFrom(island);
        if (ways.length < 3) continue;
        const open = ways.filter(({ link }) => mostOn(options, link) > leastOn(options, link));
        for (const exit of open.length > 2 ? open : []) {
          const others = open.filter((way) => way !== exit);
          const closed = leastOn(options, exit.link) === 0 && closedBy(clues, options, groups, island, others);
          if (!closed) continue;
          found.ruleOut(exit.link, fewerThan(1));
          found.step(() => {
            const [name, { facts }] = [islandName(clues, island), filling(clues, options, closed)];
            const neighbors = listed(
              others.map((way) => neighborName(clues, way)),
              'and',
            );
            return {
              facts: [
                ...facts,
                ...limitsOn(
                  options,
                  chart.linksAt(island).filter((link) => link !== exit.link),
                ),
              ],
              clues: closed,
              lead: [
                {
                  because: `with no bridge to ${neighborName(clues, exit)}, ${name} would need all that ${neighbors} can give`,
                  clues: [island, ...others.map(({ far }) => far)],
                },
              ],
              because: `that would fill ${closing(closed.length)}`,
              nudge: `See which neighbors of ${name} lead nowhere.`,
              area: [island],
            };
          });
        }
      }
    },
  };
}
