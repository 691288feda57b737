import type { ReviewedMove } from './game.ts';
import { sum } from './lists.ts';
import { counted, sentences } from './words.ts';

/** One thing that a move could have led to. */
export interface Outcome {
  /** How many of the equally likely cases lead to it. */
  ways: number;
  /** How good it is for the player, in any unit. Higher is better. */
  worth: number;
}

/**
 * Luck is the outcome against the odds. It is lucky if the chance of doing worse exceeds that of doing better by
 * a half or more, and it beats the average. So a sure thing is never luck, and a coin toss always is.
 */
export function luckOf(outcomes: readonly Outcome[], actual: number): ReviewedMove['luck'] {
  const total = sum(outcomes.map(({ ways }) => ways));
  const lean = sum(outcomes.map(({ ways, worth }) => ways * Math.sign(actual - worth)));
  const gain = sum(outcomes.map(({ ways, worth }) => ways * (actual - worth)));
  if (2 * Math.abs(lean) < total || lean * gain <= 0) return undefined;
  return lean > 0 ? 'lucky' : 'unlucky';
}

/** Sums up skill (the choices) apart from luck (what came of them). `verdict` names what decided the game. */
export function summarize(
  moves: ReviewedMove[],
  verdict: string | undefined,
): { moves: ReviewedMove[]; summary: string } {
  const choices = moves.filter(({ grade }) => grade !== 'forced');
  const sound = choices.filter(({ grade }) => grade === 'best' || grade === 'good').length;
  const lucky = moves.filter(({ luck }) => luck === 'lucky').length;
  const unlucky = moves.filter(({ luck }) => luck === 'unlucky').length;
  return {
    moves,
    summary: sentences(
      choices.length > 0
        ? `Skill: ${sound} of ${counted(choices.length, 'choice')} sound.`
        : 'Skill: no choice could have changed the result.',
      lucky + unlucky > 0 ? `Luck: ${lucky} lucky, ${unlucky} unlucky.` : 'Luck: none either way.',
      verdict,
    ),
  };
}
