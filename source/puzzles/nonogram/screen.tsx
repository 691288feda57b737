import type { ReactNode } from 'react';
import { capitalized } from '../../core/words.ts';
import { type Line, lineName } from '../../engine/grid.ts';
import { isCut } from '../../figure/terminal/margins.ts';
import { linesThrough } from '../../figure/terminal/sight.ts';
import { type Size, useRoom, useTheme } from '../../ui/context.ts';
import { Lines } from '../../ui/layout.tsx';
import { wrapped } from '../../ui/measure.ts';
import { type Surroundings, SurroundingsContext, Table, useSurroundings } from '../../ui/table.tsx';
import type { Theme } from '../../ui/theme.ts';
import type { LogicBoardProps } from '../kit/controls/cursor.tsx';
import { useMarks } from '../kit/controls/marks.tsx';
import { statusOf } from '../kit/positions.ts';
import { arrangeOf, figureOf, type LogicScene, viewOf } from '../kit/view.ts';
import { type Clues, numberOf } from './clues.ts';
import { figure } from './figure.ts';
import { kind } from './kind.ts';
import { reveal } from './reveal.ts';

const look = { kind, figure };

export const arrange = arrangeOf(look);

export function view(scene: LogicScene<Clues>, room: Size, theme: Theme): string[] {
  const isDone = !scene.focus && statusOf(kind, scene.state) === 'won';
  return (isDone && reveal(scene.state, room, theme)) || viewOf(look)(scene, room, theme);
}

function clueInFull(clues: Clues, line: Line, theme: Theme): string {
  const name = capitalized(lineName(line));
  return `${theme.muted(`${name}:`)} ${theme.bold(clues.runs[numberOf(clues, line)]?.join(' ') || '0')}`;
}

/** A panel has both of the cursor's clues. Under the board, those that the margins cut lead the words. */
function withCutClues(surroundings: Surroundings, clues: Clues, cut: readonly Line[], theme: Theme): Surroundings {
  const { panes, urgent, words } = surroundings;
  if (urgent || panes.arrangement === 'beside') return surroundings;
  return { ...surroundings, words: [...cut.map((line) => `${clueInFull(clues, line, theme)}.`), ...words] };
}

export function Board(props: LogicBoardProps<Clues>): ReactNode {
  const { scene, progress } = props;
  const [theme, room, surroundings] = [useTheme(), useRoom(), useSurroundings()];
  const grid = useMarks(props, look, { paints: true });
  const { clues } = scene.state;
  const picture = statusOf(kind, scene.state) === 'won' && reveal(scene.state, room, theme, progress);
  const atCursor = scene.over ? [] : linesThrough(clues, grid.cursor);
  const cut = atCursor.filter((line) => isCut(figureOf(look, scene.state), line, grid.layout.tile));
  return (
    <SurroundingsContext value={withCutClues(surroundings, clues, cut, theme)}>
      <Table
        keys={grid.keys}
        pointers={grid.pointers}
        words={grid.words}
        tools={atCursor.flatMap((line) => wrapped(clueInFull(clues, line, theme), surroundings.panes.words.columns))}
      >
        {picture ? <Lines lines={picture} /> : grid.picture}
      </Table>
    </SurroundingsContext>
  );
}
