// Where a rule puts what it finds in one look. Nothing is applied until the look is over.
import { digitBit } from './bits.ts';
import type { Explain, Findings } from './model.ts';
import type { Finding, State } from './state.ts';

const NONE: readonly number[] = [];

export class Collector implements Findings {
  findings: Finding[] = [];
  rule = 0;
  part = 0;
  /** Each site, followed by the bits that it loses. The first `count` are in use, and those before `stepped` are in a step. */
  readonly changes: number[] = [];
  count = 0;
  stepped = 0;

  constructor(private readonly state: State) {}

  get isThorough(): boolean {
    return this.state.isThorough;
  }

  isRight(site: number, value: number): boolean {
    return this.state.solved?.[site] === digitBit(value);
  }

  ruleOut(site: number, bits: number): void {
    const lost = (this.state.options[site] as number) & bits;
    if (lost === 0) return;
    this.changes[this.count++] = site;
    this.changes[this.count++] = lost;
  }

  enter(site: number, value: number): void {
    this.ruleOut(site, ~digitBit(value));
  }

  step(explain: Explain): boolean {
    if (this.count === this.stepped) return false;
    if (this.state.keepsCauses) this.#add(this.changes.slice(0, this.count), explain);
    else this.stepped = this.count;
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
    this.count = this.stepped;
  }
}
