// What a hint or a reviewed move lights, and why.
import { digitsIn } from '../../engine/bits.ts';
import { cellsIn } from '../../engine/box.ts';
import { spaceOf } from '../../engine/space.ts';
import type { DigitLight, Light } from '../../figure/emphasis.ts';
import type { Scene } from '../../ui/board.ts';
import { candidatesOf } from './glance.ts';
import { markMadeBy, partialFor } from './marks.ts';
import { type Edit, type Grid, type Kind, type Lit, type Position, UNDECIDED } from './puzzle.ts';

/** Only what may show at this stage. */
export function litIn({ focus = {}, stage }: Scene<unknown, Lit>): Lit {
  return stage === 'nudge' ? { area: focus.area } : focus;
}

/** The sites that earlier links have marked, each with the number of the link. */
export function numberedBy(kind: Pick<Kind, 'marks'>, { gathered = [] }: Lit): Map<number, number> {
  const marks = (edits: readonly Edit[]): Edit[] =>
    edits.filter(({ verb, value, box }, at) =>
      verb === 'mark' ? value !== UNDECIDED && !(box && at > 0) : verb === 'not' && partialFor(kind, value),
    );
  return new Map(gathered.flatMap(({ edits, number }) => marks(edits).map(({ site }) => [site, number])));
}

/** By site, the most telling first. */
export function lightsOf({ marks }: Pick<Kind, 'marks'>, scene: Scene<{ clues: Grid }, Lit>): Map<number, Light> {
  const [lit, { clues }] = [litIn(scene), scene.state];
  /** An aid says "no entry here", unless it goes where no entry could, as the shading of a loop's sides does. */
  const excludes = (edit: Edit): boolean => {
    const mark = markMadeBy({ marks }, clues, edit);
    if (!mark) return edit.verb === 'not';
    return Boolean(
      !edit.box && mark.isAid && marks.some(({ isAid, isOnEdge }) => !isAid && isOnEdge === mark.isOnEdge),
    );
  };
  const enters = (edit: Edit): boolean => markMadeBy({ marks }, clues, edit) !== undefined && !excludes(edit);
  const edited = (by: (edit: Edit) => boolean): number[] => (lit.edits ?? []).filter(by).map(({ site }) => site);
  const boxes = new Set((lit.edits ?? []).flatMap((edit) => (enters(edit) && edit.box) || []));
  const groups: [Light, readonly number[] | undefined][] = [
    ['wrong', lit.wrong],
    ['entry', edited(enters)],
    ['entry', [...boxes].flatMap((box) => cellsIn(clues, box))],
    // A review shows the player's own cross or flag, which in red would pass for a mistake.
    ['exclusion', scene.stage === 'review' ? [] : edited(excludes)],
    ['basis', edited(({ verb }) => verb !== 'color')],
    ['basis', lit.cells],
    ['area', lit.area ?? [...numberedBy({ marks }, lit).keys()]],
  ];
  const lights = new Map<number, Light>();
  for (const [light, sites = []] of groups) {
    for (const site of sites) if (!lights.has(site) && site < spaceOf(clues).size) lights.set(site, light);
  }
  return lights;
}

export function digitLightsOf({
  gathered = [],
  candidates = [],
  edits = [],
}: Lit): Map<number, Map<number, DigitLight>> {
  const lights = new Map<number, Map<number, DigitLight>>();
  const light = (cell: number, digit: number, as: DigitLight): unknown =>
    lights.set(cell, (lights.get(cell) ?? new Map()).set(digit, as));
  // The digits of a chain stay lit up to its conclusion.
  const chain = gathered.slice(gathered.findLastIndex((link) => link.edits.length > 0) + 1);
  for (const { cell, digit, role } of [...chain.flatMap((link) => link.candidates ?? []), ...candidates])
    light(cell, digit, role);
  for (const { site, verb, value } of edits) {
    if (verb === 'mark' && value !== UNDECIDED) light(site, value, 'entry');
    if (verb === 'not') for (const digit of digitsIn(value)) light(site, digit, 'exclusion');
  }
  return lights;
}

/**
 * What a reason takes as known: the candidates of the cells that it lights. A step that rules digits out is about
 * where else they could go, so then all cells show theirs.
 */
export function hintedCandidates<Clues extends Grid>(
  kind: Kind<Clues>,
  { state, stage, focus }: Scene<Position<Clues>, Lit>,
  lights: ReadonlyMap<number, Light>,
): Map<number, number> | undefined {
  if (stage !== 'reason' || !focus?.edits || (focus.wrong?.length && !focus.gathered)) return undefined;
  const isRuling = focus.candidates?.length || focus.edits.some(({ verb }) => verb === 'not');
  return new Map([...candidatesOf(kind, state).entries()].filter(([cell]) => isRuling || lights.has(cell)));
}
