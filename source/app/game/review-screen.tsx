import { type ReactNode, useState } from 'react';
import type { ReviewedMove } from '../../core/game.ts';
import { clamp, itemAt } from '../../core/lists.ts';
import type { Turn } from '../../core/session.ts';
import { sentences } from '../../core/words.ts';
import type { Reviewed } from '../../play/review.ts';
import { type Binding, stepping } from '../../ui/bindings.ts';
import type { BoardModule } from '../../ui/board.ts';
import { PageContext, usePage, useRoom, useTheme } from '../../ui/context.ts';
import { Lines } from '../../ui/layout.tsx';
import { onClick } from '../../ui/pointer.ts';
import { seatingFor } from '../../ui/seating.ts';
import { SettingContext, Table } from '../../ui/table.tsx';
import type { Theme } from '../../ui/theme.ts';
import { GRADES, reviewGraph } from './review-graph.ts';

export interface ReviewScreenProps {
  board: BoardModule;
  reviewed: Reviewed;
  isOverAt(turn: Turn): boolean;
  copying: Binding | undefined;
  onPlayOn(turn: Turn): void;
  /** Without it, Esc leaves the game. */
  onClose: (() => void) | undefined;
}

function moveWords({ move, grade, luck, note, player }: ReviewedMove, theme: Theme): string {
  const [mark, hue] = GRADES[grade];
  return sentences(
    grade !== 'forced' && theme.chip(hue)(`\u00a0${mark}\u00a0${grade}\u00a0`),
    theme.bold(`${player ? `Player ${player}: ` : ''}${move}${luck ? '' : '.'}`),
    luck && theme.text(luck === 'lucky' ? 'green' : 'orange')(`(${luck})`),
    note,
  );
}

/** A finished game on its board, one position at a time. The summary stands at the opening position. */
export function ReviewScreen({ board, reviewed, isOverAt, copying, onPlayOn, onClose }: ReviewScreenProps): ReactNode {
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

  const arrangement = board.arrange?.(turn.state, room, true) ?? 'beside';
  const graphRows = arrangement === 'above' ? (room.rows >= 32 ? 6 : 1) : clamp(Math.floor(room.rows / 3), 4, 10);
  const seating = seatingFor(arrangement, room, graphRows + (room.compact ? 2 : 3));
  const heading = reviewGraph(review, at, seating.words.columns, graphRows, theme);
  const words = move ? [moveWords(move, theme)] : step === 0 ? ['The opening position.'] : [review.summary];
  const scene = { state: turn.state, over: isOverAt(turn), focus: move?.focus, stage: 'review' as const };

  const keys = [
    {
      ...stepping(['left', 'h', 'up', 'k'], ['right', 'l', 'down', 'j'], 'step', (by) =>
        go(step > last && by > 0 ? 1 : step + by),
      ),
      shown: '←→',
    },
    { ...stepping(['home'], ['end'], 'first, last', (by) => go(by * Infinity)), quiet: true },
    { ...stepping(['pageup'], ['pagedown'], 'ten moves', (by) => go(step + by * 10)), quiet: true },
    mistakes.length > 0 && {
      keys: ['m'],
      label: 'mistakes',
      run: () => go(mistakes.find((each) => each > step) ?? itemAt(mistakes, 0)),
    },
    !scene.over && { keys: ['p'], label: 'play on from here', run: () => onPlayOn(turn) },
    copying,
  ];
  const way = onClose ? [{ keys: ['esc', 'enter'], label: 'back', run: onClose }] : page.keys;
  const status = `review · ${step > last ? 'summary' : `move ${move?.turn ?? 0} of ${review.moves.at(-1)?.turn}`}`;
  return (
    <PageContext value={{ ...page, keys: way, status }}>
      <SettingContext value={{ seating, words, heading }}>
        <Table keys={keys} pointers={{ position: onClick(({ index }) => go(index)) }}>
          <Lines lines={board.view(scene, seating.board, theme)} />
        </Table>
      </SettingContext>
    </PageContext>
  );
}
