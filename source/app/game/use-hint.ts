import { useLayoutEffect, useRef, useState } from 'react';
import type { Advice, Hint } from '../../core/game.ts';
import { clamp } from '../../core/lists.ts';
import type { Turn } from '../../core/session.ts';
import type { Work } from '../../core/work.ts';
import { type Play, requireHints } from '../../play/plays.ts';
import { useArcade } from '../../ui/context.ts';

export interface ShownHint {
  hint: Hint;
  stage: 'nudge' | 'reason';
  /** Which of a long reason's links is on show. */
  link: number;
}

export interface Hinting {
  shown: ShownHint | undefined;
  /** Finds a hint, or goes on to its next stage. */
  advance(): void;
  /** Puts a question, such as "why r3c4". */
  ask(question: string): void;
  /** Present while a reason's links are on show. */
  step: ((by: number) => void) | undefined;
  /** Present while a hint is being looked for, or its links have the arrows. */
  cancel: (() => void) | undefined;
}

export interface HintHost {
  /** Counts the help, and gives whether the game still stands where it did. */
  count(type: 'hint' | 'question'): boolean;
  play(move: string): void;
  /** Shows an answer that is only words. */
  tell(message: string): void;
  refuse(message: string): void;
}

/** A hint in three presses: where to look, why, and the move itself. It lasts until the position changes. */
export function useHint(play: Play, host: HintHost): Hinting {
  const { run } = useArcade();
  const { turn } = play.session;
  const [found, setFound] = useState<{ turn: Turn; shown?: ShownHint }>();
  const search = useRef<{ stop?(): void; presses: number }>({ presses: 0 });
  if (found && found.turn !== turn) setFound(undefined);
  // A move cancels the search for a hint. This is a layout effect so that it runs before a key that ended a stroke is
  // sent again: if that key asks for a hint, its new search must not be the one that is canceled.
  useLayoutEffect(() => () => search.current.stop?.(), [turn]);

  const cancel = (): void => {
    search.current.stop?.();
    setFound(undefined);
  };
  function think<Found>(work: Work<Found>, aside: boolean, done: (found: Found) => void): void {
    cancel();
    setFound({ turn });
    search.current = { presses: 0 };
    const refused = (message: string): void => {
      cancel();
      host.refuse(message);
    };
    search.current.stop = run({ label: 'Thinking', aside, work, done, refused, canceled: cancel });
  }
  const show = (hint: Hint | undefined): void => {
    const stage = hint?.nudge && search.current.presses === 0 ? 'nudge' : 'reason';
    setFound(hint && { turn, shown: { hint, stage, link: 0 } });
  };
  const answer = ({ hint, message }: Advice): void => {
    const stands = host.count('question');
    show(stands && hint ? { ...hint, nudge: undefined } : undefined);
    if (stands && !hint) host.tell(message);
  };
  function* advice(question: string): Work<Advice> {
    return yield* play.game.solver.advise?.(question, turn.state) as Work<Advice>;
  }

  const shown = found?.turn === turn ? found.shown : undefined;
  const links = shown?.stage === 'reason' ? shown.hint.links : undefined;
  return {
    shown,
    cancel: links || (found && !found.shown) ? cancel : undefined,
    step:
      shown &&
      links &&
      ((by) => setFound({ turn, shown: { ...shown, link: clamp(shown.link + by, 0, links.length - 1) } })),
    ask: (question) => think(advice(question), false, answer),
    advance() {
      if (!found) think(requireHints(play)(turn.state), true, (hint) => show(host.count('hint') ? hint : undefined));
      else if (!shown) search.current.presses += 1;
      else if (shown.stage === 'nudge') setFound({ turn, shown: { ...shown, stage: 'reason' } });
      else host.play(shown.hint.move);
    },
  };
}

/** What of a hint is on show: its link, if it is stepped through. */
export function partOf({ hint, stage, link }: ShownHint): Pick<Hint, 'reason' | 'technique' | 'focus'> {
  const part = (stage === 'reason' && hint.links?.[link]) || hint;
  return { ...part, technique: part.technique ?? hint.technique };
}
