// Steps and links as the host shows them.
import type { Hint } from '../../core/game.ts';
import { sentences } from '../../core/words.ts';
import { OUTSIDE, spaceOf } from '../../engine/space.ts';
import { placeOf, writeEdits } from './moves.ts';
import { notationOf } from './notation.ts';
import type { Deduction, Grid, Kind, Link, Lit } from './puzzle.ts';

type Named = Pick<Kind, 'marks' | 'notation'>;

export function litBy({ area, cells, edits, candidates, lines }: Deduction): Lit {
  return { area, cells, edits, candidates, lines };
}

/** What a step or link rests on, as moves name it. A sign, which no move can mark, is named by its cells, and a corner not at all. */
export function evidenceOf(kind: Named, grid: Grid, { cells, edits }: Pick<Link, 'cells' | 'edits'>): string[] {
  const count = notationOf(kind).sitesIn(grid);
  const space = spaceOf(grid);
  const isEdge = (site: number): boolean => (space.xOf(site) + space.yOf(site)) % 2 === 1;
  const named = cells.flatMap((site) =>
    site < count ? site : isEdge(site) ? space.cellsBeside(site).filter((cell) => cell !== OUTSIDE) : [],
  );
  return [...new Set(named.length > 0 ? named : edits.map(({ site }) => site))].map((site) =>
    placeOf(kind, grid, site),
  );
}

/** Each link lights its own evidence, over the marks that have gathered from those before it. */
export function shownLinks(
  kind: Named,
  grid: Grid,
  links: readonly Link[],
  always: Lit = {},
): NonNullable<Hint<Lit>['links']> {
  let gathered: (Link & { number: number })[] = [];
  return links.map((link, index) => {
    const { reason, legend, technique, cells, edits, candidates, lines, depth } = link;
    const earlier = gathered.filter((other) => other.depth <= depth);
    gathered = [...earlier, { ...link, number: index + 1 }];
    const focus = { ...always, cells, edits, candidates, lines, gathered: [...(always.gathered ?? []), ...earlier] };
    return { reason, legend, technique, cells: evidenceOf(kind, grid, link), focus };
  });
}

/** Steps as `--solve` and `why` print them, for people and as JSON. */
export function printedSteps(
  kind: Named,
  grid: Grid,
  steps: readonly Deduction[],
): { lines: string[]; objects: object[] } {
  const objects = steps.map(({ technique, reason, edits, links }) => ({
    technique,
    reason,
    move: writeEdits(kind, grid, edits),
    links: links?.map((link) => ({ reason: link.reason, cells: evidenceOf(kind, grid, link) })),
  }));
  const lines = steps.map((step, index) => {
    const told = (step.links ?? [step]).flatMap(({ reason, legend }) => [reason, legend]);
    return `${index + 1}. ${objects[index]?.move} (${step.technique}). ${sentences(...told)}`;
  });
  return { lines, objects };
}
