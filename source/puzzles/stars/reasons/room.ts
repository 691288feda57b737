import { counted, listed } from '../../../core/words.ts';
import { type Why, YES } from '../../../engine/model.ts';
import { cellsInWords } from '../../kit/notation.ts';
import type { Field } from '../field.ts';
import type { Composite } from '../finders/bands.ts';
import type { Forced } from '../finders/forced.ts';
import type { InUnit, Room } from '../finders/room.ts';
import { unitNames } from '../units.ts';
import { cellsIn, grounds, isIn, lookAt, needs, only } from './words.ts';

/** The units that a star would fill, of those that hold any of some cells which it does not touch. */
export function filledBy(field: Field, star: number, cells: readonly number[]): number[] {
  const apart = cells.filter((cell) => field.isFree(cell) && !field.touches(star, cell));
  return field
    .unitsOf(star)
    .filter((unit) => field.needOf(unit) === 1 && apart.some((cell) => isIn(field, [unit], cell)));
}

/** "its neighbors and the rest of row 3". */
export function reachOf(field: Field, filled: readonly number[]): string {
  const names = filled.map((unit) => unitNames(field, unit));
  return `its neighbors${names.length > 0 ? ` and the rest of ${listed(names, 'and')}` : ''}`;
}

interface Squeeze {
  because: string;
  filled: readonly number[];
  /** It makes no difference whether such a cell is crossed out already. */
  isMoot(cell: number): boolean;
}

/** Why a room, called `name`, cannot do without the target, or cannot bear a star there. */
function squeeze(field: Field, { free, need }: Room, name: string, { value, targets }: Forced): Squeeze {
  const [cell = 0] = targets;
  const where = cellsInWords(field.clues, targets, 'or');
  const filled = value === YES ? [] : filledBy(field, cell, free);
  const isMoot = (other: number): boolean =>
    value !== YES && (targets.every((target) => field.touches(target, other)) || isIn(field, filled, other));
  const rest = free.filter((other) => other !== cell && !isMoot(other));
  const left = only(field, rest, field.capacity(rest, need));
  if (value === YES) return { because: `Without ${where}, ${name} would have ${left}`, filled, isMoot };
  const isOwn = free.includes(cell);
  const because =
    filled.length === 0 && rest.length === 0
      ? `A star in ${where} would touch every ${isOwn ? 'other ' : ''}free cell of ${name}`
      : `A star in ${where} would ${isOwn ? 'be one, but ' : ''}rule out ${reachOf(field, filled)}, and leave ${name} ${left}`;
  return { because, filled, isMoot };
}

/** For `touch`, `tight fit` and `no room`. */
export function whyInUnit(field: Field, finding: InUnit): Why {
  const { unit } = finding;
  const room = { free: field.freeIn(unit), need: field.needOf(unit) };
  const { because, filled, isMoot } = squeeze(field, room, unitNames(field, unit), finding);
  const crossed = field.cellsIn(unit).filter((cell) => !isMoot(cell));
  return {
    ...grounds(field, [unit, ...filled], crossed),
    ...lookAt(field, [unit]),
    lead: [{ because: needs(field, unit), clues: room.free }],
    because,
  };
}

export function whyComposite(field: Field, finding: Composite): Why {
  const { band, side, regions, room } = finding;
  const { because, filled } = squeeze(field, room, 'that shape', finding);
  const [inner, outer] = side === 'inside' ? [regions, band] : [band, regions];
  const [within, around] = [unitNames(field, ...inner), unitNames(field, ...outer)];
  // A cell that lies in the band or in the regions, but not in both, is either crossed out or part of the shape.
  const crossed = cellsIn(field, [...band, ...regions]).filter(
    (cell) => isIn(field, band, cell) !== isIn(field, regions, cell),
  );
  const shape = cellsInWords(field.clues, room.free);
  return {
    ...grounds(field, [...band, ...regions, ...filled], crossed),
    nudge: `Take the stars of ${within} from those of ${around}, and see what is left.`,
    area: cellsIn(field, outer),
    lead: [
      {
        because: `${needs(field, ...inner)}, and all ${inner.length > 1 ? 'their' : 'its'} free cells lie in ${around}`,
        ...grounds(field, inner, []),
      },
      {
        because: `${needs(field, ...outer)}, which leaves ${counted(room.need, 'star')} for the shape made of the other free cells there: ${shape}`,
        clues: room.free,
      },
    ],
    because,
  };
}
