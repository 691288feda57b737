// The pure view of a logic puzzle. A puzzle gives its figure; this adds what the scene shows and lights, and has it painted.
import { rememberedWeakly } from '../../core/remembered.ts';
import type { Emphasis, Picks } from '../../figure/emphasis.ts';
import type { Cell, Figure } from '../../figure/figure.ts';
import { cellNear, layoutOf, paint } from '../../figure/terminal/paint.ts';
import type { Scene } from '../../ui/board.ts';
import type { Room, Size } from '../../ui/context.ts';
import { hasRowNumbers, type Layout, scrolled } from '../../ui/grid/layout.ts';
import { type Arrangement, panesFor } from '../../ui/panes.ts';
import type { Theme } from '../../ui/theme.ts';
import { conflictsOf } from './glance.ts';
import { digitLightsOf, hintedCandidates, lightsOf, litIn, numberedBy } from './lights.ts';
import { entryOn, hasPencil, isEntry } from './marks.ts';
import { statusOf, withEdits, wrongSites } from './positions.ts';
import { type Grid, type Kind, type Lit, type LogicState, UNDECIDED } from './puzzle.ts';
import { provisionalIn } from './trials.ts';

export type LogicScene<Clues extends Grid> = Scene<LogicState<Clues>, Lit>;

/** When a figure is drawn. A hint must show what its step takes as known at a glance, such as implied crosses. */
export type Moment = 'play' | 'hint' | 'over';

export interface Look<Clues extends Grid> {
  kind: Kind<Clues>;
  /** Conflicts, lights and the cursor are added to it. Once the game is over, it is given the solution as its marks. */
  figure(state: LogicState<Clues>, moment: Moment): Figure;
  /** The cells to light along with the one under the cursor. */
  kinOf?(state: LogicState<Clues>, cell: number): readonly number[];
  /** The scene to draw in place of the host's. */
  sceneToDraw?(scene: LogicScene<Clues>): LogicScene<Clues>;
}

const figuresOf = rememberedWeakly((_: object) =>
  rememberedWeakly((_: object): Partial<Record<Moment, Figure>> => ({})),
);

/** The solution's entries and no others, with those that the player missed as `revealed`. */
function answered<Clues extends Grid>({ kind, figure }: Look<Clues>, state: LogicState<Clues>): Figure {
  const shown = state.solution.map((value, site) => (isEntry(kind, state.clues, site, value) ? value : UNDECIDED));
  const drawn = figure({ ...state, marks: shown, ruledOut: new Uint16Array(shown.length) }, 'over');
  const judged = <Part extends Pick<Cell, 'standing'>>(part: Part, site: number): Part =>
    shown[site] && shown[site] !== entryOn(kind, state, site) ? { ...part, standing: 'revealed' } : part;
  const edges =
    drawn.edges && new Map([...drawn.edges].map(([site, edge]) => [site, edge.stroke ? judged(edge, site) : edge]));
  return { ...drawn, cells: drawn.cells.map(judged), edges };
}

function withTrial<Clues extends Grid>(
  { kind, figure }: Look<Clues>,
  state: LogicState<Clues>,
  moment: Moment,
): Figure {
  const drawn = figure(state, moment);
  if (!state.checkpoint || moment === 'over') return drawn;
  const isProvisional = provisionalIn(kind, state);
  const told = <Part>(part: Part, site: number): Part =>
    isProvisional(site) ? { ...part, isProvisional: true } : part;
  const edges = drawn.edges && new Map([...drawn.edges].map(([site, edge]) => [site, told(edge, site)]));
  return { ...drawn, cells: drawn.cells.map(told), edges };
}

export function figureOf<Clues extends Grid>(
  look: Look<Clues>,
  state: LogicState<Clues>,
  moment: Moment = 'play',
): Figure {
  const known = figuresOf(look)(state);
  known[moment] ??= moment === 'over' && !look.kind.uncovering ? answered(look, state) : withTrial(look, state, moment);
  return known[moment];
}

function momentOf({ over, stage, drill }: Scene): Moment {
  return stage === 'nudge' || stage === 'reason' || drill ? 'hint' : over ? 'over' : 'play';
}

function brokenIn<Clues extends Grid>(
  look: Look<Clues>,
  { state, showsMistakes }: LogicScene<Clues>,
): Emphasis['broken'] {
  const conflicts = conflictsOf(look.kind, state);
  const wrong = showsMistakes ? wrongSites(state) : [];
  if (conflicts.length + wrong.length === 0) return undefined;
  // A clue in the margin says that its line is wrong, without blaming every mark in it.
  const { margins } = figureOf(look, state);
  return {
    sites: new Set(conflicts.flatMap(({ sites, lines }) => (margins && lines.length > 0 ? [] : sites)).concat(wrong)),
    clues: new Set(conflicts.flatMap(({ clues }) => clues)),
    lines: conflicts.flatMap(({ lines }) => lines),
  };
}

export function emphasisOf<Clues extends Grid>(look: Look<Clues>, scene: LogicScene<Clues>): Emphasis {
  const { kind } = look;
  const { state, over, stage } = scene;
  const [lit, lights] = [litIn(scene), lightsOf(kind, scene)];
  const isProposing = stage === 'reason' && lit.edits && !hasPencil(kind) && !kind.uncovering;
  return {
    lights,
    hint: stage !== 'review' && lights.size > 0 ? stage : undefined,
    lines: lit.lines,
    numbered: lit.gathered && numberedBy(kind, lit),
    ...(hasPencil(kind) && { digits: digitLightsOf(lit), candidates: hintedCandidates(kind, scene, lights) }),
    proposed: isProposing ? look.figure(withEdits(kind, state, lit.edits ?? []), 'play') : undefined,
    // The player's colors would be taken for lights.
    colors: over || (stage && lights.size > 0) ? undefined : state.colors,
    broken: over ? undefined : brokenIn(look, scene),
    isWon: over && statusOf(kind, state) === 'won',
  };
}

/** The board as a link has it: with what the links before it concluded. Nothing is uncovered, which would tell more. */
function withGathered<Clues extends Grid>(kind: Kind<Clues>, scene: LogicScene<Clues>): LogicScene<Clues> {
  const { state } = scene;
  const edits = (litIn(scene).gathered ?? [])
    .flatMap((link) => link.edits)
    .filter(({ site, value }) => !(kind.uncovering && isEntry(kind, state.clues, site, value)));
  return edits.length > 0 ? { ...scene, state: withEdits(kind, state, edits) } : scene;
}

export function drawBoard<Clues extends Grid>(
  look: Look<Clues>,
  given: LogicScene<Clues>,
  layout: Layout,
  theme: Theme,
  inPlay?: Picks & Pick<Emphasis, 'cursor' | 'celebrated'>,
): string[] {
  const scene = withGathered(look.kind, given);
  const emphasis = emphasisOf(look, look.sceneToDraw?.(scene) ?? scene);
  const kin = inPlay?.cursor === undefined || emphasis.hint ? undefined : look.kinOf?.(scene.state, inPlay.cursor);
  return paint(figureOf(look, scene.state, momentOf(scene)), { ...emphasis, ...inPlay, kin }, layout, theme);
}

/** The cells that a hint needs in view, the most telling first. */
export function litCellsOf<Clues extends Grid>({ kind }: Look<Clues>, scene: LogicScene<Clues>): number[] {
  return [...lightsOf(kind, scene).keys()].map((site) => cellNear(scene.state.clues, site));
}

/** A board module's `view`. */
export function viewOf<Clues extends Grid>(
  look: Look<Clues>,
): (scene: LogicScene<Clues>, room: Size, theme: Theme) => string[] {
  return (scene, room, theme) => {
    const layout = layoutOf(figureOf(look, scene.state), room, !scene.stage);
    return drawBoard(look, scene, scrolled(layout, litCellsOf(look, scene)), theme);
  };
}

/** A board module's `arrange`: beside the host's words, unless the grid is drawn larger, or more of it, or with its row numbers, above them. */
export function arrangeOf<Clues extends Grid>(
  look: Look<Clues>,
): (state: LogicState<Clues>, room: Room) => Arrangement {
  return (state, room) => {
    const layoutIf = (arrangement: Arrangement): Layout =>
      layoutOf(figureOf(look, state), panesFor(arrangement, room).board);
    const [above, beside] = [layoutIf('above'), layoutIf('beside')];
    const cellsIn = ({ across, down }: Layout): number => across.shown * down.shown;
    const areaOf = ({ tile }: Layout): number => (tile.width + (tile.gutter?.columns ?? 0)) * tile.height;
    const isNumbered = (layout: Layout): number => Number(hasRowNumbers(layout));
    const gains = [cellsIn, areaOf, isNumbered].map((measure) => measure(above) - measure(beside));
    return (gains.find(Boolean) ?? 0) > 0 ? 'above' : 'beside';
  };
}
