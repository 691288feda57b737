// Each site's options, and a trail of what changed and because of what.
//
// No rule is told of a change. Each keeps a cursor in the trail, and when its turn comes it looks at the parts that the
// entries since then touch. So a costly rule costs nothing until the simpler ones are stuck, and going back is no more
// than undoing the trail and setting the cursors back.
import { bitCount, digitBit } from './bits.ts';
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

/** What a state keeps for a rule. Rules come in many shapes, and this in one, which is quicker to read. */
interface Watch {
  parts: Rule['parts'];
  look: Rule['look'];
  wakesOn: number;
  isIdleAtFirst: boolean;
  readers: Readonly<Int32Array> | undefined;
  /** Where its parts begin among those of all the rules. */
  first: number;
}

export class State {
  readonly options: Int32Array;
  /** The trail: for each change its site, the bits that went, and the finding behind it, if it was not simply given. */
  readonly changed: Int32Array;
  readonly lost: Int32Array;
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
  readonly #sites: number;
  /** Before the trail's start come a rule's parts, counted from the end, so that each gets a first look. */
  readonly #cursors: number[] = [];
  /** A clock that never goes back tells whether a part has been looked at since a change. */
  #clock = 1;
  #restoredAt = 0;
  readonly #changedAt: Int32Array;
  readonly #lookedAt: Int32Array;
  readonly #watches: Watch[] = [];

  constructor(
    readonly model: Model,
    readonly rules: readonly Rule[],
  ) {
    const { blank, sites } = model;
    // Each change takes at least one bit, so the trail has a known limit. One buffer is quicker to get than five.
    let longest = 0;
    for (let site = 0; site < blank.length; site++) {
      const count = bitCount(blank[site] as number);
      longest += count;
      if (count > 1 && site < sites) this.undecided++;
    }
    let first = 0;
    for (const { parts, look, wakesOn = -1, isIdleAtFirst = false } of rules) {
      // A bare minus could give -0, which would make this a list of floats.
      this.#cursors.push(0 - parts.length);
      this.#watches.push({ parts, look, wakesOn, isIdleAtFirst, readers: undefined, first });
      first += parts.length;
    }
    const buffer = new ArrayBuffer(4 * (blank.length + 3 * longest + first));
    this.#sites = sites;
    this.changed = new Int32Array(buffer, 0, longest);
    this.lost = new Int32Array(buffer, 4 * longest, longest);
    this.#changedAt = new Int32Array(buffer, 8 * longest, longest);
    this.#lookedAt = new Int32Array(buffer, 12 * longest, first);
    this.options = new Int32Array(buffer, 12 * longest + 4 * first);
    this.options.set(blank);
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
    this.#changedAt[at] = this.#clock;
    if (this.keepsCauses) this.causes[at] = cause;
    if (site < this.#sites && isDecided(after) && !isDecided(before)) this.undecided--;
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
      if (site < this.#sites && isDecided(after) && !isDecided(before)) this.undecided++;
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

  #takeTurn(index: number, applies: boolean, once: boolean): void {
    if (applies && this.contradiction) return;
    const watch = this.#watches[index] as Watch;
    this.#found.rule = index;
    if ((this.#cursors[index] as number) < 0 && this.#lookAtEach(index, watch, applies, once)) return;
    let cursor = this.#cursors[index] as number;
    if (cursor >= this.length) return;
    watch.readers ??= readersOf(watch.parts);
    const { readers, wakesOn, first } = watch;
    const { changed, lost } = this;
    const lookedAt = this.#lookedAt;
    const sites = (readers[0] as number) - 1;
    for (let isDone = false; cursor < this.length && !isDone; cursor++) {
      const site = changed[cursor] as number;
      if (site >= sites || ((lost[cursor] as number) & wakesOn) === 0) continue;
      const since = Math.max(this.#changedAt[cursor] as number, this.#restoredAt);
      for (let at = readers[site] as number, end = readers[site + 1] as number; at < end; at++) {
        const part = readers[at] as number;
        if ((lookedAt[first + part] as number) > since || !this.#look(watch, part, applies)) continue;
        isDone = once || this.contradiction !== undefined;
        if (this.contradiction) break;
      }
    }
    this.#cursors[index] = cursor;
  }

  /** Gives a rule's parts their first look, and gives whether that ends its turn. */
  #lookAtEach(index: number, watch: Watch, applies: boolean, once: boolean): boolean {
    if (watch.isIdleAtFirst && !this.keepsCauses) {
      this.#cursors[index] = 0;
      return false;
    }
    const { length } = watch.parts;
    const start = this.length;
    const isFresh = this.#cursors[index] === -length;
    let part = length + (this.#cursors[index] as number);
    let isDone = false;
    while (part < length && !isDone)
      isDone = this.#look(watch, part++, applies) && (once || this.contradiction !== undefined);
    // Each part has just been looked at, so a rule that found nothing is up to date.
    this.#cursors[index] = isFresh && this.length === start && !isDone ? start : part - length;
    return isDone;
  }

  /** Gives whether it applied anything. */
  #look(watch: Watch, part: number, applies: boolean): boolean {
    const found = this.#found;
    this.#lookedAt[watch.first + part] = ++this.#clock;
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
