import { expect, test } from 'vitest';
import { finish } from '../../../source/core/work.ts';
import { logicCommand } from '../../../source/puzzles/kit/command.ts';
import { gradeOf } from '../../../source/puzzles/kit/explain.ts';
import { startState } from '../../../source/puzzles/kit/positions.ts';
import { kind } from '../../../source/puzzles/stars/kind.ts';
import { reasoner } from '../../../source/puzzles/stars/reasoner.ts';

test('--solve cuts short an explanation that does not end, and says so', async () => {
  function* nextSteps() {
    for (;;) yield;
  }
  const command = logicCommand(kind, async () => ({ ...reasoner, nextSteps }));
  const answers = command.run({ solve: '-' }, { read: () => ['AAABB/CAABD/CCDDD/EEDDD/EEDDD'] });
  const { text, json } = (await answers.next()).value;
  expect(text).toContain('would take too long');
  expect(json).toMatchObject({ solutions: 1, explained: false, cutShort: true });
});

test('a puzzle that the hints cannot finish is of the hardest level, and has no hardest technique', () => {
  function* nextSteps() {
    return [];
  }
  const clues = kind.read('AAABB/CAABD/CCDDD/EEDDD/EEDDD');
  const start = startState(kind, clues, finish(reasoner.search(clues))[0]);
  const grading = finish(gradeOf({ kind, reasoner: { ...reasoner, nextSteps } }, start));
  expect(grading).toEqual({ level: 'expert', hardest: null });
});
