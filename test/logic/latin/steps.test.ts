import { describe, expect, test } from 'vitest';
import { finish } from '../../../source/core/work.ts';
import { suppose } from '../../../source/logic/latin/methods/suppose.ts';
import { sheetAt } from '../../../source/logic/latin/sheet.ts';
import { claimsIn, suppositionHolds } from './claims.ts';
import { bruteForce, isForced, optionsOf } from './oracle.ts';
import { dealt, GAMES, GREATER, hintsFrom, LEVELS, loosened, opening, SUDOKU } from './puzzles.ts';

function expectTrue(position, step) {
  const claims =
    step.technique === 'suppose'
      ? [{ text: 'its path', isTrue: suppositionHolds(position, step.reason) }]
      : claimsIn(position, step);
  expect(claims.length, step.reason).toBeGreaterThan(0);
  expect(
    claims.filter(({ isTrue }) => !isTrue),
    step.reason,
  ).toEqual([]);
  if (step.technique === 'chain')
    expect(claims.filter(({ text }) => text.includes('is not'))).toHaveLength(step.candidates.length / 2);
  for (const { cell, digit } of step.candidates ?? []) expect(optionsOf(position, cell)).toContain(digit);
}

function positionNeeding(game, { name, example }) {
  for (const { step, position } of hintsFrom(game, game.kind.read(example)))
    if (step.technique === name) return { step, position };
  throw new Error(`The example never needs ${name}.`);
}

describe.each(GAMES)('$name', (game) => {
  const { reasoner, ladder } = game;

  describe.each(reasoner.techniques)('$name', (technique) => {
    test('has an example with one solution, and tells the truth about it', () => {
      const { step, position } = positionNeeding(game, technique);
      expect(bruteForce(position.clues)).toHaveLength(1);
      expect(step.edits.filter((edit) => !isForced(position, edit))).toEqual([]);
      expectTrue(position, step);
    });

    test('holds in every solution of puzzles that have several', () => {
      const { position: needing } = positionNeeding(game, technique);
      const method = ladder.find((rung) => rung.method.name === technique.name)?.method;
      const plain = ladder.filter((rung) => rung.plain).map((rung) => rung.method);
      const at = (clues) => ({ ...opening(clues), ruledOut: needing.ruledOut });
      const findingsIn = (clues) => {
        const sheet = sheetAt(at(clues));
        return method ? [...method.find(sheet)] : [finish(suppose(sheet, [plain]))].filter(Boolean);
      };
      let checked = 0;
      for (const clues of loosened(
        { ...needing.clues, givens: needing.marks },
        (rest) => findingsIn(rest).length > 0,
      )) {
        if (bruteForce(clues, 2, needing.ruledOut).length < 2) continue;
        for (const { edits } of findingsIn(clues)) {
          expect(edits.length).toBeGreaterThan(0);
          expect(edits.filter((edit) => !isForced(at(clues), edit))).toEqual([]);
        }
        if (++checked === 2) break;
      }
      expect(checked).toBeGreaterThan(0);
    });
  });

  test.each(LEVELS)('every sentence is true on the way through a puzzle of level %s', (level) => {
    for (const { step, position } of hintsFrom(game, dealt(game, level, 'words').clues)) expectTrue(position, step);
  });

  test('every step that any method could take on the way agrees with the solution', () => {
    for (const seed of [1, 2, 3]) {
      const { clues, solution } = dealt(game, 'expert', seed);
      for (const { position } of hintsFrom(game, clues)) {
        const sheet = sheetAt(position);
        const edits = ladder.flatMap(({ method }) => [...method.find(sheet)].flatMap((finding) => finding.edits));
        const isWrong = ({ cell, verb, value }) =>
          verb === 'mark' ? value !== solution[cell] : value & (1 << (solution[cell] - 1));
        expect(edits.filter(isWrong)).toEqual([]);
      }
    }
  });

  test('hints for a loosened puzzle hold in all its solutions', () => {
    const clues = [...loosened(dealt(game, 'hard', 'loose').clues)].find((rest) => bruteForce(rest).length > 1);
    expect(finish(reasoner.search(clues))).toHaveLength(2);
    let steps = 0;
    for (const { step, position } of hintsFrom(game, clues)) {
      expect(
        step.edits.filter((edit) => !isForced(position, edit)),
        step.reason,
      ).toEqual([]);
      expectTrue(position, step);
      steps++;
    }
    expect(steps).toBeGreaterThan(5);
  });

  test('a puzzle with a wrong given has no solution, and its hints come to a stop', () => {
    const { clues, solution } = dealt(game, 'hard', 'wrong');
    const cell = clues.givens.indexOf(0);
    for (let digit = 1; digit <= clues.columns; digit++) {
      const altered = { ...clues, givens: clues.givens.with(cell, digit) };
      const steps = [...hintsFrom(game, altered)];
      const placed = steps.filter(({ step }) => step.edits[0].verb === 'mark').length;
      expect(finish(reasoner.search(altered))).toHaveLength(Number(digit === solution[cell]));
      expect(placed === altered.givens.filter((given) => !given).length).toBe(digit === solution[cell]);
    }
  });
});

test('an empty grid has no step', () => {
  expect([...hintsFrom(SUDOKU, SUDOKU.kind.read('.'.repeat(81)))]).toEqual([]);
});

test.each([
  ['in a line', '4:0,0RL,0,0,0,0,0,0,0,0,0,0,0,0,0,0', 1, ['two signs']],
  ['round a corner', '4:0RD,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0', 0, []],
])('two smaller neighbors %s', (_, text, cell, techniques) => {
  const position = opening(GREATER.kind.read(text));
  expect(isForced(position, { cell, verb: 'not', value: 0b10 })).toBe(techniques.length > 0);
  const found = GREATER.ladder.filter(({ method }) => [...method.find(sheetAt(position))].length > 0);
  expect(found.map(({ method }) => method.name)).toEqual(techniques);
});
