import type { ReactNode } from 'react';
import type { Graph } from '../../../engine/graph.ts';
import type { BoardModule } from '../../../ui/board.ts';
import { Table } from '../../../ui/table.tsx';
import type { Grid, Lit, LogicState } from '../puzzle.ts';
import { arrangeOf, type Look, viewOf } from '../view.ts';
import type { LogicBoardProps } from './cursor.tsx';
import { lineCaption, useLines } from './lines.tsx';

/** The whole screen of a drawn puzzle that needs no keys of its own. */
export function lineScreen<Clues extends Grid>(
  look: Look<Clues>,
  graphOf: (clues: Clues) => Graph,
  penAt?: (state: LogicState<Clues>) => number,
): Required<Pick<BoardModule<LogicState<Clues>, string, Lit>, 'Board' | 'view' | 'arrange'>> & {
  caption(state: LogicState<Clues>): string;
} {
  function Board(props: LogicBoardProps<Clues>): ReactNode {
    const { state, over } = props.scene;
    const { keys, pointers, tools, words, picture } = useLines(props, look, graphOf(state.clues), penAt?.(state));
    return (
      <Table keys={keys} pointers={pointers} words={words} tools={over ? [] : tools}>
        {picture}
      </Table>
    );
  }
  return { Board, view: viewOf(look), arrange: arrangeOf(look), caption: (state) => lineCaption(look.kind, state) };
}
