import { countAt, drawingAt } from '#nonogram-gallery';
import { dayNumberOf } from '../../core/dates.ts';
import type { OptionValues } from '../../core/game.ts';
import { itemAt, range } from '../../core/lists.ts';
import { between, quickRandom, type Random, randomFor, shuffle } from '../../core/random.ts';
import { remembered } from '../../core/remembered.ts';
import type { Work } from '../../core/work.ts';
import type { Generated } from '../kit/puzzle.ts';
import type { Clues } from './clues.ts';
import { hardestAt, puzzleOf } from './levels.ts';
import { cornersOf, type Drawing, inkOf, pictureOf, toggled } from './pictures/drawing.ts';
import { FAMILIES, patternPicture, patternsOf } from './pictures/patterns.ts';

/** How many corners a deal tries to toggle, so that a subject comes in many boards. */
const TOUCHES: Readonly<Record<string, number>> = { easy: 0, normal: 2, hard: 4, expert: 6 };
/** Outside the dailies, how often an easy picture is an icon rather than a pattern. */
const ICON_SHARE = 0.4;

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

function patternFrom(family: number, random: Random): Generated<Clues> {
  for (const rows of patternsOf(family, random)) {
    const hardest = hardestAt('easy', rows);
    if (!hardest) continue;
    const { clues, solution } = puzzleOf(rows);
    return { clues, solution, hardest, picture: () => patternPicture(solution) };
  }
  throw new Error(`No pattern of family ${family} is easy.`);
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
  const family = subject - countAt(level);
  return family >= 0 ? patternFrom(family, random) : yield* touchedUp(drawingAt(level, subject), level, random);
}
