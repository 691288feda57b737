// Each site's options, and a trail of what changed and because of what.
//
// No rule is told of a change. Each keeps a cursor in the trail, and when its turn comes it looks at the parts that the
// entries since then touch. So a costly rule costs nothing until the simpler ones are stuck, and going back is no more
// than undoing the trail and setting the cursors back.
import { rememberedWeakly } from '../core/remembered.ts';
import { digitBit } from './bits.ts';
import { type Explain, type Findings, isDecided, type Model, type Rule, UNWRITTEN } from './model.ts';

/** A step without its words. With no `changes` it is a broken rule. */
export interface Finding {
  /** Its rule's place in the state's list. */
  rule: number;
  part: number;
  /** How long the trail was when it was found. */
  seenAt: number;
  /** Each site, followed by the bits that it loses. */
  changes: readonly number[];
  explain: Explain;
}

/** Why the options fit no solution: a rule is broken, or a site has lost its last value. */
export type Contradiction = { finding: Finding; site?: undefined } | { finding?: undefined; site: number };

export interface Checkpoint {
  length: number;
  cursors: readonly number[];
}

const NONE: readonly number[] = [];
/** What a look costs besides its sites, in sites. */
const LOOK_EFFORT = 6;

/** For each site, the parts that read it. */
const readersOf = rememberedWeakly((parts: Rule['parts']): readonly (readonly number[])[] => {
  const readers: number[][] = [];
  parts.forEach((sites, part) => {
    for (const site of sites) {
      while (readers.length <= site) readers.push([]);
      readers[site]?.push(part);
    }
  });
  return readers;
});

class Collector implements Findings {
  findings: Finding[] = [];
  rule = 0;
  part = 0;
  #changes: number[] | undefined;

  constructor(private readonly state: State) {}

  get isThorough(): boolean {
    return this.state.isThorough;
  }

  ruleOut(site: number, bits: number): void {
    const lost = (this.state.options[site] as number) & bits;
    if (lost === 0) return;
    if (this.#changes) this.#changes.push(site, lost);
    else this.#changes = [site, lost];
  }

  enter(site: number, value: number): void {
    this.ruleOut(site, ~digitBit(value));
  }

  step(explain: Explain): boolean {
    if (!this.#changes) return false;
    this.#add(this.#changes, explain);
    return true;
  }

  broken(explain: Explain): void {
    this.#add(NONE, explain);
  }

  spend(effort: number): void {
    this.state.effort += effort;
  }

  #add(changes: readonly number[], explain: Explain): void {
    this.findings.push({ rule: this.rule, part: this.part, seenAt: this.state.length, changes, explain });
    this.#changes = undefined;
  }
}

export class State {
  readonly options: Int32Array;
  /** The trail: for each change its site, the bits that went, and the finding behind it, if it was not simply given. */
  readonly changed: number[] = [];
  readonly lost: number[] = [];
  readonly causes: (Finding | undefined)[] = [];
  length = 0;
  contradiction: Contradiction | undefined;
  /** How many of the sites that the player marks are not decided. */
  undecided = 0;
  /** The work done so far, roughly in sites read. Budgets count this, and never time. */
  effort = 0;
  isThorough = false;

  readonly #found = new Collector(this);
  /** Before the trail's start come a rule's parts, counted from the end, so that each gets a first look. */
  #cursors: number[];
  /** A clock that never goes back tells whether a part has been looked at since a change. */
  #clock = 1;
  #restoredAt = 0;
  readonly #changedAt: number[] = [];
  readonly #lookedAt: (number[] | undefined)[];

  constructor(
    readonly model: Model,
    readonly rules: readonly Rule[],
  ) {
    this.options = model.blank.slice();
    for (let site = 0; site < model.sites; site++) if (!isDecided(this.options[site] as number)) this.undecided++;
    this.#cursors = rules.map(({ parts }) => -parts.length);
    this.#lookedAt = rules.map(() => undefined);
  }

  ruleOut(site: number, bits: number, cause?: Finding): void {
    const before = this.options[site] as number;
    const lost = before & bits;
    if (lost === 0) return;
    const after = before ^ lost;
    const at = this.length++;
    this.options[site] = after;
    this.changed[at] = site;
    this.lost[at] = lost;
    this.causes[at] = cause;
    this.#changedAt[at] = this.#clock;
    if (site < this.model.sites && isDecided(after) && !isDecided(before)) this.undecided--;
    if ((after & ~UNWRITTEN) === 0) this.contradiction ??= { site };
  }

  enter(site: number, value: number, cause?: Finding): void {
    this.ruleOut(site, ~digitBit(value), cause);
  }

  apply(finding: Finding): void {
    const { changes } = finding;
    if (changes.length === 0) this.contradiction ??= { finding };
    for (let at = 0; at < changes.length; at += 2)
      this.ruleOut(changes[at] as number, changes[at + 1] as number, finding);
  }

  checkpoint(): Checkpoint {
    return { length: this.length, cursors: this.#cursors.slice() };
  }

  /** Goes back to a checkpoint at which there was no contradiction. */
  restore({ length, cursors }: Checkpoint): void {
    while (this.length > length) {
      const site = this.changed[--this.length] as number;
      const after = this.options[site] as number;
      const before = after | (this.lost[this.length] as number);
      this.options[site] = before;
      if (site < this.model.sites && isDecided(after) && !isDecided(before)) this.undecided++;
    }
    for (let rule = 0; rule < cursors.length; rule++) this.#cursors[rule] = cursors[rule] as number;
    this.#restoredAt = this.#clock;
    this.contradiction = undefined;
  }

  /** Everything that a rule finds in the parts that have changed since its last turn. Nothing is applied. */
  findAll(rule: number): Finding[] {
    this.#takeTurn(rule, false, false);
    return this.#found.findings.splice(0);
  }

  /** Everything that a rule finds in one part, whether or not that has changed. */
  findIn(rule: number, part: number): Finding[] {
    [this.#found.rule, this.#found.part] = [rule, part];
    this.rules[rule]?.look(part, this.options, this.#found);
    return this.#found.findings.splice(0);
  }

  /** Applies what a rule finds as it goes, and gives whether there was anything. With `once`, it stops at the first. */
  applyAll(rule: number, once: boolean): boolean {
    const before = this.length;
    this.#takeTurn(rule, true, once);
    return this.length > before || this.contradiction !== undefined;
  }

  #takeTurn(index: number, applies: boolean, once: boolean): void {
    let cursor = this.#cursors[index] as number;
    if (cursor >= this.length) return;
    const rule = this.rules[index] as Rule;
    const { parts } = rule;
    this.#lookedAt[index] ??= new Array<number>(parts.length).fill(0);
    const lookedAt = this.#lookedAt[index];
    const start = this.length;
    const isDone = (): boolean => applies && (this.contradiction !== undefined || (once && this.length > start));
    this.#found.rule = index;
    for (; cursor < 0 && !isDone(); cursor++) this.#look(rule, parts.length + cursor, lookedAt, applies);
    const readers = cursor >= 0 && cursor < this.length ? readersOf(parts) : [];
    for (; cursor < this.length && !isDone(); cursor++) {
      const site = this.changed[cursor] as number;
      if (site >= readers.length) continue;
      const touched = readers[site] as readonly number[];
      const since = Math.max(this.#changedAt[cursor] as number, this.#restoredAt);
      for (let at = 0; at < touched.length && !(applies && this.contradiction); at++) {
        const part = touched[at] as number;
        if ((lookedAt[part] as number) <= since) this.#look(rule, part, lookedAt, applies);
      }
    }
    this.#cursors[index] = cursor;
  }

  #look(rule: Rule, part: number, lookedAt: number[], applies: boolean): void {
    const found = this.#found;
    lookedAt[part] = ++this.#clock;
    this.effort += LOOK_EFFORT + (rule.parts[part] as readonly number[]).length;
    found.part = part;
    rule.look(part, this.options, found);
    if (!applies || found.findings.length === 0) return;
    for (let at = 0; at < found.findings.length; at++) this.apply(found.findings[at] as Finding);
    found.findings = [];
  }
}
