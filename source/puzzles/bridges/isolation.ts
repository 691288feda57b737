// What follows from all the islands having to join up: no group may be closed off from the rest.
import { remembered } from '../../core/remembered.ts';
import { listed } from '../../core/words.ts';
import type { Explain, Findings, Options, Rule, Why } from '../../engine/model.ts';
import { type Clues, fewerThan, leastOn, linksOf, moreThan, mostOn, roomOn, type Way } from './chart.ts';
import { builtOn, groupName, islandName, limitsOn, neighborName } from './words.ts';

/** What it costs to pass an island on a walk over the whole board. */
export const WALK_EFFORT = 14;

/** The islands that bridges join so far, as a union-find forest. Each table is by island. */
class Groups {
  /** The bridges that each island still needs, and that all do together. */
  readonly needs: Int32Array;
  allNeed = 0;
  readonly #leaders: Int32Array;
  readonly #groupNeeds: Int32Array;

  constructor(cells: number) {
    this.needs = new Int32Array(cells);
    this.#leaders = new Int32Array(cells);
    this.#groupNeeds = new Int32Array(cells);
  }

  find({ chart, numbers }: Clues, options: Options): void {
    const { islands } = chart;
    const leaders = this.#leaders;
    const groupNeeds = this.#groupNeeds;
    this.allNeed = 0;
    for (let at = 0; at < islands.length; at++) {
      const island = islands[at] as number;
      const ways = chart.waysFrom(island);
      let need = numbers[island] as number;
      let joined = 0;
      leaders[island] = island;
      for (let each = 0; each < ways.length; each++) {
        const { link, far } = ways[each] as Way;
        const built = leastOn(options, link);
        need -= built;
        const other = built > 0 && far < island ? this.leaderOf(far) : island;
        if (other === island) continue;
        leaders[other] = island;
        joined += groupNeeds[other] as number;
      }
      this.needs[island] = need;
      groupNeeds[island] = joined + Math.abs(need);
      this.allNeed += Math.abs(need);
    }
  }

  /** The last island of its group. */
  leaderOf(island: number): number {
    const leaders = this.#leaders;
    let leader = island;
    while (leaders[leader] !== leader) {
      leaders[leader] = leaders[leaders[leader] as number] as number;
      leader = leaders[leader] as number;
    }
    return leader;
  }

  needUnder(leader: number): number {
    return this.#groupNeeds[leader] as number;
  }
}

const groupsOn = remembered((cells: number) => new Groups(cells));

/** The islands that are joined to one by bridges, or would be by more along some of its ways. */
function joinedTo({ chart }: Clues, options: Options, island: number, ways: readonly Way[] = []): number[] {
  return chart.groupOf(island, (link) => leastOn(options, link) > 0 || linksOf(ways).includes(link));
}

function filling({ chart }: Clues, options: Options, islands: readonly number[]): Pick<Why, 'facts' | 'clues'> {
  return { facts: builtOn(options, [...new Set(islands.flatMap((each) => chart.linksAt(each)))]), clues: islands };
}

/** Whether some islands would be full and on their own if one got all that it needs along these ways. */
function isClosedBy(options: Options, groups: Groups, island: number, ways: readonly Way[]): boolean {
  let need = 0;
  for (let at = 0; at < ways.length; at++) {
    const { link, far } = ways[at] as Way;
    if (groups.needs[far] !== roomOn(options, link)) return false;
    need += roomOn(options, link);
  }
  if (groups.needs[island] !== need || groups.allNeed === 2 * need) return false;
  const leaders = [groups.leaderOf(island)];
  let total = groups.needUnder(leaders[0] as number);
  for (let at = 0; at < ways.length; at++) {
    const leader = groups.leaderOf((ways[at] as Way).far);
    if (!leaders.includes(leader)) total += groups.needUnder(leader);
    leaders.push(leader);
  }
  return total === 2 * need;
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
  const explaining = (options: Options, link: number) => (): Why => ({
    ...closingWhy(clues, options, link, chart.linkAt(link).ends),
    facts: [],
  });
  return {
    technique: 'isolated pair',
    // It goes by the numbers alone, so one look finds all.
    wakesOn: 0,
    parts,
    look(_, options, found) {
      const links = chart.islands.length > 2 ? chart.links : [];
      for (let at = 0; at < links.length; at++) {
        const link = links[at] as number;
        if (roomOn(options, link) === 0) continue;
        const { ends } = chart.linkAt(link);
        const number = numbers[ends[0]] as number;
        if (number > 2 || numbers[ends[1]] !== number) continue;
        found.ruleOut(link, moreThan(number - 1));
        found.step(explaining(options, link));
      }
    },
  };
}

/** No bridge may fill the last two islands of a group. */
export function isolation(clues: Clues, parts: Rule['parts']): Rule {
  const { chart } = clues;
  const groups = groupsOn(clues.numbers.length);
  const whyClosing = (options: Options, island: number, way: Way) => (): Why =>
    closingWhy(clues, options, way.link, joinedTo(clues, options, island, [way]));
  function refuseClosed(options: Options, found: Findings, leader: number): void {
    const islands = joinedTo(clues, options, leader).sort((one, other) => one - other);
    if (islands.length < chart.islands.length) found.broken(() => closedWhy(clues, options, islands));
  }
  return {
    technique: 'isolation',
    parts,
    look(_, options, found) {
      groups.find(clues, options);
      found.spend(WALK_EFFORT * chart.islands.length);
      for (let at = 0; at < chart.islands.length; at++) {
        const island = chart.islands[at] as number;
        if (groups.needUnder(island) === 0 && groups.leaderOf(island) === island) refuseClosed(options, found, island);
        const need = groups.needs[island] as number;
        if (need < 1 || need > 2) continue;
        const ways = chart.waysFrom(island);
        for (let each = 0; each < ways.length; each++) {
          const way = ways[each] as Way;
          if (way.far < island || groups.needs[way.far] !== need || !isClosedBy(options, groups, island, [way]))
            continue;
          found.ruleOut(way.link, moreThan(mostOn(options, way.link) - 1));
          found.step(whyClosing(options, island, way));
        }
      }
    },
  };
}

function whyLeadingOn(clues: Clues, options: Options, island: number, exit: Way, others: readonly Way[]): Explain {
  return () => {
    const closed = joinedTo(clues, options, island, others);
    const [name, { facts }] = [islandName(clues, island), filling(clues, options, closed)];
    const neighbors = listed(
      others.map((way) => neighborName(clues, way)),
      'and',
    );
    const links = clues.chart.linksAt(island).filter((link) => link !== exit.link);
    return {
      facts: [...facts, ...limitsOn(options, links)],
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
  };
}

/** An island cannot spend all that it needs on neighbors that lead nowhere. */
export function deadEnds(clues: Clues, parts: Rule['parts']): Rule {
  const { chart } = clues;
  const groups = groupsOn(clues.numbers.length);
  function lookAt(island: number, options: Options, found: Findings): void {
    const open = chart.waysFrom(island).filter(({ link }) => roomOn(options, link) > 0);
    for (let at = 0; at < open.length && open.length > 2; at++) {
      const exit = open[at] as Way;
      if (leastOn(options, exit.link) > 0) continue;
      const others = open.filter((way) => way !== exit);
      if (!isClosedBy(options, groups, island, others)) continue;
      found.ruleOut(exit.link, fewerThan(1));
      found.step(whyLeadingOn(clues, options, island, exit, others));
    }
  }
  return {
    technique: 'dead ends',
    parts,
    look(_, options, found) {
      groups.find(clues, options);
      for (let at = 0; at < chart.islands.length; at++) {
        const island = chart.islands[at] as number;
        if ((groups.needs[island] as number) > 1 && chart.waysFrom(island).length > 2) lookAt(island, options, found);
      }
    },
  };
}
