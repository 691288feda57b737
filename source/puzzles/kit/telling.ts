// The engine's steps in words. A rule gives only the clause that says why, so every puzzle concludes alike.
import { clauses, listed, sentences } from '../../core/words.ts';
import { digitsIn } from '../../engine/bits.ts';
import type { Ladder } from '../../engine/ladder.ts';
import { EITHER, type Entry, type Loss, NO, type Telling, UNWRITTEN, YES } from '../../engine/model.ts';
import type { Change, Refutation, Step } from '../../engine/slice.ts';
import { spaceOf } from '../../engine/space.ts';
import { boxEdits } from './boxes.ts';
import { hasPencil, type Mark, markFor, markMadeBy, partialFor } from './marks.ts';
import { notationOf } from './notation.ts';
import type { Deduction, Edit, Grid, Kind, Link } from './puzzle.ts';
import { asSentence } from './wording.ts';

/** A longer reason is also given as links. */
const LONGEST_AT_A_GLANCE = 50;

/** The `reason` of some links, and those links if it is too long to read at a glance. */
export function toldAs(links: readonly Link[]): Pick<Deduction, 'reason' | 'legend' | 'links'> {
  const reason = links.map((link) => link.reason).join(' ');
  const legend = sentences(...links.map((link) => link.legend)) || undefined;
  return { reason, legend, links: reason.split(' ').length > LONGEST_AT_A_GLANCE ? links : undefined };
}

export class Teller {
  constructor(
    private readonly kind: Pick<Kind, 'marks' | 'notation'>,
    private readonly grid: Grid,
    private readonly ladder: Ladder,
  ) {}

  /** A step that ends in no mark is no hint of its own. It leads up to each that needs it. */
  deductionsOf(steps: readonly Step[]): Deduction[] {
    return steps.filter((step) => this.#isHint(step)).map((step) => this.#deductionOf(step));
  }

  /**
   * The links from what is supposed, or from the mark on the `claimed` site, to a contradiction. Steps that hold without
   * that mark come first, so that the player sees where it begins to matter. The marks on the sites `along` with it are one box.
   */
  linksTo({ steps: found, end }: Refutation, claimed?: number, along: readonly number[] = []): Link[] {
    const following = new Set<Step>();
    for (const step of found) {
      const follows =
        step.facts.some(({ site }) => site === claimed || along.includes(site)) ||
        step.needs.some((need) => following.has(need));
      if (follows || claimed === undefined) following.add(step);
    }
    const steps = [...found.filter((step) => !following.has(step)), ...following];
    const later: Loss[] = [...('why' in end ? end.facts : [end])];
    const links = steps.toReversed().map((step) => {
      const needed = step.changes.filter(({ site, bits }) =>
        later.some((fact) => fact.site === site && fact.bits & bits),
      );
      later.push(...step.facts);
      // No board shows what a supposed line crosses out at a glance, and that may run a long way.
      const isOnEdges = this.#editsOf(needed).some(({ site }) => !spaceOf(this.grid).isCell(site));
      return step.technique || isOnEdges ? this.#linksOf(step, needed) : [];
    });
    const ending = 'why' in end ? this.#linksOf(end, []) : [this.#emptied(end.site)];
    const last = ending.pop() as Link;
    const [caused, anyway] = [links.slice(0, following.size), links.slice(following.size)].map((some) =>
      some.reverse().flat(),
    ) as [Link[], Link[]];
    const turn = (reason: string, cells: readonly number[]): Link => ({ reason, cells, edits: [], depth: 0 });
    const opening =
      claimed === undefined || anyway.length === 0
        ? []
        : [
            turn('First come steps that hold without it.', []),
            ...anyway,
            turn(`Now for ${along.length > 0 ? 'the box' : this.#names([claimed])}.`, [claimed, ...along]),
          ];
    const earlier = [...opening, ...caused, ...ending];
    const reason = `But then ${last.reason.replace(/^./, (letter) => letter.toLowerCase())}`;
    return [...earlier, claimed === undefined || earlier.length > 0 ? { ...last, reason } : last];
  }

  #isHint(step: Step): boolean {
    return step.technique !== undefined && this.#editsOf(step.changes).length > 0;
  }

  #deductionOf(step: Step): Deduction {
    const leading = new Set([step]);
    for (const { needs } of leading) for (const need of needs) if (!this.#isHint(need)) leading.add(need);
    const told = [...leading].filter(({ technique }) => technique).sort((one, other) => one.order - other.order);
    const links = told.flatMap((each) => this.#linksOf(each, each.changes));
    const rankOf = ({ technique }: Step): number => this.ladder.techniques.findIndex(({ name }) => name === technique);
    const { technique = '', why, trial } = told.reduce((one, other) => (rankOf(other) >= rankOf(one) ? other : one));
    const area = why.area ?? (trial ? [trial.site] : step.changes.map(({ site }) => site));
    return {
      technique,
      nudge: why.nudge ?? (trial ? `Follow what happens if ${this.#claim(trial)}.` : `Look at ${this.#names(area)}.`),
      ...toldAs(links),
      edits: step.why.box ? boxEdits(this.grid, step.why.box) : this.#editsOf(step.changes),
      area,
      cells: [...new Set(links.flatMap(({ cells }) => cells))],
      facts: told.flatMap(({ facts }) => facts).filter(({ site }) => site < this.ladder.model.sites),
      candidates: links.flatMap(({ candidates = [] }) => candidates),
      lines: links.flatMap(({ lines = [] }) => lines),
    };
  }

  #linksOf({ technique, why, facts, trial, changes }: Step, concluded: readonly Change[]): Link[] {
    const edits = why.box ? boxEdits(this.grid, why.box) : this.#editsOf(concluded);
    const isWhole = why.box || concluded.length === changes.length;
    const conclusion = (isWhole && why.so) || this.#conclusion(edits, why.clues?.[0]);
    if (trial) {
      const { site, value } = trial;
      return [
        { reason: `Suppose ${this.#claim(trial)}.`, cells: [site], edits: [{ site, verb: 'mark', value }], depth: 1 },
        ...this.linksTo(trial).map((link) => ({ ...link, depth: link.depth + 1 })),
        { reason: `So ${conclusion}.`, cells: [], edits, depth: 0 },
      ];
    }
    const linkOf = (
      { because, clues = [], candidates, lines, legend }: Telling,
      sites: readonly number[] = [],
    ): Link => {
      const cells = [...new Set([...clues, ...sites])].filter((site) => site < spaceOf(this.grid).size);
      return {
        reason: asSentence(because),
        legend: legend && this.#legendOf(legend),
        cells,
        edits: [],
        candidates,
        lines,
        technique,
        depth: 0,
      };
    };
    const because = conclusion ? `${why.because}, so ${conclusion}` : why.because;
    const sites = facts.map(({ site }) => site).filter((site) => !why.unlit?.includes(site));
    return [...(why.lead ?? []).map((lead) => linkOf(lead)), { ...linkOf({ ...why, because }, sites), edits }];
  }

  #emptied(site: number): Link {
    const isMarked = site < this.ladder.model.sites;
    const both = [YES, NO].map((value) => markFor(this.kind, this.grid, site, value)?.noun);
    const clash = this.ladder.model.isOrdered ? 'more than it has room for' : `both ${both.join(' and ')}`;
    const fault = hasPencil(this.kind) ? 'has no digit left' : `would need ${clash}`;
    const reason = isMarked ? `${this.#names([site])} ${fault}.` : 'these contradict each other.';
    return { reason, cells: isMarked ? [site] : [], edits: [], depth: 0 };
  }

  #editsOf(changes: readonly Change[]): Edit[] {
    return changes.flatMap(({ site, bits, value }): Edit[] => {
      if (site >= this.ladder.model.sites) return [];
      const isWhole = value > 0 && !partialFor(this.kind, bits);
      return [isWhole ? { site, verb: 'mark', value } : { site, verb: 'not', value: bits & ~UNWRITTEN }];
    });
  }

  #names(sites: readonly number[], near?: number): string {
    return notationOf(this.kind).namesOf(this.grid, sites, near);
  }

  /** "The lit area is r1c1 and r1c2." */
  #legendOf(legend: NonNullable<Telling['legend']>): string {
    return sentences(...legend.map(([opening, sites]) => asSentence(`${opening} ${this.#names(sites)}`)));
  }

  #claim({ site, value }: Entry): string {
    return this.#conclusion([{ site, verb: 'mark', value }]);
  }

  /** "r1c2 and r1c3 cannot be 4, and r1c7 is 5". */
  #conclusion(edits: readonly Edit[], near?: number): string {
    const { kind, grid } = this;
    // A step that contradicts a yes-or-no mark takes its last option, which is to say that the site has the other one.
    const opposite = ({ site, value }: Edit): Mark | undefined =>
      this.ladder.model.blank[site] === EITHER ? markFor(kind, grid, site, EITHER ^ value) : undefined;
    const predicateOf = (edit: Edit, count: number): string =>
      (markMadeBy(kind, grid, edit) ?? opposite(edit))?.predicate[Number(count > 1)] ??
      `cannot be ${listed(digitsIn(edit.value).map(String), 'or')}`;
    const alike = new Map<string, Edit[]>();
    for (const edit of edits) alike.set(predicateOf(edit, 1), [...(alike.get(predicateOf(edit, 1)) ?? []), edit]);
    return clauses(
      [...alike.values()].map((some) => {
        const sites = some.map(({ site }) => site);
        return `${this.#names(sites, near)} ${predicateOf(some[0] as Edit, some.length)}`;
      }),
    );
  }
}
