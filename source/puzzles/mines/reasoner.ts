import type { Step } from '../../engine/slice.ts';
import type { Reasoner } from '../kit/puzzle.ts';
import { reasonerOf } from '../kit/reasoner.ts';
import { type Clues, viewOf } from './clues.ts';
import examples from './examples.json' with { type: 'json' };
import { generate } from './generate.ts';
import { kind } from './kind.ts';
import { ladderFor } from './ladder.ts';
import { TECHNIQUES } from './lessons.ts';

const MOST_TOLD_ONE_BY_ONE = 5;

/**
 * A count of the mines left needs every mine that is not flagged. Those that single numbers show are then told as one
 * step. That can come first, as such a step needs no other until a cell is safe.
 */
function withPlainMinesTogether(steps: readonly Step[]): readonly Step[] {
  const plain = steps.filter(({ technique }) => technique === 'all mines');
  if (plain.length <= MOST_TOLD_ONE_BY_ONE) return steps;
  const changes = [...new Map(plain.flatMap((step) => step.changes).map((change) => [change.site, change])).values()];
  const clues = [...new Set(plain.flatMap(({ why }) => why.clues ?? []))];
  const why = {
    facts: [],
    clues,
    because: `${plain.length} numbers each have only as many places left as they need mines`,
    so: `those ${changes.length} places are mines`,
  };
  return [{ ...(plain[0] as Step), why, changes }, ...steps.filter((step) => !plain.includes(step))];
}

export const reasoner: Reasoner<Clues> = {
  ...reasonerOf(kind, {
    techniques: TECHNIQUES,
    examples,
    generate,
    ladderAt: (position) => ladderFor(viewOf(position)),
    joined: withPlainMinesTogether,
  }),
  /** A minefield's text form says where the mines are. */
  *search(clues) {
    return [clues.layout];
  },
};
