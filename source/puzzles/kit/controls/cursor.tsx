// The controls that every logic puzzle shares: a picture, a cursor on any site, and scrolling.
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { spaceOf } from '../../../engine/space.ts';
import type { Emphasis, Picks } from '../../../figure/emphasis.ts';
import { cellNear, layoutOf } from '../../../figure/terminal/paint.ts';
import { anyDirection, type Binding, type Bindings, stepping } from '../../../ui/bindings.ts';
import type { BoardProps } from '../../../ui/board.ts';
import { useRoom, useTheme } from '../../../ui/context.ts';
import { useReceiver } from '../../../ui/dispatcher.ts';
import { cornerOf, isNumbered, type Layout, nearestInView, pointAt, scrolled } from '../../../ui/grid/layout.ts';
import { Picture } from '../../../ui/picture.tsx';
import type { Theme } from '../../../ui/theme.ts';
import { placeOf, writeEdits } from '../moves.ts';
import { withEdits } from '../positions.ts';
import type { Edit, Grid, Lit, LogicState } from '../puzzle.ts';
import { drawBoard, figureOf, type Look, litCellsOf } from '../view.ts';
import { arrowsWith, moved, nextCell, type Offset, wrapped } from './movement.ts';

export type LogicBoardProps<Clues extends Grid, Draft = unknown> = BoardProps<LogicState<Clues>, string, Lit, Draft>;

export interface CursorOptions extends Pick<Emphasis, 'celebrated'> {
  /** The cell, edge or corner where the cursor starts. */
  start: number;
  /** Edits that show although they are not yet played, such as a drag that is under way. */
  pending?: readonly Edit[];
  picks?: Picks;
  /** The cells that `.` and `,` go to, and what the help calls one. */
  stops?: { name: string; isAt(cell: number): boolean };
}

export interface CursorControls<Clues extends Grid> {
  /** The position as it is shown, with what is pending. */
  state: LogicState<Clues>;
  layout: Layout;
  cursor: number;
  moveTo(site: number): void;
  /** The cell, edge or corner at a place in `GRID_SPOT`, or the nearest. Unless `exactly`, a cell's rim counts for its edge. */
  siteAt(x: number, y: number, exactly?: boolean): number;
  /** Plays edits as one move. False if there are none, or they are refused. */
  edit(edits: readonly Edit[]): boolean;
  /** What an arrow does: it moves by a whole cell, and wraps round. */
  step(offset: Offset): void;
  /** The arrows, and the keys that go further. */
  moving: Binding;
  jumping: Bindings;
  /** Asks the coach what settles a site. */
  why(site: number): void;
  /** For the side panel: the cursor's place, if the board has no room for its numbers. */
  whereabouts: string[];
  picture: ReactNode;
}

export const WHY_KEY = 'w';
/** A Mac keeps Ctrl and an arrow for itself, so Alt does as well wherever a board has no other use for it. */
const LEAPS = { ...arrowsWith('ctrl'), ...arrowsWith('alt') };
/** How far a leap goes on a board without boxes. */
const USUAL_LEAP = 3;
const PAGES: Readonly<Record<string, Offset>> = { pageup: [0, -1], pagedown: [0, 1], home: [-1, 0], end: [1, 0] };

/** The view follows the cursor. A new hint scrolls to its cells, and takes the cursor along if it must. */
function useView(
  grid: Grid,
  whole: Layout,
  litCells: readonly number[],
  start: number,
): [layout: Layout, cursor: number, moveTo: (site: number) => void] {
  const lit = String(litCells);
  const [place, setPlace] = useState<{ cursor: number; corner?: number; lit: string }>({ cursor: start, lit: '' });
  const cell = cellNear(grid, place.cursor);
  const following = scrolled(whole, [cell], place.corner);
  const layout = place.lit === lit ? following : scrolled(following, litCells, cornerOf(following));
  const [space, seen] = [spaceOf(grid), nearestInView(layout, cell)];
  const cursor = space.beside(place.cursor, space.xOf(seen) - space.xOf(cell), space.yOf(seen) - space.yOf(cell));
  const moveTo = (site: number): void => setPlace({ cursor: site, corner: cornerOf(layout), lit });
  if (place.lit !== lit) moveTo(cursor);
  return [layout, cursor, moveTo];
}

/** A component of its own, so that a board which adjusts its state while rendering is still drawn only once. */
function Drawn({ draw }: { draw(theme: Theme): string[] }): ReactNode {
  return <Picture lines={draw(useTheme())} />;
}

export function useCursor<Clues extends Grid>(
  { scene, play, ask }: Pick<LogicBoardProps<Clues>, 'scene' | 'play' | 'ask'>,
  look: Look<Clues>,
  { start, pending = [], picks, celebrated, stops }: CursorOptions,
): CursorControls<Clues> {
  const { kind } = look;
  const { clues } = scene.state;
  const { columns, rows } = useRoom();
  const { muted } = useTheme();
  // A move never changes the layout.
  const whole = useMemo(() => layoutOf(figureOf(look, scene.state), { columns, rows }), [clues, columns, rows]);
  const [layout, cursor, moveTo] = useView(clues, whole, litCellsOf(look, scene), start);
  const state = pending.length > 0 ? withEdits(kind, scene.state, pending) : scene.state;
  const page = (key: string): void => {
    const [across, down] = PAGES[key] as Offset;
    moveTo(moved(clues, cursor, [across * layout.across.shown, down * layout.down.shown]));
  };
  // The wheel sends arrows too, and should stop at the end of what it scrolls.
  const isWheel = useRef(false);
  useReceiver('field', {
    watch({ type }) {
      isWheel.current = type === 'wheel';
    },
  });
  const step = (offset: Offset): void => moveTo((isWheel.current ? moved : wrapped)(clues, cursor, offset));
  const { box, boxHeight = box } = figureOf(look, scene.state);
  const leap = (key: string): void => {
    const [across, down] = LEAPS[key] as Offset;
    moveTo(wrapped(clues, cursor, [across * (box ?? USUAL_LEAP), down * (boxHeight ?? USUAL_LEAP)]));
  };
  const seeking =
    stops &&
    stepping([','], ['.'], `find ${stops.name}`, (by) =>
      moveTo(nextCell(clues, cellNear(clues, cursor), by, stops.isAt) ?? cursor),
    );
  const place = spaceOf(clues)
    .nameOf(cursor)
    .replace(/^the (.+) corner/, '$1');
  const inPlay = scene.over ? { celebrated } : { cursor, ...picks };
  return {
    state,
    layout,
    cursor,
    moveTo,
    siteAt: (x, y, exactly) => spaceOf(clues).siteAt(...pointAt(layout, x, y, exactly)),
    edit: (edits) => edits.length > 0 && play(writeEdits(kind, clues, edits)),
    why: (site) => ask(WHY_KEY, `why ${placeOf(kind, clues, site)}`),
    whereabouts: isNumbered(layout) ? [] : [`${muted('at')} ${place}`],
    step,
    moving: anyDirection('move', (...offset) => step(offset)),
    jumping: [
      seeking && { ...seeking, shown: ', .', quiet: true },
      {
        keys: Object.keys(LEAPS),
        shown: '^arrow',
        label: box ? 'move by a box' : `move by ${USUAL_LEAP}`,
        quiet: true,
        yields: true,
        run: leap,
      },
      { keys: Object.keys(PAGES), label: 'jump', quiet: true, run: page },
    ],
    picture: <Drawn draw={(theme) => drawBoard(look, { ...scene, state }, layout, theme, inPlay)} />,
  };
}
