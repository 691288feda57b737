// A board whose lines run from center to center. A link is drawn in each gutter and each cell that it passes.
import { itemAt, range } from '../../core/lists.ts';
import { rememberedWeakly } from '../../core/remembered.ts';
import { spaceOf } from '../../engine/space.ts';
import type { BodyPainter } from '../../ui/grid/body.ts';
import { type Edge as Gutter, JUNCTIONS } from '../../ui/grid/edges.ts';
import type { Paint } from '../../ui/theme.ts';
import { isVerdict, type Light } from '../emphasis.ts';
import type { Cell, Edge, Figure } from '../figure.ts';
import { discOf } from './discs.ts';
import { numberedEdge } from './link-numbers.ts';
import { bracketsOf, hasTints, hueOf, plain, type Sight, TRIAL_HUE, WINNING_HUES } from './sight.ts';

/** What is drawn for a link. */
interface Arm {
  site: number;
  stroke: Edge['stroke'];
  /** Its characters across and down, if it is a line. */
  glyphs?: string;
  /** What stands at its ends if it has no line: a cross, or a limit. */
  note?: string;
  /** The same for the middle of each cell, if its line is limited. */
  ticks?: string;
  ink: Paint;
  light?: Light;
}

/** For each edge that a long link passes, the site of that link. */
const ownersIn = rememberedWeakly((figure: Figure) => {
  const [space, owners] = [spaceOf(figure), new Map<number, number>()];
  for (const [site, { span = 1 }] of figure.edges ?? []) {
    const [x, y] = space.isFlat(site) ? [0, 2] : [2, 0];
    for (let step = 1; step < span; step++) owners.set(space.beside(site, x * step, y * step), site);
  }
  return owners;
});

/** Broken lines, across and down, and the same in ASCII. */
const PROVISIONAL = { line: ['╍╏', '~:'], double: ['=‖', '%%'] };

const LAND = 'teal';
/** An island's shore on each side: bare, or met by a single or a double bridge. */
const SHORES = ['─┸╨', '│┝╞', '─┰╥', '│┥╡'];

/** An island three lines high and five characters wide. */
function islandRows(number: string, arms: readonly Arm[], ink: Paint): string[][] {
  const [up, right, down, left] = arms.map(({ stroke }, side) =>
    itemAt(SHORES, side).charAt(stroke === 'double' ? 2 : Number(stroke === 'line')),
  );
  const rows = [`╭─${up}─╮`, `${left}   ${right}`, `╰─${down}─╯`].map((row) => [...row].map((each) => ink(each)));
  return rows.with(1, itemAt(rows, 1).with(2, number));
}

export function centerPainter(sight: Sight): BodyPainter {
  const { figure, emphasis, tile, theme } = sight;
  const { cursor, lights, hint, broken, proposed, celebrated, isWon } = emphasis;
  const [space, owners, tinted] = [spaceOf(figure), ownersIn(figure), hasTints(theme)];
  const [center, middle] = [tile.width >> 1, tile.height >> 1];
  const lightOf = (site: number, own?: Cell | Edge): Light | undefined =>
    own?.standing === 'broken' || broken?.sites.has(site) || broken?.clues.has(site) ? 'wrong' : lights.get(site);
  const groundOf = (light?: Light): Paint | undefined =>
    light && tinted ? theme.tint(hueOf(light, theme), light === 'area' ? 'soft' : 'strong') : undefined;

  function bandOf(cell: number): Paint | undefined {
    const { band } = figure.cells[cell] as Cell;
    if (!band || !tinted) return undefined;
    const isQuiet = band === 'gray' || hint || celebrated?.has(cell) === false;
    return isQuiet ? theme.tint('gray', 'faint') : theme.tint(band, isWon ? 'strong' : 'soft');
  }

  function inkOf(site: number, { hue, standing, isProvisional }: Edge, light?: Light): Paint {
    if (light && light !== 'area') return theme.text(hueOf(light, theme));
    if (hint === 'reason' || standing) return theme.muted;
    if (isProvisional) return theme.text(TRIAL_HUE);
    if (celebrated?.has(site) === false) return theme.text('snow');
    const band = itemAt(WINNING_HUES, (space.xOf(site) + space.yOf(site)) >> 2);
    return theme.text(hue ?? (isWon ? band : theme.hue));
  }

  function armOver(edge: number): Arm {
    const site = owners.get(edge) ?? edge;
    const own = figure.edges?.get(site);
    const light = lightOf(site, own);
    const proposal = hint === 'reason' && light !== 'wrong' && isVerdict(light) && proposed?.edges?.get(site);
    // Crosses that nobody made would bury the board, so only those that a hint rests on are shown.
    const isHidden = own?.standing === 'implied' && !light;
    const { stroke, isLimited, ...shown } = proposal || (!isHidden && own) || {};
    const isNote = stroke === 'cross' || !stroke;
    const tone = inkOf(site, isNote && !shown.isProvisional ? { standing: 'implied' } : shown, light);
    const ink: Paint = shown.isProvisional && (isNote || isLimited) ? (text) => theme.underline(tone(text)) : tone;
    if (shown.isProvisional && !isLimited && (stroke === 'line' || stroke === 'double'))
      return { site, stroke, light, ink, glyphs: PROVISIONAL[stroke][Number(theme.ascii)] };
    if (stroke === 'double') return { site, stroke, light, ink, glyphs: theme.ascii ? '=H' : '═║' };
    const ticks = isLimited ? (theme.ascii ? '++' : '┿╂') : undefined;
    const isDashed = (proposal && !own?.stroke) || emphasis.numbered?.has(site);
    if (stroke === 'line') return { site, stroke, light, ink, ticks, glyphs: isDashed ? '╍╏' : '━┃' };
    const limit = isLimited ? (theme.ascii ? '<' : '≤') : undefined;
    return { site, stroke, light, ink, note: stroke === 'cross' ? '×' : limit };
  }
  const known: Arm[] = [];
  const armAt = (edge: number): Arm => (known[edge] ??= armOver(edge));

  /** What stands in the middle of a cell that has no clue. */
  function jointOf(arms: readonly Arm[], isPassed: boolean): string {
    const [up, right, down, left] = arms as [Arm, Arm, Arm, Arm];
    const drawn = arms.find(({ glyphs }) => glyphs);
    if (!drawn) {
      // Without a gutter to stand in, a note takes the cell.
      const isNoted = !tile.gutter?.rows && up.note && isPassed && up.site === down.site;
      return isNoted ? up.ink(up.note as string) : theme.muted('·');
    }
    const isAcross = left.glyphs && left.glyphs === right.glyphs && !up.glyphs && !down.glyphs;
    const isDown = up.glyphs && up.glyphs === down.glyphs && !left.glyphs && !right.glyphs;
    if (isAcross || isDown) return drawn.ink((drawn.ticks ?? (drawn.glyphs as string)).charAt(isAcross ? 0 : 1));
    return drawn.ink(JUNCTIONS.charAt([up, down, left, right].reduce((at, arm) => at * 3 + (arm.glyphs ? 2 : 0), 0)));
  }

  const isQuietOf = ({ standing }: Cell, light?: Light): boolean => standing === 'met' || (hint === 'reason' && !light);

  /** A clue's characters, each painted. */
  function clueOf(own: Cell, light?: Light): string[] {
    const { number } = own;
    if (number === undefined) return [];
    const isQuiet = isQuietOf(own, light);
    const ink = light === 'wrong' ? theme.bad : isQuiet ? theme.muted : plain;
    const text = String(number).length === 1 ? `(${number})` : String(number);
    return [...text].map((character) => ink(isQuiet ? character : theme.bold(character)));
  }

  function cell(site: number): string[] {
    const own = figure.cells[site] as Cell;
    const arms = space.around(site).map(armAt);
    const [up, right, down, left] = arms as [Arm, Arm, Arm, Arm];
    const passing = [up.site === down.site && up, left.site === right.site && left].filter((arm) => arm !== false);
    const light = lightOf(site, own);
    const isQuiet = isQuietOf(own, light);
    const island =
      own.isIsland && tile.height === 3 && !theme.ascii
        ? islandRows(
            itemAt(clueOf(own, light), 1),
            arms,
            light === 'wrong' ? theme.bad : isQuiet ? theme.muted : theme.text(LAND),
          )
        : undefined;
    const isCursor = site === cursor;
    const disc =
      own.disc && discOf(sight, own, light ? hueOf(light, theme) : isCursor && !hint ? theme.hue : undefined);
    const lines = range(tile.height).map((part) => {
      const row: string[] = Array(tile.width).fill(' ');
      const upright = part < middle ? up : down;
      if (part !== middle && upright.glyphs) row[center] = upright.ink(upright.glyphs.charAt(1));
      if (part === middle) {
        if (left.glyphs) row.fill(left.ink(left.glyphs.charAt(0)), 0, center);
        if (right.glyphs) row.fill(right.ink(right.glyphs.charAt(0)), center + 1);
        row[center] = jointOf(arms, passing.length > 0);
      }
      const art = disc ?? island ?? [clueOf(own, light)];
      const clue = art[part - middle + (art.length >> 1)] ?? [];
      row.splice(center - (clue.length >> 1), clue.length, ...clue);
      if (part !== middle) return row;
      const isBracketed =
        isCursor && (!tinted || theme.ascii || hint !== undefined || own.band !== undefined || disc !== undefined);
      // Without a gutter, an upright link shows its light in the cells that it passes.
      const shown = light ?? (!tile.gutter?.rows && up.site === down.site ? up.light : undefined);
      const [open, close] = bracketsOf(emphasis, tinted ? undefined : shown, isBracketed) ?? '';
      // A long number keeps its first digit.
      const isCrowded = tile.width === 3 && Number(own.number) > 9;
      if (open && !isCrowded) row[0] = theme.bold(open);
      if (close) row[tile.width - 1] = theme.bold(close);
      if (light === 'wrong') row[tile.width - 1] = theme.bold(theme.bad('!'));
      return row;
    });
    const lit = groundOf(light ?? passing.find((arm) => arm.light)?.light);
    // The accent may be the very color of a hint's evidence.
    const ground = isCursor && tinted && !hint ? theme.tint(theme.hue, 'strong') : (lit ?? bandOf(site));
    const land = own.isIsland && tinted && !island && !isQuiet && !hint ? theme.tint(LAND, 'soft') : plain;
    return lines.map((row) => (ground ?? land)(row.join('')));
  }

  function edge(before: number | undefined, after: number | undefined, way: 'across' | 'down'): Gutter | undefined {
    if (before === undefined || after === undefined) return undefined;
    const site = space.between(before, after);
    const { site: link, stroke, glyphs, note, ink, light } = armAt(site);
    // A short line is lit by its ink alone, as a ground under its middle would look like a block.
    const ground = glyphs && light !== 'area' && !figure.edges?.get(link)?.span ? bandOf(after) : groundOf(light);
    if (stroke === 'wall')
      return tinted && !theme.ascii ? { line: 'heavy', ink: theme.bold, ground } : { fill: '▓', ground };
    const isDown = way === 'down';
    // A long link has its note only at its two ends.
    const isEnd = link === site || owners.get(space.beside(site, isDown ? 0 : 2, isDown ? 2 : 0)) !== link;
    const glyph = glyphs?.charAt(Number(isDown)) ?? (isEnd ? note : undefined);
    const brackets = tinted ? undefined : bracketsOf(emphasis, light, false);
    if (brackets && isDown) return { sign: brackets.charAt(0) + (glyph ?? ' ') + brackets.charAt(1), signInk: ink };
    if (brackets)
      return { sign: glyph ?? brackets.charAt(0), signInk: isVerdict(light) ? theme.inverse : theme.underline };
    if (!glyph && !ground) return undefined;
    const gutter = { sign: glyph, signInk: ink, ground };
    return isDown && isEnd ? numberedEdge(sight, link, gutter, true) : gutter;
  }

  return { cell, edge };
}
