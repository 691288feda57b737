import { sum } from '../../../core/lists.ts';
import { counted, listed } from '../../../core/words.ts';
import { cellName } from '../../../engine/grid.ts';
import { type Telling, type Why, YES } from '../../../engine/model.ts';
import { cellsInWords } from '../../kit/notation.ts';
import { type Field, REGION, ROW } from '../field.ts';
import { acrossOf, type Blocks, type Sharing, sharesIn } from '../finders/bands.ts';
import type { Confinement } from '../finders/confined.ts';
import { surveyOf } from '../finders/forced.ts';
import { unitNames } from '../units.ts';
import { filledBy, reachOf } from './room.ts';
import { cellsIn, grounds, isIn, lookAt, MOST_NAMED, needs, only } from './words.ts';

export function whyConfined(field: Field, { targets, inner, outer }: Confinement): Why {
  const around = unitNames(field, ...outer);
  const crossed = cellsIn(field, inner).filter((cell) => !isIn(field, outer, cell));
  const lying = `all ${inner.length > 1 ? 'their' : 'its'} free cells lie in ${around}`;
  return {
    ...grounds(field, [...inner, ...outer], crossed),
    ...lookAt(field, inner),
    lead: [{ because: `${needs(field, ...inner)}, and ${lying}`, ...grounds(field, inner, []) }],
    because: `that is all that ${around} can take`,
    so: targets.length > MOST_NAMED ? 'the other free cells there are crossed out' : undefined,
  };
}

export function whyBlocks(field: Field, { value, targets, band, cover, block, direction }: Blocks): Why {
  const across = acrossOf(field, band);
  const spanOf = ([first = 0]: readonly number[]): number[] => {
    const line = field.unitOf(first, across);
    return [line, line + direction].filter((unit) => unit >= 0 && field.familyOf(unit) === across);
  };
  const spans = cover.map((cells) => spanOf(cells).sort((one, other) => one - other));
  const places = (direction > 0 ? spans : spans.toReversed()).map((span) =>
    span.map((unit) => (unit % field.size) + 1).join('-'),
  );
  const isTouched = (cell: number): boolean => value !== YES && targets.every((target) => field.touches(target, cell));
  const crossed = cellsIn(field, band).filter((cell) =>
    isIn(field, spanOf(block), cell) ? !isTouched(cell) : !isIn(field, spans.flat(), cell),
  );
  const own = `the block in ${unitNames(field, ...spanOf(block))}`;
  const lines = `${across === ROW ? 'row' : 'column'}${spans.flat().length > 1 ? 's' : ''}`;
  return {
    ...grounds(field, band, crossed),
    nudge: `Cover the free cells of ${unitNames(field, ...band)} with blocks of 2×2.`,
    area: cellsIn(field, band),
    lead: [
      {
        because: `${needs(field, ...band)}, and their free cells fit in ${counted(cover.length, 'block')} of 2×2, in ${lines} ${listed(places, 'and')}`,
        ...grounds(field, band, []),
      },
      { because: 'two stars in a block would touch, so each block has just one' },
    ],
    because:
      value === YES
        ? `${own} has only one free cell`
        : `a star in ${cellsInWords(field.clues, targets, 'or')} would touch every free cell of ${own}`,
  };
}

/** The regions' shares at a bound, a link each. `crossed` are the cells on which their limits rest. */
function tally(
  field: Field,
  { band, bound }: Sharing,
): { lead: Telling[]; total: number; regions: number[]; crossed: number[] } {
  const lines = unitNames(field, ...band);
  const shares = sharesIn(surveyOf(field), band).filter((share) => share[bound] > 0);
  const isWhole = ({ region, outside, most }: (typeof shares)[number]): boolean =>
    bound === 'fewest' ? outside.length === 0 : most === field.needOf(region);
  const [regions, whole] = [shares, shares.filter(isWhole)].map((some) => some.map(({ region }) => region)) as [
    number[],
    number[],
  ];
  const lead = shares
    .filter((share) => !isWhole(share))
    .map(({ region, inside, outside, fewest, most }): Telling => {
      const because =
        bound === 'fewest'
          ? `${needs(field, region)}. Outside ${lines} it has ${only(field, outside, field.needOf(region) - fewest)}, so it puts at least ${fewest} inside`
          : `in ${lines}, ${unitNames(field, region)} has ${only(field, inside, most)}, so it puts at most ${most} there`;
      return { because, clues: bound === 'fewest' ? outside : inside };
    });
  if (whole.length > 0) {
    const because =
      bound === 'fewest'
        ? `${needs(field, ...whole)}, and all ${whole.length > 1 ? 'their' : 'its'} free cells lie in ${lines}`
        : `${needs(field, ...whole)}, and so can put at most ${field.needOfAll(whole)} in ${lines}`;
    lead.unshift({ because, ...grounds(field, whole, []) });
  }
  const crossed =
    bound === 'fewest'
      ? cellsIn(field, regions).filter((cell) => !isIn(field, band, cell))
      : cellsIn(field, band).filter((cell) => !isIn(field, whole, cell));
  return { lead, total: sum(shares.map((share) => share[bound])), regions, crossed };
}

function nudgeFor(field: Field, { band, bound }: Sharing, more = ''): Pick<Why, 'nudge' | 'area'> {
  const stars = bound === 'most' ? 'most stars that each region can' : 'fewest stars that each region must';
  return { nudge: `Count the ${stars} put in ${unitNames(field, ...band)}${more}.`, area: cellsIn(field, band) };
}

export function whyShares(field: Field, finding: Sharing): Why {
  const { band, bound, targets } = finding;
  const { lead, total, regions, crossed } = tally(field, finding);
  const spent = unitNames(field, field.unitOf(targets[0] as number, REGION));
  const [because, others] =
    bound === 'fewest'
      ? [`that makes ${total}, and ${needs(field, ...band)}. No other region can add one`, 'their free cells there']
      : [
          `no other region has a free cell there. That makes ${total} at most, and ${needs(field, ...band)}. That takes all the stars of ${spent}`,
          'its free cells elsewhere',
        ];
  return {
    ...grounds(field, [...band, ...regions], crossed),
    ...nudgeFor(field, finding),
    lead,
    because,
    so: targets.length > MOST_NAMED ? `${others} are crossed out` : undefined,
  };
}

export function whyFinned(field: Field, finding: Sharing): Why {
  const { band, bound, targets } = finding;
  const [star = 0] = targets;
  const before = field.memory.slice();
  field.place(star);
  const { lead, total, regions, crossed } = tally(field, finding);
  const because =
    bound === 'fewest'
      ? `that makes ${total}, but ${needs(field, ...band)}`
      : `no other region has a free cell there. That makes ${total} at most, but ${needs(field, ...band)}`;
  field.memory.set(before);
  const filled = filledBy(field, star, crossed);
  const standing = crossed.filter((cell) => !field.touches(star, cell) && !isIn(field, filled, cell));
  return {
    ...grounds(field, [...band, ...regions, ...filled], standing),
    ...nudgeFor(field, finding, ', and find a star that would spoil the count'),
    lead: [
      {
        because: `picture a star in ${cellName(field.clues, star)}, which rules out ${reachOf(field, filled)}`,
        clues: [star],
      },
      ...lead.map((link, at) => (at > 0 ? link : { ...link, because: `then ${link.because}` })),
    ],
    because,
  };
}
