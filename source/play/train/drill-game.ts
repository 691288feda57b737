// One drill as a game, so that line mode plays it like any other.
import type { Hint, Rules, Setup } from '../../core/game.ts';
import type { Drill, Skill, Verdict } from '../../core/training.ts';
import { sentences } from '../../core/words.ts';
import { finish } from '../../core/work.ts';
import type { Playable } from '../playable.ts';
import type { Course } from './courses.ts';

interface DrillState {
  drill: Drill;
  board: unknown;
  verdict?: Verdict;
}

const DRILL = 'drill';

/** For a move that is not wrong, and yet not the one. The technique is named only if the player was told it. */
export function asideWords(outcome: 'plain' | 'true', technique: string | undefined): string {
  if (outcome === 'plain') return 'True, but a glance shows that, so it is no step. Look again.';
  return `True, but ${technique ? `not by ${technique} alone` : 'it takes more than the simplest step'}. Look again.`;
}

export function taskWords({ proves }: Drill): string {
  return `Find where it proves ${proves}, and mark that.`;
}

function stepWords({ move, reason, legend }: Hint): string {
  return sentences(`${move}.`, reason, legend);
}

function describe({ name, lesson }: Skill, { drill, verdict }: DrillState): string {
  if (!verdict) return `${lesson} ${taskWords(drill)}`;
  if (verdict.outcome === 'right') return `Right! ${stepWords(verdict.step)}`;
  if (verdict.outcome === 'jotting') return 'Noted.';
  if (verdict.outcome !== 'wrong') return asideWords(verdict.outcome, name);
  return `${verdict.proof.reason} The step was ${stepWords(drill.answer)}`;
}

export function drillSetup({ name, level }: Skill, seed: string): Setup {
  return { level, seed, seedChosen: true, options: { [DRILL]: name } };
}

export function drillGame({ listing, entry, trainer }: Course, skill: Skill): Playable {
  const base = entry.rules;
  const { name, levels, usualLevel, puzzleSchema, moveSchema } = base;
  const rules: Rules<unknown, DrillState> = {
    ...{ name, levels, usualLevel, puzzleSchema, moveSchema },
    options: [{ name: DRILL, label: 'Drill', help: '', text: { placeholder: '', read: String } }],
    start: (drill) => ({ drill: drill as Drill, board: (drill as Drill).state }),
    read: (text, { board }, random) => base.read(text, board, random),
    reduce({ drill, board }, move) {
      const verdict = finish(drill.judge(base.reduce(board, move)));
      return { drill, board: 'state' in verdict ? verdict.state : board, verdict };
    },
    status: ({ verdict }) => (verdict?.outcome === 'right' ? 'won' : verdict?.outcome === 'wrong' ? 'lost' : 'playing'),
    describe: (state) => describe(skill, state),
    moveHelp: () => trainer.moveHelp,
    terms: ({ board }) => base.terms?.(board) ?? {},
    facts: ({ drill, board }, over) => ({
      ...base.facts(board, over),
      technique: skill.name,
      candidates: drill.candidates,
      answer: over ? drill.answer.move : undefined,
    }),
    answer: ({ drill }) => `The step was ${stepWords(drill.answer)}`,
    ask: (text, { board }) => base.ask?.(text, board),
  };
  return {
    name: listing.name,
    title: listing.title,
    rules,
    solver: {
      deal: (_, random) => trainer.drill(skill.name, random),
      *isSound() {
        return false;
      },
      *hint(state) {
        return (state as DrillState).drill.answer;
      },
    },
  };
}
