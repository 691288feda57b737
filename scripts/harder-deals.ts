// Puzzles beyond what the dealers make, for the examples of techniques that no deal needs.
import { range } from '../source/core/lists.ts';
import { pick, type Random, shuffle } from '../source/core/random.ts';
import { finish } from '../source/core/work.ts';
import { digitBit } from '../source/engine/bits.ts';
import { deal } from '../source/engine/deal.ts';
import { Ladder, settle } from '../source/engine/ladder.ts';
import type { Rule } from '../source/engine/model.ts';
import { probeAll } from '../source/engine/probe.ts';
import { SUPPOSE } from '../source/engine/slice.ts';
import type { Logic } from '../source/puzzles/kit/explain.ts';
import type { Grid, Reasoner } from '../source/puzzles/kit/puzzle.ts';
import { openingOf } from '../source/puzzles/kit/train/supply.ts';

const LONGEST_DEAL_MS = 2000;

export const cpuMs = (): number => process.cpuUsage().user / 1000;

/** Supposing, as a rule that the dealer can use. */
function supposingOn(ladder: Ladder): Rule {
  return {
    technique: SUPPOSE,
    isLong: true,
    parts: [range(ladder.model.blank.length)],
    look(_, options, found) {
      const state = ladder.start([]);
      for (const [site, left] of options.entries()) state.ruleOut(site, ~left);
      settle(state, ladder.plain);
      finish(
        probeAll(state, ladder.plain, Infinity, ({ site, value, fails }) => {
          if (fails) found.ruleOut(site, digitBit(value));
          return !fails;
        }),
      );
      found.step(() => ({ because: '', facts: [] }));
    },
  };
}

/** The engine's dealer never needs `suppose`, so here it is given that as a level of its own. */
function supposing({ kind, reasoner }: Logic<Grid>, draft: NonNullable<Reasoner['draft']>, random: Random) {
  const techniques = reasoner.techniques.map((each) => (each.name === SUPPOSE ? { ...each, level: SUPPOSE } : each));
  const ladderOf = (clues: Grid): Ladder => {
    const plain = reasoner.ladderOf(clues);
    const further = plain.rules.filter((rule) => !plain.model.rules.includes(rule));
    return new Ladder(plain.model, techniques, [...further, supposingOn(plain)]);
  };
  const level = pick(random, kind.levels.slice(1)).name;
  const work = deal(SUPPOSE, ladderOf, function* () {
    return { ...(yield* draft(level, random, ladderOf)), ownSteps: 1, isGood: undefined };
  });
  for (const end = cpuMs() + LONGEST_DEAL_MS; cpuMs() < end; ) {
    const step = work.next();
    if (step.done) return kind.write(step.value.clues);
  }
  return undefined;
}

/**
 * Changes each symbol of the text in turn, where that leaves one solution: to a blank, which takes a clue away, or else
 * to a symbol next to it, which moves a region's border.
 */
function altered(logic: Logic<Grid>, text: string, random: Random): string {
  const symbols = [...text];
  for (const place of shuffle(random, range(symbols.length))) {
    const fewer = ['.', '0', '', symbols[place + pick(random, [-1, 1])] ?? ''].find((blank) =>
      finish(openingOf(logic, symbols.with(place, blank).join(''))),
    );
    if (fewer !== undefined) symbols[place] = fewer;
  }
  return logic.kind.write(logic.kind.read(symbols.join('')));
}

export function harderDeal(logic: Logic<Grid>, random: Random): string | undefined {
  const { kind, reasoner } = logic;
  if (reasoner.draft) return supposing(logic, reasoner.draft, random);
  if (kind.uncovering) return undefined;
  const { clues } = finish(reasoner.generate(pick(random, kind.levels.slice(1)).name, random));
  return altered(logic, kind.write(clues), random);
}
