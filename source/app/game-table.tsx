import { type ReactNode, useEffect, useState } from 'react';
import { attempt } from '../core/refusal.ts';
import { type Action, canUndo, statusOf } from '../core/session.ts';
import { setupValues, variantOf } from '../core/setup.ts';
import type { Archive } from '../store/archive.ts';
import { act, begin, type Play } from '../store/plays.ts';
import { useAnimationClock } from '../ui/animation.ts';
import { reachable } from '../ui/bindings.ts';
import { PageContext, RoomContext, useArcade, usePage, useRoom } from '../ui/context.ts';
import type { BoardModule, GameEntry } from '../ui/entry.ts';
import { CAPTION_ROWS, Caption, CELEBRATION_MS } from './caption.tsx';
import { ReviewScreen } from './review-screen.tsx';

export interface GameTableProps {
  entry: GameEntry;
  board: BoardModule;
  archive: Archive;
  name: string;
  play: Play;
  onPlay(play: Play): void;
  onNew(): void;
}

const MOVE_MS = 320;

/** One game in play: the board, what is said about it, and the keys that all games share. */
export function GameTable({
  entry,
  board: { Board, suspense },
  archive,
  name,
  play,
  onPlay,
  onNew,
}: GameTableProps): ReactNode {
  const { copy, printOnExit } = useArcade();
  const page = usePage();
  const room = useRoom();
  const [refusal, setRefusal] = useState<string>();
  const [reviewing, setReviewing] = useState(false);
  const [elapsed, animate] = useAnimationClock();
  const { session } = play;
  const { game, setup, turn, hint } = session;
  const over = statusOf(session) !== 'playing';
  const share = over && play.kept ? game.share?.(turn.state, setup.seed).join('\n') : undefined;

  useEffect(() => {
    if (share) printOnExit(share);
  }, [share, printOnExit]);

  const check = (step: () => void): boolean => {
    const { error } = attempt(step);
    setRefusal(error);
    return error === undefined;
  };
  const send = (action: Action): boolean =>
    check(() => {
      const next = act(archive, play, action);
      onPlay(next);
      if (action.type !== 'move') return;
      animate(
        (suspense?.(next.session.turn.state) || MOVE_MS) + (statusOf(next.session) === 'won' ? CELEBRATION_MS : 0),
      );
    });
  const playText = (text: string): boolean => send({ type: 'move', text });
  const replay = (): void => onPlay(begin(archive, entry, { ...setupValues(setup), seed: setup.seed }));

  if (reviewing) return <ReviewScreen session={session} onClose={() => setReviewing(false)} />;

  const keys = reachable([
    hint && { keys: ['tab'], label: 'play hint', run: () => playText(hint.move) },
    !over && !hint && game.hint && { keys: ['t', 'ctrl+t'], label: 'hint', run: () => send({ type: 'hint' }) },
    !over && canUndo(session) && turn.from && { keys: ['u'], label: 'undo', run: () => send({ type: 'undo' }) },
    session.undone.length > 0 && { keys: ['y'], label: 'redo', run: () => send({ type: 'redo' }) },
    over && game.review && turn.from && { keys: ['enter'], label: 'review', run: () => setReviewing(true) },
    share !== undefined && { keys: ['c'], label: 'copy result', run: () => copy(share) },
    !game.daily && { keys: ['n', 'ctrl+n'], label: 'new game', run: onNew },
    over && !game.daily && { keys: ['r'], label: 'replay seed', run: replay },
    ...page.keys,
  ]);
  const waitMs = suspense?.(turn.state) ?? 0;
  const moveMs = waitMs || MOVE_MS;
  const caption = (
    <Caption play={play} name={name} refusal={refusal} withheld={elapsed < waitMs} sinceMove={elapsed - moveMs} />
  );
  const status = game.daily ? setup.seed : `seed ${setup.seed} · ${variantOf(game, setup)}`;

  return (
    <PageContext value={{ ...page, keys, status, caption, finished: over }}>
      <RoomContext value={{ ...room, rows: room.rows - CAPTION_ROWS }}>
        <Board
          state={turn.state}
          turn={turn}
          over={over}
          hint={hint}
          progress={Math.min(1, elapsed / moveMs)}
          play={playText}
          check={check}
        />
      </RoomContext>
    </PageContext>
  );
}
