import { bitCount, digitBit } from '../../engine/bits.ts';
import { cellName } from '../../engine/grid.ts';
import { lacking, type Options, type Rule, UNWRITTEN, type Why } from '../../engine/model.ts';
import { cellList, digitList } from '../latin/naming.ts';
import { verdictOn } from '../latin/singles.ts';
import { candidatesIn, digitsAt } from '../latin/techniques/candidates.ts';
import type { End, Reading, Signs } from './signs.ts';

/** The digits that ask less of the near cell than this one does. */
function milderThan({ square }: Signs, reading: Reading, digit: number): number {
  return square.allDigits & ~reading.allowed(digitBit(digit)) & ~digitBit(digit);
}

/** What the near cell must lose to the far cell's digits, while both are empty. */
function lostAt({ near, far, reading }: End, options: Options): number {
  const areEmpty = (options[near] as number) & (options[far] as number) & UNWRITTEN;
  return areEmpty && digitsAt(options, near) & ~reading.allowed(digitsAt(options, far));
}

export function signLimit(signs: Signs): Rule {
  const { square } = signs;
  function explain(end: End, options: Options): Why {
    const { near, far, reading, edge } = end;
    const limit = reading.mildest(digitsAt(options, far));
    const verdict = `${cellName(square, far)} is ${reading.bound} ${limit}`;
    const { lead = [], ...bound } = verdictOn(
      square,
      signs.bars,
      options,
      far,
      milderThan(signs, reading, limit),
      verdict,
    );
    const area = [near, far].sort((one, other) => one - other);
    return {
      facts: bound.facts,
      lead: [...lead, { ...bound, candidates: candidatesIn(options, [far], digitBit(limit)) }],
      because: signs.clauseOf(end),
      clues: [far, edge],
      nudge: `Look at the sign between ${cellList(square, area)}.`,
      area,
    };
  }
  return {
    technique: 'sign',
    isQuick: true,
    parts: signs.parts,
    look(part, options, found) {
      for (const end of signs.ends[part] as End[]) {
        const lost = lostAt(end, options);
        // A run is worked from its far end, or its cells would lose one digit now and another a step later.
        const isDue = (next: End): boolean => next.reading === end.reading && lostAt(next, options) !== 0;
        if (lost === 0 || (!found.isThorough && signs.at[end.far]?.some(isDue))) continue;
        found.ruleOut(end.near, lost);
        found.step(() => explain(end, options));
      }
    },
  };
}

/** A cell has signs the same way to both its neighbors in a line. */
export function twoSigns(signs: Signs): Rule {
  const { square } = signs;
  const forks: [End, End][] = [];
  for (const ends of signs.at)
    for (const one of ends)
      for (const other of ends)
        if (one.far < other.far && one.reading === other.reading && square.sees(one.far, other.far))
          forks.push([one, other]);
  return {
    technique: 'two signs',
    parts: forks.map(([one, other]) => [one.near, one.far, other.far]),
    look(part, options, found) {
      const [one, other] = forks[part] as [End, End];
      const { near, reading } = one;
      const digits = digitsAt(options, one.far) | digitsAt(options, other.far);
      if (bitCount(digits) < 2) return;
      const first = digitBit(reading.mildest(digits));
      const limit = reading.mildest(digits & ~first);
      found.ruleOut(near, square.allDigits & ~reading.allowed(digitBit(limit)));
      found.step(() => {
        const [name, others, two] = [cellName(square, near), [one.far, other.far], first | digitBit(limit)];
        return {
          facts: lacking(others, milderThan(signs, reading, limit) & ~first),
          lead: [
            { because: `${name} is ${reading.relation} both ${cellList(square, others)}, which must differ` },
            { because: `the two ${reading.extreme} digits that they could be are ${digitList(two, 'and')}` },
          ],
          because: `one of them is ${reading.bound} ${limit}`,
          clues: [...others, one.edge, other.edge],
          nudge: `Look at the signs on both sides of ${name}.`,
          area: [near, ...others],
          candidates: candidatesIn(options, others, two),
        };
      });
    },
  };
}
