// Each site's options, and a trail of what changed and because of what.
//
// No rule is told of a change. Each keeps a cursor in the trail, and when its turn comes it looks at the parts that the
// entries since then touch. So a costly rule costs nothing until the simpler ones are stuck, and going back is no more
// than undoing the trail and setting the cursors back.
import { digitBit } from './bits.ts';
import { Collector } from './collector.ts';
import { type Explain, isDecided, type Model, type Options, type Rule, UNWRITTEN } from './model.ts';
import { readersOf } from './readers.ts';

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

/** What a look costs besides its sites, in sites. */
const LOOK_EFFORT = 6;

/** What a state keeps for a rule, from its first turn on. Rules come in many shapes, and this in one, which is quicker to read. */
interface Watch {
  parts: Rule['parts'];
  look: Rule['look'];
  wakesOn: number;
  readers: Readonly<Int32Array> | undefined;
  /** For each part, by the state's clock. */
  lookedAt: number[];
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
  /** Without them nothing can be explained or found without being applied, and solving makes far less garbage. */
  keepsCauses = true;
  /** The options of the solution, while the dealer takes clues away. */
  solved: Options | undefined;

  readonly #found = new Collector(this);
  /** Before the trail's start come a rule's parts, counted from the end, so that each gets a first look. */
  readonly #cursors: number[] = [];
  /** A clock that never goes back tells whether a part has been looked at since a change. */
  #clock = 1;
  #restoredAt = 0;
  readonly #changedAt: number[] = [];
  readonly #watches: (Watch | undefined)[] = [];

  constructor(
    readonly model: Model,
    readonly rules: readonly Rule[],
  ) {
    this.options = model.blank.slice();
    for (let site = 0; site < model.sites; site++) if (!isDecided(this.options[site] as number)) this.undecided++;
    for (const { parts } of rules) {
      this.#cursors.push(-parts.length);
      this.#watches.push(undefined);
    }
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

  /** Whether anything has changed since a rule's last turn. */
  isBehind(rule: number): boolean {
    return (this.#cursors[rule] as number) < this.length;
  }

  /** Everything that a rule finds in the parts that have changed since its last turn. Nothing is applied. */
  findAll(rule: number): Finding[] {
    if (this.isBehind(rule)) this.#takeTurn(rule, false, false);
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
    if (this.isBehind(rule)) this.#takeTurn(rule, true, once);
    return this.length > before || this.contradiction !== undefined;
  }

  #watch(index: number): Watch {
    const { parts, look, wakesOn = -1 } = this.rules[index] as Rule;
    const lookedAt: number[] = [];
    for (let part = 0; part < parts.length; part++) lookedAt.push(0);
    const watch = { parts, look, wakesOn, readers: undefined, lookedAt };
    this.#watches[index] = watch;
    return watch;
  }

  #takeTurn(index: number, applies: boolean, once: boolean): void {
    const watch = this.#watches[index] ?? this.#watch(index);
    const { lookedAt, wakesOn } = watch;
    const start = this.length;
    let cursor = this.#cursors[index] as number;
    let isDone = applies && this.contradiction !== undefined;
    this.#found.rule = index;
    for (; cursor < 0 && !isDone; cursor++)
      if (this.#look(watch, lookedAt.length + cursor, applies)) isDone = once || this.contradiction !== undefined;
    // Each part has just been looked at, so a rule that found nothing is up to date.
    if (this.#cursors[index] === -lookedAt.length && this.length === start && !isDone) cursor = start;
    if (cursor < this.length && !isDone) {
      watch.readers ??= readersOf(watch.parts);
      const { readers } = watch;
      const { changed, lost } = this;
      const sites = (readers[0] as number) - 1;
      for (; cursor < this.length && !isDone; cursor++) {
        const site = changed[cursor] as number;
        if (site >= sites || ((lost[cursor] as number) & wakesOn) === 0) continue;
        const since = Math.max(this.#changedAt[cursor] as number, this.#restoredAt);
        for (let at = readers[site] as number, end = readers[site + 1] as number; at < end; at++) {
          const part = readers[at] as number;
          if ((lookedAt[part] as number) > since || !this.#look(watch, part, applies)) continue;
          isDone = once || this.contradiction !== undefined;
          if (this.contradiction) break;
        }
      }
    }
    this.#cursors[index] = cursor;
  }

  /** Gives whether it applied anything. */
  #look(watch: Watch, part: number, applies: boolean): boolean {
    const found = this.#found;
    watch.lookedAt[part] = ++this.#clock;
    this.effort += LOOK_EFFORT + (watch.parts[part] as readonly number[]).length;
    found.part = part;
    watch.look(part, this.options, found);
    if (!applies || (found.stepped === 0 && found.findings.length === 0)) return false;
    this.#applyFound();
    return true;
  }

  #applyFound(): void {
    const found = this.#found;
    const { changes, stepped, findings } = found;
    for (let at = 0; at < stepped; at += 2) this.ruleOut(changes[at] as number, changes[at + 1] as number);
    found.count = found.stepped = 0;
    if (findings.length === 0) return;
    for (let at = 0; at < findings.length; at++) this.apply(findings[at] as Finding);
    found.findings = [];
  }
}
