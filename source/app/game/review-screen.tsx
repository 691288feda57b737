import { type ReactNode, useMemo, useState } from 'react';
import type { ReviewedMove } from '../../core/game.ts';
import { clamp, itemAt } from '../../core/lists.ts';
import type { Turn } from '../../core/session.ts';
import { sentences } from '../../core/words.ts';
import type { Reviewed } from '../../play/review.ts';
import { anyDirection, type Binding, stepping } from '../../ui/bindings.ts';
import type { BoardModule } from '../../ui/board.ts';
import { PageContext, type Room, usePage, useRoom, useTheme } from '../../ui/context.ts';
import { type Panes, panesFor } from '../../ui/panes.ts';
import { Picture } from '../../ui/picture.tsx';
import { atFocus, onClick } from '../../ui/pointer.ts';
import { SurroundingsContext, Table } from '../../ui/table.tsx';
import type { Theme } from '../../ui/theme.ts';
import { GRADES, reviewGraph } from './review-graph.ts';
import { luckWord, reviewList } from './review-list.ts';

const TALLEST_GRAPH = 14;
/** Beside the board, the graph also takes the rows that a short list leaves. */
const TALLEST_SIDE_GRAPH = 30;
const LONGEST_LIST = 16;
/** Beside the board: the rows for the words, and the blank ones between the panel's parts. */
const WORDS_ROWS = 10;
const SHORTEST_LIST = 5;
const NARROWEST_LIST = 34;

export interface ReviewScreenProps {
  board: BoardModule;
  reviewed: Reviewed;
  isOverAt(turn: Turn): boolean;
  copying: Binding | undefined;
  onPlayOn(turn: Turn): void;
  onDrill(technique: string): void;
  /** Without it, Esc leaves the game. */
  onClose: (() => void) | undefined;
}

function moveWords({ move, grade, luck, note, player }: ReviewedMove, theme: Theme): string {
  const [mark, hue] = GRADES[grade];
  return sentences(
    grade !== 'forced' && theme.chip(hue)(`\u00a0${mark}\u00a0${grade}\u00a0`),
    theme.bold(`${player ? `Player ${player}: ` : ''}${move}${luck ? '' : '.'}`),
    luck && luckWord(luck, `(${luck})`, theme),
    note,
  );
}

/** Gives the graph what the board leaves of a large room, and beside the board adds a list of the moves. */
function layoutOf(
  board: BoardModule,
  { review, turns }: Reviewed,
  room: Room,
  theme: Theme,
): { panes: Panes; graphRows: number; listRows: number } {
  const { state } = itemAt(turns, 0);
  if (board.arrange?.(state, room, true) === 'above') {
    const panesWith = (graphRows: number): Panes => panesFor('above', room, graphRows + (room.compact ? 2 : 3));
    const least = room.rows >= 32 ? 6 : 1;
    const panes = panesWith(least);
    const spare = panes.board.rows - board.view({ state, over: false, stage: 'review' }, panes.board, theme).length;
    const graphRows = least > 1 ? Math.min(TALLEST_GRAPH, least + spare) : least;
    return { panes: { ...panesWith(graphRows), board: panes.board }, graphRows, listRows: 0 };
  }
  const panes = panesFor('beside', room);
  const graphRows = clamp(Math.floor(room.rows * 0.4), 5, TALLEST_GRAPH);
  const spare = Math.min(LONGEST_LIST, room.rows - graphRows - WORDS_ROWS);
  if (spare < SHORTEST_LIST || panes.words.columns < NARROWEST_LIST) return { panes, graphRows, listRows: 0 };
  const listRows = Math.min(spare, review.moves.length);
  const grownRows = Math.min(TALLEST_SIDE_GRAPH, room.rows - listRows - WORDS_ROWS);
  const words = { ...panes.words, rows: grownRows + listRows + WORDS_ROWS };
  return { panes: { ...panes, words }, graphRows: grownRows, listRows };
}

/** A finished game on its board, one position at a time. The summary stands at the opening position. */
export function ReviewScreen(props: ReviewScreenProps): ReactNode {
  const { board, reviewed, isOverAt, copying, onPlayOn, onDrill, onClose } = props;
  const [page, room, theme] = [usePage(), useRoom(), useTheme()];
  const { review, turns } = reviewed;
  const last = review.moves.length;
  // One step past the last move is the summary, which is where a review opens.
  const [step, setStep] = useState(last + 1);
  const at = Math.min(step, last);
  const turn = itemAt(turns, at);
  const move = step > last ? undefined : review.moves[step - 1];
  const go = (to: number): void => setStep(clamp(to, 0, last + 1));
  const mistakes = review.moves.flatMap(({ grade }, index) =>
    grade === 'mistake' || grade === 'weak' ? [index + 1] : [],
  );

  const { panes, graphRows, listRows } = useMemo(
    () => layoutOf(board, reviewed, room, theme),
    [board, reviewed, room, theme],
  );
  const graph = useMemo(
    () => reviewGraph(review, panes.words.columns, graphRows, theme),
    [review, panes, graphRows, theme],
  );
  const list = reviewList(review.moves, step, panes.words.columns, listRows, theme);
  const heading = graph.linesAt(at);
  const { practice } = review;
  const summary = sentences(review.summary, practice && theme.accent('Press d to drill it.'));
  const words = move ? [moveWords(move, theme)] : step === 0 ? ['The opening position.'] : [summary];
  const scene = { state: turn.state, over: isOverAt(turn), focus: move?.focus, stage: 'review' as const };

  const keys = [
    {
      ...anyDirection('step', (across, down) => go(step > last && across + down > 0 ? 1 : step + across + down)),
      shown: '←→',
    },
    { ...stepping(['home'], ['end'], 'first, last', (by) => go(by * Infinity)), quiet: true },
    { ...stepping(['pageup'], ['pagedown'], 'ten moves', (by) => go(step + by * 10)), quiet: true },
    practice && { keys: ['d'], label: 'drill', vital: true, run: () => onDrill(practice.technique) },
    mistakes.length > 0 && {
      keys: ['m'],
      label: 'mistakes',
      run: () => go(mistakes.find((each) => each > step) ?? itemAt(mistakes, 0)),
    },
    !scene.over && { keys: ['p'], label: 'play on from here', run: () => onPlayOn(turn) },
    copying,
  ];
  const pointers = { position: onClick(({ index }) => go(index)), bars: onClick(({ x }) => go(graph.positionAt(x))) };
  const way = onClose ? [{ keys: ['esc', 'enter'], label: 'back', run: onClose }] : page.keys;
  const status = `review · ${step > last ? 'summary' : `move ${move?.turn ?? 0} of ${review.moves.at(-1)?.turn}`}`;
  return (
    <PageContext value={{ ...page, keys: way, status }}>
      <SurroundingsContext value={{ panes, words: words.map(atFocus), heading }}>
        <Table tools={list} keys={keys} pointers={pointers}>
          <Picture lines={board.view(scene, panes.board, theme)} />
        </Table>
      </SurroundingsContext>
    </PageContext>
  );
}
