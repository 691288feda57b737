import type { OptionValues } from '../../core/game.ts';
import { quickRandom, type Random } from '../../core/random.ts';
import { rememberedWeakly } from '../../core/remembered.ts';
import type { Work } from '../../core/work.ts';
import { deal } from '../../engine/deal.ts';
import { Ladder } from '../../engine/ladder.ts';
import type { Model, Rule } from '../../engine/model.ts';
import { plan } from '../../engine/plan.ts';
import { refutationOf, stepsDeciding } from '../../engine/questions.ts';
import { search } from '../../engine/search.ts';
import type { Change, Step } from '../../engine/slice.ts';
import type { State } from '../../engine/state.ts';
import { enterPosition, modelOf } from './glance.ts';
import { isEntry, partialFor } from './marks.ts';
import type { Examples, Generated, Grid, Kind, Position, Reasoner, Technique } from './puzzle.ts';
import { Teller } from './telling.ts';

/** What a puzzle adds to its own rules, for the engine to deal it and coach it. */
export type Recipe<Clues extends Grid> = {
  /** Simplest first, and `suppose` last. */
  techniques: readonly Technique[];
  /** What `npm run examples` has stored for the rare techniques. */
  examples?: Examples;
  /** The rules of the techniques that the model's own rules leave out. */
  rules?(clues: Clues): readonly Rule[];
  /** For a puzzle that uncovers its clues, and so has other rules at each position. */
  ladderAt?(position: Position<Clues>): Ladder;
  /** Joins steps that are better told as one. */
  joined?(steps: readonly Step[]): readonly Step[];
} & (
  | Required<Pick<Reasoner<Clues>, 'draft'>>
  /** For a puzzle with a dealer of its own. */
  | { generate(level: string, random: Random, options: OptionValues, seed?: string): Work<Generated<Clues>> }
);

/** Stands for the technique of a step that is seen at a glance, where the player asks for just that. */
const BY_THE_RULES = 'rules';

export function reasonerOf<Clues extends Grid>(kind: Kind<Clues>, recipe: Recipe<Clues>): Reasoner<Clues> {
  const { techniques, examples = {}, joined = (steps) => steps } = recipe;
  const ladderWith = (model: Model, clues: Clues): Ladder => new Ladder(model, techniques, recipe.rules?.(clues));
  const ladderOf = rememberedWeakly((clues: Clues) => ladderWith(modelOf(kind, clues), clues));
  const startAt = (position: Position<Clues>): [Ladder, State, Teller] => {
    const ladder = recipe.ladderAt?.(position) ?? ladderOf(position.clues);
    return [ladder, enterPosition(ladder.start([]), position), new Teller(kind, position.clues, ladder)];
  };
  return {
    techniques: techniques.map((each) => ({ ...each, dealtAt: examples[each.name]?.level ?? each.level })),
    examples,
    ladderOf,
    startAt,
    draft: 'draft' in recipe ? recipe.draft : undefined,
    generate(level, seeded, options = {}, seed) {
      if ('generate' in recipe) return recipe.generate(level, seeded, options, seed);
      // The dealer never supposes, so it would look for such a puzzle for ever.
      if (!techniques.some((each) => each.level === level && each.name !== 'suppose'))
        throw new Error(`The level "${level}" needs a technique other than "suppose".`);
      const random = quickRandom(seeded);
      // A draft's model and ladder are built afresh and not cached, since drafts are many and short-lived.
      const afresh = (clues: Clues): Ladder => ladderWith(kind.model?.(clues) as Model, clues);
      return deal(level, afresh, () => recipe.draft(level, random, afresh));
    },
    search: (clues) => search(ladderOf(clues)),
    *nextSteps(position, toAll) {
      const [ladder, state, teller] = startAt(position);
      const isWanted = ({ site, bits, value }: Change): boolean => {
        const partial = partialFor(kind, bits);
        return partial ? !partial.isAid : isEntry(kind, position.clues, site, value);
      };
      return teller.deductionsOf(joined(yield* plan(ladder, state, isWanted, toAll)));
    },
    *stepsDeciding(position, goals, effort) {
      const [ladder, state, teller] = startAt(position);
      const steps = yield* stepsDeciding(ladder, state, goals, effort);
      const last = steps?.at(-1);
      if (last) last.technique ??= BY_THE_RULES;
      return steps && teller.deductionsOf(steps);
    },
    *refute(position, claim, effort, along) {
      const [ladder, state, teller] = startAt(position);
      const refutation = yield* refutationOf(ladder, state, claim, effort);
      return refutation && teller.linksTo(refutation, claim.site, along);
    },
  };
}
