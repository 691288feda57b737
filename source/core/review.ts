import type { Review, ReviewedMove } from './game.ts';
import { counted, sentences } from './words.ts';

/** Sums up skill (the choices) apart from luck (what came of them). `verdict` names what decided the game. */
export function summarize(moves: ReviewedMove[], verdict: string | undefined): Review {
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
