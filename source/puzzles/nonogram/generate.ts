import { countAt, drawingAt } from '#nonogram-gallery';
import { dayNumberOf } from '../../core/dates.ts';
import type { OptionValues } from '../../core/game.ts';
import { itemAt, range, wrapIndex } from '../../core/lists.ts';
import { between, quickRandom, type Random, randomFor, shuffle } from '../../core/random.ts';
import { remembered } from '../../core/remembered.ts';
import type { Work } from '../../core/work.ts';
import type { Generated } from '../kit/puzzle.ts';
import type { Clues } from './clues.ts';
import { hardestAt, puzzleOf } from './levels.ts';
import { cornersOf, type Drawing, inkOf, pictureOf, type Rows, toggled } from './pictures/drawing.ts';
import { FAMILIES, patternPicture, patternsOf } from './pictures/patterns.ts';

/** How many corners a deal tries to toggle, so that a subject comes in many boards. */
const TOUCHES: Readonly<Record<string, number>> = { easy: 0, normal: 2, hard: 4, expert: 6 };
/** Outside the dailies, how often an easy picture is an icon rather than a pattern. */
const ICON_SHARE = 0.4;
/** The easy dailies have another board for each subject in this many rounds, which last four years. */
const ROUNDS = 7;

/** A daily's seed is its date, with or without its level. */
function dayOf(seed: string, level: string): number {
  const [, date = '', named = level] = /^(\d{4}-\d\d-\d\d)(?:-(.+))?$/.exec(seed.toLowerCase()) ?? [];
  return named === level ? dayNumberOf(date) : Number.NaN;
}

const familiesAt = (level: string): number => (level === 'easy' ? FAMILIES : 0);

const dailyOrderAt = remembered((level: string) =>
  shuffle(randomFor('nonogram', level, 'dailies', 0), range(countAt(level) + familiesAt(level))),
);

/** A place among a level's drawings, which at easy are followed by the families of patterns. */
export function subjectFor(level: string, random: Random, seed: string): number {
  const [icons, families, day] = [countAt(level), familiesAt(level), dayOf(seed, level)];
  if (!Number.isNaN(day)) return itemAt(dailyOrderAt(level), day);
  return families > 0 && random() > ICON_SHARE
    ? icons + between(random, 0, families - 1)
    : between(random, 0, icons - 1);
}

/** The first of some patterns that is easy, after passing over a number of easy ones. */
function patternAmong(patterns: Iterable<Rows>, passed = 0): Generated<Clues> {
  let left = passed;
  for (const rows of patterns) {
    const hardest = hardestAt('easy', rows);
    if (!hardest || left-- > 0) continue;
    const { clues, solution } = puzzleOf(rows);
    return { clues, solution, hardest, picture: () => patternPicture(solution) };
  }
  throw new Error('A family has too few easy patterns.');
}

/** An icon's boards are itself, and itself with one corner toggled. Once they run out, a pattern takes its turn. */
export function easyDaily(subject: number, day: number): Drawing | { family: number; place: number } {
  const round = wrapIndex(Math.floor(day / dailyOrderAt('easy').length) + subject, ROUNDS);
  if (subject < countAt('easy')) {
    const icon = drawingAt('easy', subject);
    const boards = [icon, ...cornersOf(icon).map((cell) => toggled(icon, cell))];
    const drawing = boards.filter((each) => hardestAt('easy', inkOf(each)))[round];
    if (drawing) return drawing;
  }
  return { family: round, place: subject };
}

/** For the dailies the patterns are shared out afresh: a family for each round, with an easy one for every subject. */
export function dailyPatternsOf(family: number): Iterable<Rows> {
  return patternsOf(family, quickRandom(randomFor('nonogram', 'easy', 'patterns', family)), ROUNDS);
}

/** The drawing suits the level as it is, so a touch that spoils it is simply left out. */
function* touchedUp(original: Drawing, level: string, random: Random): Work<Generated<Clues>> {
  let drawing = original;
  let hardest: string | undefined;
  for (const cell of shuffle(random, cornersOf(original)).slice(0, TOUCHES[level])) {
    const touched = toggled(drawing, cell);
    const needed = hardestAt(level, inkOf(touched));
    if (needed) [drawing, hardest] = [touched, needed];
    yield;
  }
  hardest ??= hardestAt(level, inkOf(drawing));
  if (!hardest) throw new Error(`The picture of ${drawing.name} does not suit the level ${level}.`);
  return { ...puzzleOf(inkOf(drawing)), hardest, picture: () => pictureOf(drawing) };
}

export function* generate(level: string, seeded: Random, _options: OptionValues, seed = ''): Work<Generated<Clues>> {
  const random = quickRandom(seeded);
  const subject = subjectFor(level, random, seed);
  const day = dayOf(seed, level);
  if (level === 'easy' && !Number.isNaN(day)) {
    const daily = easyDaily(subject, day);
    if ('family' in daily) return patternAmong(dailyPatternsOf(daily.family), daily.place);
    return yield* touchedUp(daily, level, random);
  }
  const family = subject - countAt(level);
  return family >= 0
    ? patternAmong(patternsOf(family, random))
    : yield* touchedUp(drawingAt(level, subject), level, random);
}
