import { minBy } from '../../../core/lists.ts';
import type { Work } from '../../../core/work.ts';
import { digitBit, digitsIn } from '../../bits.ts';
import type { Candidate, Deduction, Edit } from '../../puzzle.ts';
import { entering, type Finding, type Method, type Premise, rulingOut } from '../method.ts';
import { apply, copyOf, enteredIn, optionsAt, type Sheet, tally } from '../sheet.ts';
import { aDigit, nameOf } from '../words.ts';
import { candidateAt } from './links.ts';

export const SUPPOSE = {
  name: 'suppose',
  lesson: () =>
    'When nothing else works, try a digit in your head and follow plain steps from it. If they leave a cell with no digit, or a digit with no place, that digit was wrong.',
};

/** Each cell that has no digit left, and each digit that has no place left in a unit. */
export function deadEndsIn(sheet: Sheet): Premise[] {
  const { allDigits, units } = sheet.square;
  const ends: Premise[] = [];
  sheet.options.forEach((options, cell) => {
    if (options !== 0 || sheet.digits[cell] !== 0) return;
    ends.push({ cells: [cell], digits: allDigits, clause: `no digit for ${nameOf(sheet, cell)}` });
  });
  for (const unit of units) {
    for (const digit of digitsIn(allDigits & ~tally(sheet, unit).somewhere & ~enteredIn(sheet, unit.cells))) {
      ends.push({
        cells: unit.cells,
        digits: digitBit(digit),
        clause: `no place for ${aDigit(digit)} in ${unit.name}`,
      });
    }
  }
  return ends;
}

interface Consequence {
  edits: readonly Edit[];
  premise: Premise;
}

/** The steps, in order, from a supposed digit to a dead end. */
interface Refutation {
  cell: number;
  digit: number;
  steps: Consequence[];
  end: Premise;
}

/** All the steps of the first tier that has any. Taking them in waves keeps the way to a dead end short. */
function nextWave(sheet: Sheet, tiers: readonly (readonly Method[])[]): Finding[] {
  for (const methods of tiers) {
    const wave = methods.flatMap((method) => [...method.find(sheet)]).filter(({ premise }) => premise);
    if (wave.length > 0) return wave;
  }
  return [];
}

function refute(
  start: Sheet,
  cell: number,
  digit: number,
  tiers: readonly (readonly Method[])[],
): Refutation | undefined {
  const sheet = copyOf(start);
  const taken: Consequence[] = [];
  /** The step that removed each candidate. Those that went before the first step have none. */
  const removedBy = new Map<number, Consequence>();
  const gather = ({ cells, digits }: Premise, needed: Set<Consequence>): Set<Consequence> => {
    for (const other of cells) {
      for (const lost of digitsIn(digits & optionsAt(start, other))) {
        const step = removedBy.get(candidateAt(other, lost));
        if (step && !needed.has(step)) gather(step.premise, needed.add(step));
      }
    }
    return needed;
  };

  apply(sheet, entering(cell, digit));
  for (;;) {
    const ends = deadEndsIn(sheet).map((end) => ({ end, needed: gather(end, new Set()) }));
    if (ends.length > 0) {
      const { end, needed } = minBy(ends, (one) => one.needed.size);
      return { cell, digit, steps: taken.filter((step) => needed.has(step)), end };
    }
    const wave = nextWave(sheet, tiers);
    if (wave.length === 0) return undefined;
    for (const { edits, premise } of wave) {
      const isOpen = ({ cell: at, verb, value }: Edit): boolean =>
        (optionsAt(sheet, at) & (verb === 'mark' ? digitBit(value) : value)) !== 0;
      if (!premise || !edits.some(isOpen)) continue;
      const step = { edits, premise: premise() };
      const before = sheet.options.slice();
      apply(sheet, edits);
      taken.push(step);
      before.forEach((options, other) => {
        if (options === sheet.options[other]) return;
        for (const lost of digitsIn(options & ~optionsAt(sheet, other))) removedBy.set(candidateAt(other, lost), step);
      });
    }
  }
}

function deductionOf(sheet: Sheet, { cell, digit, steps, end }: Refutation): Deduction {
  const name = nameOf(sheet, cell);
  const edits = steps.flatMap((step) => step.edits);
  const path = steps.length > 0 ? ` Then ${steps.map(({ premise }) => premise.clause).join('; ')}.` : '';
  return {
    technique: SUPPOSE.name,
    nudge: `Follow what happens if ${name} is ${digit}.`,
    reason: `Suppose ${name} is ${digit}.${path} That leaves ${end.clause}, so ${name} cannot be ${digit}.`,
    edits: rulingOut(sheet, [cell], digitBit(digit)),
    area: [cell],
    cells: [...new Set([cell, ...edits.map((edit) => edit.cell), ...end.cells.filter((at) => !sheet.digits[at])])],
    candidates: edits.flatMap(({ cell: at, verb, value }): Candidate[] =>
      verb === 'mark'
        ? [{ cell: at, digit: value, role: 'on' }]
        : digitsIn(value).map((lost) => ({ cell: at, digit: lost, role: 'off' })),
    ),
  };
}

/** The shortest refutation of any candidate. It calls on a further tier of methods only if those before refute nothing. */
export function* suppose(sheet: Sheet, tiers: readonly (readonly Method[])[]): Work<Deduction | undefined> {
  for (let used = 1; used <= tiers.length; used++) {
    const refutations: Refutation[] = [];
    for (const [cell, options] of sheet.options.entries()) {
      for (const digit of digitsIn(options)) {
        const refutation = refute(sheet, cell, digit, tiers.slice(0, used));
        if (refutation) refutations.push(refutation);
      }
      if (options !== 0) yield;
    }
    if (refutations.length > 0)
      return deductionOf(
        sheet,
        minBy(refutations, ({ steps }) => steps.length),
      );
  }
  return undefined;
}
