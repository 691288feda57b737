import { counted, listed } from '../../core/words.ts';
import { cellsTouching, everyCell } from '../../engine/grid.ts';
import { NO, type Telling, type Why, YES } from '../../engine/model.ts';
import { cellsInWords } from '../kit/notation.ts';
import type { View } from './clues.ts';
import type { Field } from './field.ts';
import type { Inference } from './finders.ts';
import { numberAt } from './model.ts';

/** More cells than this are counted, not named. */
const MOST_NAMED = 8;

/** "needs 1 more mine". */
function needs(field: Field, place: number): string {
  const need = field.need(place);
  return `needs ${counted(need, need < (field.numbers[place] as number) ? 'more mine' : 'mine')}`;
}

/** What a helper says about the cells that it shares with the center. */
function limit(view: View, field: Field, { center, mark }: Inference, helper: number): Telling {
  const [around, own] = [field.placesIn(center), field.placesIn(helper)];
  const shared = own.filter((place) => around.includes(place)).map((place) => field.cellAt(place));
  const [need, others, names] = [field.need(helper), own.length - shared.length, cellsInWords(view, shared)];
  const hold = `${names} ${shared.length > 1 ? 'hold' : 'holds'}`;
  const ending =
    others === 0
      ? ` among ${names}`
      : mark === YES
        ? `, so ${hold} at most ${need}`
        : ` and has room for only ${others} elsewhere, so ${hold} at least ${need - others}`;
  const cell = field.cellAt(helper);
  return { because: `${numberAt(view, cell)} ${needs(field, helper)}${ending}`, clues: [cell] };
}

export function whyCompared(view: View, field: Field, finding: Inference): Why {
  const { center, helpers, mark, places } = finding;
  const [own, numbers] = [field.cellAt(center), [...helpers, center].map((place) => field.cellAt(place))];
  const rest =
    mark === NO
      ? ` and ${needs(field, center).replace(' ', ' only ')}`
      : `, ${needs(field, center)} and has only ${counted(places.length, 'other hidden cell')}`;
  const names = numbers.map((cell) => numberAt(view, cell));
  return {
    facts: numbers.flatMap((cell) => cellsTouching(view, cell)).filter((cell) => view.marks[cell] !== NO),
    lead: helpers.map((helper) => limit(view, field, finding, helper)),
    because: `${numberAt(view, own)} touches those cells too${rest}`,
    clues: [own],
    nudge: `Compare ${listed(names, 'and')}.`,
    area: numbers,
  };
}

export function whyCounted(view: View, field: Field, { helpers, mark, places }: Inference): Why {
  const numbers = helpers.map((place) => field.cellAt(place));
  const parts = helpers.map(
    (helper, at) =>
      `${numberAt(view, field.cellAt(helper))} ${at === 0 ? needs(field, helper) : `needs ${field.need(helper)}`}`,
  );
  const covered = everyCell(view).filter((cell) => view.marks[cell] !== NO);
  const left = `${counted(field.minesLeft, 'mine is', 'mines are')} left`;
  return {
    facts: covered,
    // Lighting every mine that is known would hide the few numbers that matter.
    unlit: covered,
    lead: [
      { because: left },
      { because: `${listed(parts, 'and')}${helpers.length > 1 ? ', in different cells' : ''}`, clues: numbers },
    ],
    because: `that leaves ${mark === NO ? 'none' : places.length} for the rest`,
    so:
      places.length > MOST_NAMED
        ? `the other ${places.length} hidden cells are ${mark === NO ? 'safe' : 'mines'}`
        : undefined,
    nudge: 'Count the mines that are left.',
    area: numbers,
  };
}
