// Writes each puzzle's examples.json: puzzles that need the techniques which few deals do. Drills fall back on these.
// A run keeps those that still serve, and adds to them.
// Usage: tsx scripts/store-examples.ts SECONDS [NAME...], with the processor time to spend on each level.
import fs from 'node:fs';
import { PUZZLES } from '../source/catalog.ts';
import { minBy } from '../source/core/lists.ts';
import { attempt } from '../source/core/refusal.ts';
import { percent } from '../source/core/words.ts';
import { finish } from '../source/core/work.ts';
import type { Logic } from '../source/puzzles/kit/explain.ts';
import { startState } from '../source/puzzles/kit/positions.ts';
import type { Examples, Grid, LogicState } from '../source/puzzles/kit/puzzle.ts';
import { stopsFrom } from '../source/puzzles/kit/train/stops.ts';
import { hardestWith, openingOf } from '../source/puzzles/kit/train/supply.ts';
import { drillIn } from '../source/puzzles/kit/train/trainer.ts';
import { cpuMs, harderDeal } from './harder-deals.ts';

const [seconds = '30', ...names] = process.argv.slice(2);
const BUDGET_MS = 1000 * Number(seconds);
const SAMPLE = 100;
/** Fresh deals get about this long to give a drill, if that works at least `WORTH_TRYING` of the time. */
const PATIENCE_MS = 300;
const WORTH_TRYING = 0.4;
/** A technique needs no examples if that wait seldom fails, and if enough whole puzzles need it. */
const NEARLY_ALWAYS = 0.99;
const RAREST_NEED = 0.05;
/** With fewer whole puzzles than this at a technique's own level, a higher one is chosen. */
const FEWEST_AT_LEVEL = 5;
const STORED = { afterDeals: 12, alone: 30 };

class Tally {
  deals = 0;
  dealingMs = 0;
  drills = 0;
  /** Puzzles that give a drill, and whose hints do or do not need the technique. */
  readonly whole: string[] = [];
  readonly partial: string[] = [];

  constructor(
    readonly name: string,
    readonly level: string,
  ) {}

  get #patience(): number {
    return Math.max(2, Math.round((PATIENCE_MS * this.deals) / this.dealingMs));
  }

  get #chance(): number {
    return 1 - (1 - this.drills / this.deals) ** this.#patience;
  }

  get tries(): number {
    return this.#chance >= WORTH_TRYING ? this.#patience : 0;
  }

  get isRare(): boolean {
    const needing = (this.drills / this.deals) * (this.whole.length / (this.whole.length + this.partial.length));
    return !(this.#chance >= NEARLY_ALWAYS && needing >= RAREST_NEED);
  }

  get wanted(): number {
    return this.tries > 0 ? STORED.afterDeals : STORED.alone;
  }

  get isShort(): boolean {
    return this.isRare && this.whole.length < this.wanted;
  }
}

function examplesFor(logic: Logic<Grid>): Examples {
  const { kind, reasoner } = logic;
  const { random } = Math;
  const tallies = reasoner.techniques.map(({ name, level }) => new Tally(name, level));
  const stopsIn = (start: LogicState): Set<string> =>
    new Set(finish(stopsFrom(logic, start)).map(({ technique }) => technique));
  const gathers = (tally: Tally, start: LogicState, stops: ReadonlySet<string>): boolean => {
    if (!stops.has(tally.name) || !finish(drillIn(logic, start, tally.name, random))) return false;
    if (tally.whole.length < tally.wanted)
      tally[finish(hardestWith(logic, start, tally.name, tally.level)) ? 'whole' : 'partial'].push(
        kind.write(start.clues),
      );
    return true;
  };

  const gatherFrom = (text: string | undefined, some: readonly Tally[]): void => {
    const start = text === undefined ? undefined : attempt(() => finish(openingOf(logic, text))).value;
    const stops = start && stopsIn(start);
    if (start && stops) for (const tally of some) gathers(tally, start, stops);
  };

  for (const { name: level } of kind.levels) {
    const own = tallies.filter((tally) => tally.level === level);
    const isDone = (): boolean =>
      own.every(({ deals, drills, isShort }) => deals >= SAMPLE && !(isShort && (drills > 0 || level !== 'expert')));
    for (const end = cpuMs() + BUDGET_MS; cpuMs() < end && !isDone(); ) {
      const began = cpuMs();
      const { clues, solution } = finish(reasoner.generate(level, random));
      const start = startState(kind, clues, solution);
      const [stops, took] = [stopsIn(start), cpuMs() - began];
      for (const tally of own.filter(({ deals, isRare }) => deals < SAMPLE || isRare)) {
        tally.deals += 1;
        tally.dealingMs += took;
        tally.drills += Number(gathers(tally, start, stops));
      }
      for (const tally of tallies.filter((each) => each.deals > 0 && each.level !== level && each.isShort))
        gathers(tally, start, stops);
    }
    for (const tally of own.filter(({ isShort }) => isShort))
      for (const text of reasoner.examples[tally.name]?.puzzles ?? []) gatherFrom(text, [tally]);
    console.log(
      kind.name,
      level,
      own.map(({ name, drills, deals }) => `${name} ${percent(drills / deals)}`).join(', '),
    );
  }
  const short = (): Tally[] => tallies.filter(({ isShort, tries }) => isShort && tries === 0);
  for (const end = cpuMs() + 2 * BUDGET_MS; cpuMs() < end && short().length > 0 && !kind.uncovering; ) {
    gatherFrom(harderDeal(logic, random), short());
  }
  const rare = tallies.filter(({ isRare }) => isRare);
  return Object.fromEntries(
    rare.map(({ name, level: own, tries, whole, partial, wanted }) => {
      const neededAt = (level: string): string[] =>
        partial.filter((text) => finish(hardestWith(logic, finish(openingOf(logic, text)) as LogicState, name, level)));
      const higher = whole.length < FEWEST_AT_LEVEL ? kind.levels.map((each) => each.name) : [];
      const choices = [{ level: own, texts: whole }, ...higher.map((level) => ({ level, texts: neededAt(level) }))];
      const { level, texts } = minBy(choices, (choice) => -Math.min(choice.texts.length, FEWEST_AT_LEVEL));
      const puzzles = [...new Set([...texts, ...whole, ...partial])].slice(0, wanted);
      console.log(
        `  ${name}: ${tries} deals, then ${puzzles.length} examples, ${new Set(texts).size} of them whole at ${level}`,
      );
      return [name, { deals: tries, level: level === own ? undefined : level, puzzles }];
    }),
  );
}

for (const name of names.length > 0 ? names : PUZZLES.map((puzzle) => puzzle.name)) {
  const folder = new URL(`../source/puzzles/${name}/`, import.meta.url);
  const [{ kind }, { reasoner }] = await Promise.all([import(`${folder}kind.ts`), import(`${folder}reasoner.ts`)]);
  const examples = examplesFor({ kind, reasoner });
  if (Object.keys(examples).length > 0)
    fs.writeFileSync(new URL('examples.json', folder), `${JSON.stringify(examples, null, 2)}\n`);
}
