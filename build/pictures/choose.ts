// The search for a pose in which an icon suits a level. The build only draws what it found.
import { itemAt, range } from '../../source/core/lists.ts';
import { pick, quickRandom, type Random, randomFor } from '../../source/core/random.ts';
import { finish } from '../../source/core/work.ts';
import { bitCount } from '../../source/engine/bits.ts';
import { explain } from '../../source/puzzles/kit/explain.ts';
import { startState } from '../../source/puzzles/kit/positions.ts';
import { EVERYTHING } from '../../source/puzzles/nonogram/grader.ts';
import { kind } from '../../source/puzzles/nonogram/kind.ts';
import {
  graderOn,
  hardestAt,
  isFramed,
  puzzleOf,
  ranksOf,
  SIDES,
  SUPPOSING,
} from '../../source/puzzles/nonogram/levels.ts';
import { cornersOf, type Drawing, inkOf, type Rows, toggled } from '../../source/puzzles/nonogram/pictures/drawing.ts';
import { reasoner } from '../../source/puzzles/nonogram/reasoner.ts';
import { stallsOf } from '../../source/puzzles/nonogram/supposing.ts';
import { boundsOf, draw, type Pose, STYLES } from './draw.ts';
import type { Subject } from './subjects.ts';

interface Search {
  tilts: readonly number[];
  /** How many of the poses are worked on, how many changes are tried on each, and how many cells may end up changed. */
  poses: number;
  tries: number;
  toggles: number;
}

const TILTS = [0, 1, -1, 2, -2, 3, -3, 5, -5];
const SEARCHES: Readonly<Record<string, Search>> = {
  easy: { tilts: [0], poses: 3, tries: 20, toggles: 1 },
  normal: { tilts: TILTS, poses: 10, tries: 80, toggles: 2 },
  hard: { tilts: TILTS, poses: 24, tries: 150, toggles: 4 },
  expert: { tilts: TILTS, poses: 26, tries: 400, toggles: 10 },
};
const FEWEST_SUPPOSED = 3;
const MOST_STRETCH = 1.3;
/** A picture passes for its mirror image if no more than this share of its cells differ. */
const NEARLY = 0.04;
/** The share of the icons that may stand upright even if that makes them symmetric. */
const UPRIGHT_SHARE = 0.75;

/** From left to right or from top to bottom, wherever it stands on the grid. */
function isNearlyMirrored(rows: Rows): boolean {
  const side = rows.length;
  const columns = range(side).map((x) => rows.reduce((bits, row, y) => bits | (((row >> x) & 1) << y), 0));
  return [rows, columns].some((lines) => {
    const used = lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
    return used.reduce((count, bits, at) => count + bitCount(bits ^ itemAt(used, -1 - at)), 0) <= NEARLY * side * side;
  });
}

/** The truest first: upright, unstretched and large. */
function posesOf(icon: string, level: string): Pose[] {
  const side = SIDES[level] as number;
  const sizes = range(3, side - 2).flatMap((width) => range(3, side - 2).map((height) => ({ width, height })));
  // An icon of one color has only its holes for details, and they would drown in an outline.
  const styles = icon.startsWith('mdi') && level !== 'expert' ? STYLES.slice(0, 1) : STYLES;
  return (SEARCHES[level] as Search).tilts
    .flatMap((tilt) => {
      const { across, down } = boundsOf(icon, tilt);
      return sizes.flatMap(({ width, height }) => {
        const stretch = Math.max((width * down) / (height * across), (height * across) / (width * down));
        const cost = Math.abs(tilt) + 8 * (stretch - 1) + (20 * (side - Math.max(width, height))) / side;
        if (stretch > (level === 'easy' ? 2 : MOST_STRETCH)) return [];
        return styles.map((style) => ({ cost, pose: { style, tilt, width, height, toggles: [] } }));
      });
    })
    .sort((one, other) => one.cost - other.cost)
    .map(({ pose }) => pose);
}

/** How far a picture is from suiting a level, roughly in cells. */
function distance(level: string, rows: Rows): number {
  const [grader, [lowest, highest]] = [graderOn(rows), ranksOf(level)];
  if (!isFramed(grader)) return 1000;
  if (lowest <= EVERYTHING) {
    if (lowest > 0 && grader.finishesWith(lowest - 1)) return 30;
    if (grader.finishesWith(highest)) return 0;
    return rows.length ** 2 - grader.known.reduce((total, places) => total + bitCount(places), 0) / 2;
  }
  const { open, isFinished } = stallsOf(grader, SUPPOSING.most);
  const [first = 0, last = 0] = [open[0], open.at(-1)];
  return (
    Math.max(0, SUPPOSING.first - first) +
    10 * Math.max(0, SUPPOSING.fewest - open.length + Number(!isFinished)) +
    (isFinished ? Math.max(0, last - SUPPOSING.last) / 2 : 5 + last / 2)
  );
}

/** Toggles loose cells, and keeps each change that brings the picture no farther from the level. */
function togglesFor(level: string, drawing: Drawing, random: Random, isAllowed: (rows: Rows) => boolean) {
  const { tries, toggles: most } = SEARCHES[level] as Search;
  // Corners alone seldom make a picture hard enough for expert.
  const loose = level === 'expert' ? drawing.loose : cornersOf(drawing);
  const inkWith = (cells: readonly number[]): Rows => inkOf(cells.reduce(toggled, drawing));
  let [toggles, least]: [number[], number] = [[], distance(level, inkWith([]))];
  for (let tried = 0; tried < tries && least > 0 && loose.length > 0; tried++) {
    // One that is still far off after a fair start seldom arrives.
    if (tried === tries >> 2 && least > 90) return undefined;
    const [cell, dropped] = [pick(random, loose), toggles.length === most && pick(random, toggles)];
    const others = toggles.filter((each) => each !== cell && each !== dropped);
    const changed = toggles.includes(cell) ? others : [...others, cell];
    const far = distance(level, inkWith(changed));
    if (far <= least) [toggles, least] = [changed, far];
  }
  const suits = (cells: readonly number[]): boolean =>
    isAllowed(inkWith(cells)) && hardestAt(level, inkWith(cells)) !== undefined;
  if (!suits(toggles)) return undefined;
  for (const cell of toggles) {
    const fewer: number[] = toggles.filter((each) => each !== cell);
    if (suits(fewer)) toggles = fewer;
  }
  return toggles.sort((one, other) => one - other);
}

/** The hints look for the shortest proofs, and may get by with fewer suppositions than the grader. */
function keepsSupposing(rows: Rows): boolean {
  const { clues, solution } = puzzleOf(rows);
  const { steps } = finish(explain({ kind, reasoner }, startState(kind, clues, solution)));
  const places = steps.flatMap(({ technique }, at) => (technique === 'suppose' ? [at] : []));
  return places.length >= FEWEST_SUPPOSED && itemAt(places, -1) >= steps.length / 2;
}

export function choosePose({ icon, name }: Subject, level: string): Pose | undefined {
  const random = quickRandom(randomFor('nonogram', icon, level, 0));
  const mayMirror = level === 'easy' || random() < UPRIGHT_SHARE;
  const isAllowed = (rows: Rows): boolean => mayMirror || !isNearlyMirrored(rows);
  let left = (SEARCHES[level] as Search).poses;
  for (const pose of posesOf(icon, level)) {
    const drawing = draw(name, icon, SIDES[level] as number, pose);
    if (!drawing || !isAllowed(inkOf(drawing))) continue;
    const toggles = togglesFor(level, drawing, random, isAllowed);
    if (toggles && (level !== 'expert' || keepsSupposing(inkOf(toggles.reduce(toggled, drawing)))))
      return { ...pose, toggles };
    if (--left === 0) break;
  }
  return undefined;
}
