import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Drill, Verdict } from '../../core/training.ts';
import { finish } from '../../core/work.ts';
import { Clock } from '../../play/clock.ts';
import type { DrillResult } from '../../play/train/schedule.ts';
import { useFocused } from '../../ui/context.ts';

/** A click or a key may be on its way to another mark, so for a moment a move only shows. */
const SETTLING_MS = { right: 650, other: 1500 };
/** Enter both marks the board and leads on, so one that comes this soon after a change was meant for what went before. */
const STEADYING_MS = 350;

export interface Ending extends Pick<DrillResult, 'outcome' | 'seconds'> {
  /** Absent if the player asked for the answer. */
  verdict?: Extract<Verdict, { outcome: 'right' | 'wrong' }>;
}

export interface Drilling {
  /** The board as it is to be shown. */
  state: unknown;
  /** What the last move was, if it was true but not the one. */
  aside?: 'plain' | 'true';
  isNudged: boolean;
  /** False for a moment after the screen has changed under the player's hands. */
  isSteady: boolean;
  ending?: Ending;
  /** Throws a Refusal, and then changes nothing. */
  move(after: unknown): void;
  nudge(): void;
  giveUp(): void;
  onShowing(showing: boolean): void;
}

/** One drill on screen. `onEnd` is called once, before the ending shows. */
export function useDrill(drill: Drill, isFollowing: boolean, onEnd: (ending: Ending) => void): Drilling {
  const [clock] = useState(() => new Clock(0));
  const [shown, setShown] = useState<Pick<Drilling, 'state' | 'aside' | 'ending'>>({ state: drill.state });
  const [isNudged, setNudged] = useState(false);
  const [isShowing, setShowing] = useState(false);
  const [isSteady, setSteady] = useState(!isFollowing);
  useEffect(() => {
    const timer = setTimeout(() => setSteady(true), STEADYING_MS);
    return () => clearTimeout(timer);
  }, [isSteady]);
  const settled = useRef(drill.state);
  const pending = useRef<{ timer: NodeJS.Timeout; conclude(): void }>(undefined);
  const isTimed = useFocused() && isShowing && !shown.ending;
  useEffect(() => {
    if (isTimed) clock.start();
    return () => clock.stop();
  }, [isTimed, clock]);
  // A move that is made counts, even if the player leaves before it has settled.
  useLayoutEffect(() => () => pending.current?.conclude(), []);

  const forget = (): void => {
    clearTimeout(pending.current?.timer);
    pending.current = undefined;
  };
  const end = (ending: Ending): void => {
    onEnd(ending);
    setShown({ state: settled.current, ending });
  };
  const conclude = (verdict: Verdict, seconds: number): void => {
    forget();
    if (verdict.outcome === 'right') end({ outcome: isNudged ? 'helped' : 'right', seconds, verdict });
    else if (verdict.outcome === 'wrong') end({ outcome: 'missed', seconds, verdict });
    else if (verdict.outcome !== 'jotting') setShown({ state: settled.current, aside: verdict.outcome });
    else {
      settled.current = verdict.state;
      setShown({ state: verdict.state });
    }
  };
  const unlessPending = (action: () => void) => (): void => (pending.current?.conclude ?? action)();
  return {
    ...shown,
    isNudged,
    isSteady,
    move(after) {
      const [verdict, seconds] = [finish(drill.judge(after)), clock.seconds()];
      if (!drill.cycles || verdict.outcome === 'jotting') return conclude(verdict, seconds);
      forget();
      const settle = (): void => {
        if (verdict.outcome === 'right' || verdict.outcome === 'wrong') setSteady(false);
        conclude(verdict, seconds);
      };
      pending.current = {
        timer: setTimeout(settle, SETTLING_MS[verdict.outcome === 'right' ? 'right' : 'other']),
        conclude: settle,
      };
      setShown({ state: after });
    },
    nudge: unlessPending(() => setNudged(true)),
    giveUp: unlessPending(() => end({ outcome: 'missed', seconds: clock.seconds() })),
    onShowing: useCallback((showing: boolean) => setShowing(showing), []),
  };
}
