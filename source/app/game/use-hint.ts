import { useEffect, useRef, useState } from 'react';
import type { Hint } from '../../core/game.ts';
import type { Turn } from '../../core/session.ts';
import { type Play, requireHints } from '../../play/plays.ts';
import { useArcade } from '../../ui/context.ts';

export interface ShownHint {
  hint: Hint;
  stage: 'nudge' | 'reason';
}

export interface Hinting {
  shown: ShownHint | undefined;
  /** Finds a hint, or goes on to its next stage. */
  advance(): void;
  /** Present while a hint is being looked for. */
  cancel: (() => void) | undefined;
}

export interface HintHost {
  /** Counts the hint, and gives whether the game still stands where it did. */
  count(): boolean;
  play(move: string): void;
  refuse(message: string): void;
}

/** A hint in three presses: where to look, why, and the move itself. It lasts until the position changes. */
export function useHint(play: Play, host: HintHost): Hinting {
  const { run } = useArcade();
  const { turn } = play.session;
  const [found, setFound] = useState<{ turn: Turn; shown?: ShownHint }>();
  const search = useRef<{ stop?(): void; presses: number }>({ presses: 0 });
  if (found && found.turn !== turn) setFound(undefined);
  useEffect(() => () => search.current.stop?.(), [turn]);

  const cancel = (): void => {
    search.current.stop?.();
    setFound(undefined);
  };
  const find = (): void => {
    setFound({ turn });
    search.current = { presses: 0 };
    search.current.stop = run({
      label: 'Thinking',
      aside: true,
      work: requireHints(play)(turn.state),
      done(hint) {
        const stage = hint.nudge && search.current.presses === 0 ? 'nudge' : 'reason';
        setFound(host.count() ? { turn, shown: { hint, stage } } : undefined);
      },
      refused(message) {
        cancel();
        host.refuse(message);
      },
      canceled: cancel,
    });
  };
  const shown = found?.turn === turn ? found.shown : undefined;
  return {
    shown,
    cancel: found && !found.shown ? cancel : undefined,
    advance() {
      if (!found) find();
      else if (!shown) search.current.presses += 1;
      else if (shown.stage === 'nudge') setFound({ turn, shown: { ...shown, stage: 'reason' } });
      else host.play(shown.hint.move);
    },
  };
}
