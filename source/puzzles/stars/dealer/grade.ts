// What a released seed deals depends on how many steps of each technique a draft takes when the first finding of the
// simplest is always applied. The engine takes its steps in another order, so the dealer keeps this loop.
import type { Work } from '../../../core/work.ts';
import { YES } from '../../../engine/model.ts';
import type { Field } from '../field.ts';
import { blocks, shares } from '../finders/bands.ts';
import { confinedAmong } from '../finders/confined.ts';
import { type FindForced, surveyOf } from '../finders/forced.ts';
import { noRoom, tightFit, touch } from '../finders/room.ts';
import { TECHNIQUES } from '../lessons.ts';

interface Grading {
  name: string;
  level: string;
  find: FindForced;
}

const lastCell: FindForced = function* ({ field, open, freeIn }) {
  for (const unit of open) if (field.room[unit] === field.need[unit]) yield { value: YES, targets: freeIn(unit) };
};

/** The techniques that a deal may need. */
const FINDERS: Readonly<Record<string, FindForced>> = {
  'last cell': lastCell,
  confined: confinedAmong(1, 1),
  touch,
  'tight fit': tightFit,
  'no room': noRoom,
  'confined pair': confinedAmong(2, 2),
  'confined group': confinedAmong(3, 9),
  blocks,
  shares,
};

/** The techniques of a level and those below it, simplest first. */
export function gradingFor(level: string): Grading[] {
  const allowed = TECHNIQUES.slice(0, TECHNIQUES.findLastIndex((technique) => technique.level === level) + 1);
  return allowed.flatMap(({ name, level }) => (FINDERS[name] ? [{ name, level, find: FINDERS[name] }] : []));
}

function takeStep(field: Field, techniques: readonly Grading[]): Grading | undefined {
  const survey = surveyOf(field);
  return techniques.find(({ find }) => {
    const { value: finding } = find(survey).next();
    if (!finding) return false;
    for (const cell of finding.targets) {
      if (finding.value === YES) field.place(cell);
      else field.cross(cell);
    }
    return true;
  });
}

/** Takes steps until there are none, and gives the technique of each. */
export function* stepsTaken(field: Field, techniques: readonly Grading[]): Work<Grading[]> {
  const used: Grading[] = [];
  for (let technique = takeStep(field, techniques); technique; technique = takeStep(field, techniques)) {
    used.push(technique);
    yield;
  }
  return used;
}
