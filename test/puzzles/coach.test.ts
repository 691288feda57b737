// Questions, mistakes and reviews, for every logic puzzle. A deal's stored solution is the independent answer.
import { describe, expect, test } from 'vitest';
import { PUZZLES } from '../../source/catalog.ts';
import { stepsToReview } from '../../source/core/history.ts';
import { finish } from '../../source/core/work.ts';
import { act } from '../../source/play/plays.ts';
import { entryOn, isEntry } from '../../source/puzzles/kit/marks.ts';
import { placeOf, writeEdits } from '../../source/puzzles/kit/moves.ts';
import { practiceFor } from '../../source/puzzles/kit/practice.ts';
import { arcadeIn, play, win } from '../support/home.ts';
import { run } from '../support/program.ts';

/** A game that is not stored can be played on from one position many times. */
const unstored = (name, values) => ({ ...arcadeIn().start(name, values), archive: undefined });
const stateOf = ({ session }) => session.turn.state;
const hintOf = (game) => finish(game.game.solver.hint(stateOf(game)));
const adviceOn = (game, text) => finish(game.game.solver.advise(text, stateOf(game)));
const reviewOf = ({ game, session }) => finish(game.solver.review(stepsToReview(session).map(({ step }) => step)));
const words = (text) => text.split(' ').length;
const KINDS = await Promise.all(
  PUZZLES.map(async ({ name }) => ({ name, ...(await import(`../../source/puzzles/${name}/kind.ts`)) })),
);

describe.each(KINDS.filter(({ kind }) => !kind.uncovering))('$name', ({ name, kind }) => {
  const begin = (level = 'normal') => unstored(name, { level, seed: '7' });
  const marking = (game, site, value) => writeEdits(kind, stateOf(game).clues, [{ site, verb: 'mark', value }]);
  /** Some of the sites that are still to be entered, from all over the board. */
  function someEntries(game, count) {
    const { clues, marks, solution } = stateOf(game);
    const open = [...marks.keys()].filter((site) => !marks[site] && isEntry(kind, clues, site, solution[site]));
    return open.filter((_, at) => at % Math.ceil(open.length / count) === 0);
  }
  const wrongly = (game, site) => marking(game, site, stateOf(game).solution[site] === 1 ? 2 : 1);

  test('why gives steps that can be played, and only the last settles the place', () => {
    const start = begin();
    const { clues, solution } = stateOf(start);
    for (const site of someEntries(start, 3)) {
      const { steps } = adviceOn(start, `why ${placeOf(kind, clues, site)}`).keys;
      const moves = steps.map(({ move }) => move);
      expect(stateOf(play(start, ...moves.slice(0, -1))).marks[site]).toBe(0);
      const end = play(start, ...moves);
      expect([entryOn(kind, stateOf(end), site), adviceOn(end, 'check').keys.wrong]).toEqual([solution[site], 0]);
    }
  });

  test('a mistake is counted, refuted in short links, and taken back', () => {
    const start = begin();
    for (const site of someEntries(start, 3)) {
      const wrong = play(start, wrongly(start, site));
      const { technique, links, move, reason } = hintOf(wrong);
      expect([adviceOn(wrong, 'check').keys, technique]).toEqual([{ wrong: 1 }, 'mistake']);
      expect(links.map((link) => link.reason).join(' ')).toBe(reason);
      expect(links.length).toBeGreaterThan(2);
      expect(Math.max(...links.map((link) => words(link.reason))), reason).toBeLessThanOrEqual(40);
      expect(stateOf(play(wrong, move)).marks).toEqual(stateOf(start).marks);
    }
  });

  test('a review finds no leap in following the hints, and says what each entry took', () => {
    const { moves, practice } = reviewOf(win(begin('easy')));
    const entries = moves.filter(({ needed }) => needed !== undefined);
    expect(entries.length).toBeGreaterThan(2);
    expect(entries.filter(({ leap, steps, needed }) => leap || !(steps >= 1) || !needed)).toEqual([]);
    expect(entries.map(({ needed }) => needed)).toContain(practice.technique);
  });
});

test('an expert Sudoku typed in from its solution has leaps, which are not praised', () => {
  const start = arcadeIn().start('sudoku', { level: 'expert', seed: '42' });
  const { marks, solution } = stateOf(start);
  const moves = [...marks.keys()].flatMap((cell) =>
    marks[cell] ? [] : `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1} ${solution[cell]}`,
  );
  const review = reviewOf(play(start, ...moves));
  const leaps = review.moves.filter(({ leap }) => leap);
  expect(leaps.length).toBeGreaterThan(3);
  expect(leaps.filter(({ grade, steps }) => grade !== 'leap' || steps <= 4)).toEqual([]);
  expect(review.moves.at(-1)).toMatchObject({ grade: 'good', needed: 'full house', steps: 1, leap: false });
  expect(review.summary).toContain(`${leaps.length} were leaps`);
});

test('an entry that one harder step gives at once is no leap', () => {
  // A cell that sees eight digits is a naked single, which the hints come to only after the hidden ones.
  const start = unstored('sudoku', { level: 'easy', seed: '42' });
  const { marks, solution } = stateOf(start);
  const seen = (cell) => {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const isPeer = (r, c) => r === row || c === column || (~~(r / 3) === ~~(row / 3) && ~~(c / 3) === ~~(column / 3));
    return new Set(marks.filter((digit, other) => digit && isPeer(Math.floor(other / 9), other % 9))).size;
  };
  const singles = [...marks.keys()].filter((cell) => !marks[cell] && seen(cell) === 8);
  expect(singles.length).toBeGreaterThan(0);
  for (const cell of singles) {
    const move = `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1} ${solution[cell]}`;
    expect(reviewOf(play(start, move)).moves).toMatchObject([{ steps: 1, leap: false }]);
  }
});

test('a review coaches the five longest waits', () => {
  let game = unstored('sudoku', { level: 'easy', seed: '42' });
  for (const wait of [20, 50, 16, 70, 30, 5, 40, 60])
    game = act(game, { type: 'move', text: hintOf(game).move }, game.seconds + wait);
  const { moves, summary } = reviewOf(game);
  const coached = moves.filter(({ note }) => /You took .* The simplest step was/.test(note));
  expect(coached.map(({ turn }) => turn)).toEqual([2, 4, 5, 7, 8]);
  expect(summary).toContain('The longest wait, 1:10, was for move 4.');
});

test('one mistake is more worth practicing than two leaps', () => {
  const met = (technique, trouble) => ({ technique, trouble, seconds: 1 });
  expect(practiceFor([met('gap', 'leap'), met('gap', 'leap'), met('pair', 'mistake')]).advice).toBe(
    'Most worth practicing: pair, which lay behind 1 mistake.',
  );
});

test('rewinding goes to before the first mistake that stands, counts as a hint, and survives quitting', () => {
  const { start, resume } = arcadeIn();
  // The solution has stars in r1c5, r2c2 and r3c6.
  const moves = ['r9c9 star', 'r9c9 clear', 'r1c5 star', 'r8c6 star', 'r2c2 star', 'r5c5 star'];
  const rewound = act(start('stars', { level: 'hard', seed: '11' }, ...moves), { type: 'rewind' }, 9);
  for (const { session } of [rewound, resume('stars')])
    expect([session.turn.from.move, session.hints, session.assisted]).toEqual(['r1c5 star', 1, true]);
  expect(play(resume('stars'), 'redo').session.turn.from.move).toBe('r8c6 star');
});

test('line mode answers the questions, and a bad one costs nothing', () => {
  const input = 'why\nWhy r8c6?\nr8c6 star\nwhy r8c6\ncheck\nhint\nrewind\ncheck\ngive up\n';
  const answers = run(['stars', '--level', 'hard', '--seed', '11', '--json'], { input }).objects();
  expect(answers.slice(1)).toMatchObject([
    { error: expect.stringContaining('why r3c4') },
    { steps: expect.arrayContaining([expect.objectContaining({ move: 'r5c6-r9c6 cross' })]) },
    { status: 'playing' },
    { errorCode: 'not-allowed' },
    { wrong: 1 },
    {
      hint: 'r8c6 clear',
      links: expect.arrayContaining([{ reason: expect.stringMatching(/^But then/), cells: expect.any(Array) }]),
    },
    { grid: answers[0].grid },
    { wrong: 0 },
    { hints: 5 },
  ]);
});

test('why in Mines uses only the numbers on view', () => {
  const game = arcadeIn().start('mines', { level: 'hard', seed: '7' });
  const { marks } = stateOf(game);
  const place = (cell) => `r${Math.floor(cell / 30) + 1}c${(cell % 30) + 1}`;
  const isFar = (cell) => [...marks.keys()].every((other) => !marks[other] || Math.abs((other % 30) - (cell % 30)) > 3);
  expect(() => adviceOn(game, `why ${place([...marks.keys()].find(isFar))}`)).toThrow('Nothing on view');
  const [safe] = /r\d+c\d+/.exec(hintOf(game).move);
  expect(adviceOn(game, `why ${safe}`).keys.steps.at(-1).move).toContain('open');
});

test('a contradiction that is far off says so, and gives first what holds without the mistake', () => {
  const hint = hintOf(play(unstored('loop', { level: 'normal', seed: '2' }), 'r7c4 top line'));
  expect(hint.reason).toMatch(/a long way off\. First come steps that hold without it\..* Now for the top of r7c4\./);
});

test('why on a cell of a loop ends on that cell', () => {
  const { steps } = adviceOn(unstored('loop', { seed: '3' }), 'why r1c1').keys;
  expect(steps.at(-1).move).toMatch(/r1c1(-r\dc\d)? (in|out)side/);
});

test('a mistake counts against the technique that would have shown it', () => {
  const game = play(unstored('calcudoku', { puzzle: '5:aa_3aab_b_aa_a__a_a_3a_3,a8m40a10d4d3s3s1a8d2s1a5' }), 'r1c4 1');
  const { links } = hintOf(game);
  expect([links.length, reviewOf(game).practice.technique]).toEqual([3, links[1].technique]);
});

test('rewinding passes no further than the mistakes that still stand', () => {
  const game = play(unstored('stars', { level: 'hard', seed: '11' }), 'r9c1 star', 'r8c6 star', 'r9c1 clear');
  expect(act(game, { type: 'rewind' }, 9).session.turn.number).toBe(1);
});

test('one mistake is not refuted by another', () => {
  const game = play(unstored('stars', { level: 'hard', seed: '11' }), 'r8c6 star', 'r7c6 star');
  expect(hintOf(game).reason).toMatch(/But then .* is wrong too/);
  expect(hintOf(game).reason).not.toContain('r7c6 and r8c6 touch');
});

test('a hint says that it sets the other wrong entries aside', () => {
  const opening = (...moves) => hintOf(play(unstored('lights', { level: 'expert', seed: '5' }), ...moves)).links[0];
  expect(opening('r1c1 bulb', 'r4c4 bulb').reason).toContain('The other wrong entry is set aside for now.');
  expect(opening('r1c1 bulb').reason).not.toContain('aside');
});

describe('a normal Hitori', () => {
  const start = () =>
    unstored('hitori', { puzzle: '8x8:7811866267186254813465744382244144563713263518371366728555733125' });
  const isHard = async () => {
    const { techniques } = (await import('../../source/puzzles/hitori/reasoner.ts')).reasoner;
    return (name) => techniques.some((each) => each.name === name && ['hard', 'expert'].includes(each.level));
  };

  test('has a mistake refuted at its own level, though an offset pair is shorter', async () => {
    const game = play(start(), 'r1c2 shade');
    const used = hintOf(game).links.flatMap(({ technique }) => technique ?? []);
    expect(used.filter(await isHard())).toEqual([]);
    expect(used).toContain(reviewOf(game).practice.technique);
  });

  test('sends nobody to practice a hard technique, even after an entry that took one', async () => {
    const { moves, practice } = reviewOf(play(start(), 'r1c3 shade'));
    expect([moves[0].needed, practice?.technique].map(await isHard())).toEqual([true, false]);
  });
});

test('a hint that rests on signs names their cells', () => {
  const [, { cells }] = run(['greater', '--seed', '42', '--level', 'hard', '--json'], { input: 'hint' }).objects();
  expect(cells).toEqual(expect.arrayContaining(['r5c1', 'r5c2', 'r5c3', 'r5c5', 'r5c6']));
});
