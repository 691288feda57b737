import { type Deduction, NO, YES } from '../../logic/puzzle.ts';
import type { View } from './clues.ts';
import { WHOLE_FIELD } from './deductions.ts';
import { Field } from './field.ts';
import { type Ranked, simplestFinding } from './techniques.ts';
import { explain } from './wording.ts';

export function findingIn(field: Field): Ranked | undefined {
  return simplestFinding(
    field,
    field.placesWhere((place) => field.isLive(place)),
  );
}

/** Flags what can be proved until a safe cell shows. Gives the findings in order, the safe one last. */
export function flagUntilSafe(field: Field): Ranked[] {
  const findings: Ranked[] = [];
  for (let finding = findingIn(field); finding; finding = findingIn(field)) {
    findings.push(finding);
    if (finding.mark === NO) break;
    for (const place of finding.places) field.mark(place, YES);
  }
  return findings;
}

/** The earliest of some findings that the last one builds on. */
function firstNeeded(field: Field, findings: readonly Ranked[]): Ranked | undefined {
  const wanted = new Set<number>();
  let first: Ranked | undefined;
  for (const finding of findings.toReversed()) {
    if (first && !finding.places.some((place) => wanted.has(place))) continue;
    if (finding.center === WHOLE_FIELD) return findings[0];
    for (const number of [finding.center, ...finding.helpers])
      for (const step of field.steps) wanted.add(number + step);
    first = finding;
  }
  return first;
}

/** Of the simplest steps, one that leads toward a safe cell. A player who plants no flags would get dozens first. */
export function stepIn(view: View): Deduction | undefined {
  const field = Field.of(view);
  const findings = flagUntilSafe(field);
  const [simplest] = findings;
  if (!simplest) return undefined;
  const useful = firstNeeded(field, findings);
  return explain(Field.of(view), useful?.rank === simplest.rank ? useful : simplest);
}
