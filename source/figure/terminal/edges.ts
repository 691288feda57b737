// Decides what lies in each gutter, and where gutters cross.
import { itemAt } from '../../core/lists.ts';
import { remembered, rememberedWeakly } from '../../core/remembered.ts';
import { columnOf, rowOf } from '../../engine/grid.ts';
import { spaceOf } from '../../engine/space.ts';
import type { BodyPainter } from '../../ui/grid/body.ts';
import type { Edge as Gutter } from '../../ui/grid/edges.ts';
import type { Hue, Paint, Theme } from '../../ui/theme.ts';
import { isVerdict, type Light } from '../emphasis.ts';
import type { Cell, Edge } from '../figure.ts';
import { fieldOf, paperOf } from './grounds.ts';
import { numberedEdge } from './link-numbers.ts';
import {
  bracketsOf,
  hasFramedCursor,
  hasTints,
  hueOf,
  type Sight,
  TRIAL_HUE,
  traitsOf,
  WINNING_HUES,
} from './sight.ts';

const TURNED: Readonly<Record<string, string>> = { '>': '∨', '<': '∧' };

/** Gutters with the very same paints are drawn only once. */
const boldIn = rememberedWeakly((theme: Theme) =>
  remembered(
    (paint: Paint): Paint =>
      (text) =>
        theme.bold(paint(text)),
  ),
);

function areAlike(one: Cell | undefined, other: Cell | undefined): boolean {
  return (one?.shade ?? one?.color) !== undefined && one?.shade === other?.shade && one?.color === other?.color;
}

export function edgePainter(sight: Sight): Pick<BodyPainter, 'edge' | 'corner'> {
  const { figure, emphasis, tile, theme } = sight;
  const { lattice, cells, edges, box, regionNames } = figure;
  const { cursor, lights, hint, broken } = emphasis;
  const { isUncovered, isLabeled } = traitsOf(figure);
  const [space, tinted, bold] = [spaceOf(figure), hasTints(theme), boldIn(theme)];
  const thin: Gutter = { line: 'light', ink: theme.muted };
  const wall: Gutter = { line: 'heavy', ink: figure.holds === 'digits' ? theme.accent : undefined };
  const frame: Gutter = { line: 'heavy', ink: theme.accent };
  // ASCII has one weight of line, which must be kept for walls and boxes.
  const inner = theme.ascii ? undefined : thin;
  const seam = theme.fill(theme.background === 'light' ? 'snow' : 'coal');
  const isFramed = cursor !== undefined && hasFramedCursor(sight);
  const paper = paperOf(sight);
  const isInPlay = edges !== undefined || lattice === 'dots';

  /** Where cages lie over boxes, every solid line is a cage's wall, and a box's side is heavy there and dotted elsewhere. */
  function amongBoxes(isWall: boolean, isBoxEdge: boolean, isFlat: boolean): Gutter | undefined {
    if (!isBoxEdge) return isWall ? { line: 'light' } : undefined;
    if (isWall) return theme.ascii ? { ...wall, sign: isFlat ? '='.repeat(tile.width) : '#' } : wall;
    // Lying flat, a dashed line would pass for a solid one.
    const dots = (theme.ascii ? '.' : '·').repeat(tile.width);
    return isFlat || theme.ascii
      ? { sign: isFlat ? dots : ':', ink: theme.muted }
      : { ...thin, line: 'seam', isDashed: true };
  }

  function latticeAt(before: number | undefined, after: number | undefined, isFlat: boolean): Gutter | undefined {
    const one = before === undefined ? undefined : cells[before];
    const other = after === undefined ? undefined : cells[after];
    const isFrame = !one || !other || before === undefined || after === undefined;
    // Without tints to show the cells, lines must.
    if (lattice === 'open') return !isFrame && !tinted && tile.height > 1 ? thin : undefined;
    if (lattice === 'dots') {
      if (isFrame || !areAlike(one, other)) return undefined;
      return { ground: fieldOf(sight, lights.has(before) ? after : before) };
    }
    const isBoxEdge =
      box !== undefined &&
      (isFrame || (isFlat ? rowOf(figure, after) % (figure.boxHeight ?? box) : columnOf(figure, after) % box) === 0);
    if ((one ?? other)?.region !== undefined) {
      if (box && !isFrame) return amongBoxes(one.region !== other.region, isBoxEdge, isFlat);
      if (isFrame || one.region !== other.region) return wall;
      if (!regionNames) return inner && { ...inner, line: 'seam', isDashed: true };
      // Without tints, or in ASCII, lines inside a region would be hard to tell from its walls.
      const ground = fieldOf(sight, lights.has(before) ? after : before);
      return { line: tinted && !theme.ascii ? 'seam' : undefined, ink: seam, ground };
    }
    if (isUncovered) return isFrame || one.shade || other.shade ? thin : undefined;
    if (lattice === 'boxes') return isBoxEdge ? wall : inner;
    if (isFramed && (before === cursor || after === cursor)) return frame;
    if (!isFrame && one.ground && one.ground === other.ground) return { ...thin, ground: fieldOf(sight, after) };
    return isBoxEdge && !tile.every ? { line: 'heavy', ink: theme.muted } : thin;
  }

  function signOn(sign: string, isFlat: boolean, light: Light | undefined): Gutter {
    // Between the largest cells a bare sign would be lost.
    const isPlated = tile.height > 3 && theme.depth > 0;
    const isPadded = isFlat || (isPlated && Number(tile.gutter?.columns) >= 3);
    const glyph = (isFlat && TURNED[sign]) || sign;
    const hue: Hue = lattice === 'open' ? 'gold' : 'snow';
    const resting = hint === 'reason' ? theme.muted : bold(isPlated ? theme.chip(hue) : theme.text(hue));
    return {
      sign: isPadded ? ` ${glyph} ` : glyph,
      signInk: light ? theme.badge(hueOf(light, theme)) : resting,
    };
  }

  function strokeOn(
    site: number,
    { stroke, standing, isProvisional }: Edge,
    light: Light | undefined,
  ): Gutter | undefined {
    const hue = light && light !== 'area' ? hueOf(light, theme) : isProvisional && hint !== 'reason' && TRIAL_HUE;
    const ink = hue ? theme.text(hue) : undefined;
    // An implied cross is drawn as a dot, unless the lattice is itself made of dots.
    const isSlight = standing === 'implied' && lattice !== 'dots';
    if (stroke === 'cross' && isProvisional)
      return { sign: '×', signInk: (text) => theme.underline((ink ?? theme.muted)(text)) };
    if (stroke === 'cross') return { sign: isSlight ? '·' : '×', signInk: ink ? bold(ink) : theme.muted };
    if (stroke !== 'line') return stroke && wall;
    const band = (space.xOf(site) + space.yOf(site)) >> 2;
    const resting =
      emphasis.isWon && (emphasis.celebrated?.has(site) ?? true)
        ? theme.text(itemAt(WINNING_HUES, band))
        : theme.accent;
    return { line: 'heavy', ink: ink ?? (hint === 'reason' || standing ? theme.muted : resting) };
  }

  /** Lights what lies at a site, by its ground, or else by brackets where there is room and by its style where not. */
  function lit(gutter: Gutter, site: number, light: Light | undefined, glyph: string, hasRoom: boolean): Gutter {
    const isFocus = site === cursor;
    if (tinted) {
      const ground = light && theme.tint(hueOf(light, theme), light === 'area' ? 'soft' : 'strong');
      const marked = light === 'wrong' && hasRoom ? { sign: '!', signInk: bold(theme.bad) } : undefined;
      return {
        ...gutter,
        ...marked,
        ground: isFocus ? theme.chip('gold') : ground,
        ...(isFocus && { isFocus, ink: undefined, signInk: undefined }),
      };
    }
    const brackets = bracketsOf(emphasis, light, isFocus);
    if (!brackets) return gutter;
    if (hasRoom)
      return { ...gutter, isFocus, sign: brackets.charAt(0) + glyph + brackets.charAt(1), signInk: theme.bold };
    if (isFocus) return { ...gutter, isFocus, ground: theme.inverse };
    return {
      ...gutter,
      sign: glyph.trim() || brackets.charAt(0),
      signInk: isVerdict(light) ? theme.inverse : theme.underline,
    };
  }

  function inPlay(site: number, base: Gutter | undefined, isFlat: boolean): Gutter | undefined {
    const own = edges?.get(site);
    const isBroken = own?.standing === 'broken' || broken?.sites.has(site) || broken?.clues.has(site);
    const light = isBroken ? 'wrong' : lights.get(site);
    const proposal =
      hint === 'reason' && !isBroken && isVerdict(light) ? emphasis.proposed?.edges?.get(site) : undefined;
    const edge = proposal ?? own;
    if (edge?.sign) return { ...base, ...signOn(edge.sign, isFlat, light) };
    const stroked = edge && {
      ...base,
      ...(edge.stroke === 'line' && { ground: undefined }),
      ...strokeOn(site, edge, light),
      // ASCII has no dashed lines.
      ...(edge.isProvisional &&
        edge.stroke === 'line' &&
        theme.ascii && { sign: isFlat ? '~'.repeat(tile.width) : ':' }),
      isDashed: proposal !== undefined || edge.isProvisional,
    };
    const gutter = stroked ? numberedEdge(sight, site, stroked, isFlat) : base;
    if (!light && site !== cursor) return gutter;
    const line = (proposal ? '╍╏' : '━┃').charAt(isFlat ? 0 : 1);
    return lit(gutter ?? {}, site, light, gutter?.sign ?? (gutter?.line === 'heavy' ? line : ' '), isFlat);
  }

  const dot: Gutter = { sign: tile.height > 1 ? '•' : '·', signInk: theme.muted };
  const corner = (row: number, column: number): Gutter | undefined => {
    const site = space.siteAt(2 * column, 2 * row);
    const light = broken?.clues.has(site) ? 'wrong' : lights.get(site);
    const first = cells[space.beside(site, -1, -1)];
    const isLikeFirst = (x: number, y: number): boolean => areAlike(cells[space.beside(site, x, y)], first);
    if (first?.color !== undefined && isLikeFirst(1, -1) && isLikeFirst(-1, 1) && isLikeFirst(1, 1)) return undefined;
    if (!light && site !== cursor) return dot;
    return lit({ ...dot, sign: site === cursor ? '●' : dot.sign }, site, light, '', false);
  };

  return {
    corner: lattice === 'dots' ? corner : undefined,
    edge(before, after, direction) {
      const isFlat = direction === 'down';
      const base = latticeAt(before, after, isFlat);
      const label = isFlat && isLabeled && tile.height === 1 ? cells[after ?? -1]?.label : undefined;
      if (label) {
        const signInk = broken?.clues.has(after as number) ? theme.badge('red') : theme.bold;
        return { ...base, sign: label, signInk };
      }
      if (!isInPlay) return paper ? { ...base, ground: paper } : base;
      const way = after === undefined ? 1 : -1;
      return inPlay(space.beside((after ?? before) as number, isFlat ? 0 : way, isFlat ? way : 0), base, isFlat);
    },
  };
}
