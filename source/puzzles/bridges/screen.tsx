// The cursor stands on islands. Each bridge or note is a move of its own.
import { type ReactNode, useState } from 'react';
import { spaceOf } from '../../engine/space.ts';
import { anyDirection, type Bindings } from '../../ui/bindings.ts';
import { useTheme } from '../../ui/context.ts';
import { GRID_SPOT } from '../../ui/grid/draw.ts';
import { keySpot, type SpotEvent } from '../../ui/pointer.ts';
import { Table } from '../../ui/table.tsx';
import { SHIFTED, SHIFTED_SHOWN } from '../kit/controls/cells.tsx';
import { type LogicBoardProps, useCursor, WHY_KEY } from '../kit/controls/cursor.tsx';
import { useLapShare } from '../kit/controls/lap.tsx';
import { CROSSING, lineCaption } from '../kit/controls/lines.tsx';
import type { Offset } from '../kit/controls/movement.ts';
import { markOn } from '../kit/marks.ts';
import type { Edit, LogicState } from '../kit/puzzle.ts';
import { arrangeOf, type Look, viewOf } from '../kit/view.ts';
import { built, cleared, islandToward, linkUnder, nearestIsland, noted, wayToward } from './building.ts';
import type { Clues } from './chart.ts';
import { figure } from './figure.ts';
import { bridgesOn, isFull, kind } from './kind.ts';

const look: Look<Clues> = { kind, figure };

export const view = viewOf(look);
export const arrange = arrangeOf(look);
export const caption = (state: LogicState<Clues>): string => lineCaption(kind, state);

/** What the arrows do, as the footer says it. */
type Tool = 'move' | 'build' | 'note' | 'ask why';

/** A button is down, on an island or on the water. Letting go changes `link`. */
interface Press {
  isNote: boolean;
  site: number;
  link?: number;
}

/** The links that a win's color has reached, as it spreads over the bridges from an island. */
function reachedFrom(state: LogicState<Clues>, island: number, share: number): Set<number> {
  const { chart } = state.clues;
  const islands = chart.groupOf(island, (link) => bridgesOn(state, link) > 0);
  return new Set(islands.slice(0, Math.ceil(islands.length * share)).flatMap((each) => chart.linksAt(each)));
}

export function Board(props: LogicBoardProps<Clues>): ReactNode {
  const theme = useTheme();
  const { state, over } = props.scene;
  const { clues } = state;
  const { chart, numbers } = clues;
  const [tool, setTool] = useState<Tool>('move');
  const [press, setPress] = useState<Press>();
  const changing = (link: number | undefined, isNote: boolean): Edit[] =>
    link === undefined ? [] : (isNote ? noted : built)(state, link);

  const start = nearestIsland(clues, state.last.at(-1)?.site ?? 0);
  const share = useLapShare(kind, props.scene);
  const pending = press ? changing(press.link, press.isNote) : [];
  const celebrated = share === undefined ? undefined : reachedFrom(state, start, share);
  const stops = { name: 'an unmet island', isAt: (cell: number) => Boolean(numbers[cell]) && !isFull(state, cell) };
  const controls = useCursor(props, look, { start, pending, celebrated, stops });
  const { moveTo, edit, siteAt } = controls;
  // Scrolling or a leap may leave the cursor on the water.
  const island = nearestIsland(clues, controls.cursor);

  const use = (used: Tool, offset: Offset): void => {
    const link = wayToward(clues, island, offset)?.link;
    moveTo(used === 'move' ? islandToward(clues, island, offset) : island);
    if (used === 'build' || used === 'note') edit(changing(link, used === 'note'));
    if (used !== 'ask why') return;
    setTool('move');
    if (link !== undefined) controls.why(link);
  };
  const draggedTo = (from: number, site: number): number | undefined => {
    const space = spaceOf(clues);
    const [x, y] = [space.xOf(site) - space.xOf(from), space.yOf(site) - space.yOf(from)];
    if (Math.max(Math.abs(x), Math.abs(y)) < 2) return undefined;
    return wayToward(clues, from, Math.abs(x) >= Math.abs(y) ? [Math.sign(x), 0] : [0, Math.sign(y)])?.link;
  };
  const point = ({ action, button, x, y }: SpotEvent): void => {
    const site = siteAt(x, y, true);
    if (action === 'press') {
      if (numbers[site]) moveTo(site);
      setPress({ isNote: button === 'right', site, link: numbers[site] ? undefined : linkUnder(state, site, island) });
    } else if (action === 'drag' && press && numbers[press.site])
      setPress({ ...press, link: draggedTo(press.site, site) });
    else if (action === 'release' || action === 'cancel') setPress(undefined);
    if (action === 'release') edit(pending);
  };

  const taking = (taken: Tool) => (): void => setTool(tool === taken ? 'move' : taken);
  const keys: Bindings = [
    {
      keys: [' ', 'enter'],
      label: tool === 'move' ? 'build' : 'move on',
      run: () => setTool(tool === 'move' ? 'build' : 'move'),
    },
    anyDirection(tool, (...offset) => use(tool, offset)),
    {
      keys: Object.keys(SHIFTED),
      shown: SHIFTED_SHOWN,
      label: 'add a bridge',
      quiet: true,
      run: (key) => use('build', SHIFTED[key] as Offset),
    },
    { keys: ['x'], label: 'notes', run: taking('note') },
    {
      keys: [...CROSSING.keys()],
      shown: 'alt+arrow',
      label: 'cross or limit',
      quiet: true,
      run: (key) => use('note', CROSSING.get(key) as Offset),
    },
    { keys: [WHY_KEY], label: 'why, then an arrow', quiet: true, run: taking('ask why') },
    {
      keys: ['backspace', 'delete'],
      label: 'clear this island',
      quiet: true,
      run: () =>
        edit(
          chart
            .linksAt(island)
            .filter((link) => markOn(kind, state, link))
            .map(cleared),
        ),
    },
    ...controls.jumping,
  ];
  const button = (key: string, name: string, own: Tool, [idle, busy]: readonly [string, string]): string =>
    keySpot(key, `${theme.strong(name)} ${tool === own ? theme.badge(theme.hue)(busy) : theme.muted(idle)}`);
  const tools = [
    ...controls.whereabouts,
    button(' ', 'space', 'build', ['build', 'building']),
    button('x', 'x', 'note', ['cross or limit', 'noting']),
    ...(tool === 'ask why' ? [theme.bold('Which way? Press an arrow.')] : []),
  ];
  return (
    <Table keys={keys} pointers={{ [GRID_SPOT]: point }} tools={over ? [] : tools}>
      {controls.picture}
    </Table>
  );
}
