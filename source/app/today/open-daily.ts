import type { Daily } from '../../play/dailies.ts';
import { type DailyProgress, leftIn } from '../../play/day.ts';
import { useArcade } from '../../ui/context.ts';

/** Opens a daily so that Esc leads to its place in Today, or to the finish if it was the last of its day's set. */
export function useOpenDaily(): (daily: Daily, set: readonly DailyProgress[], view?: 'all') => void {
  const { open } = useArcade();
  return ({ date, game, level }, set, view) => {
    const back = { date, game, level, view, celebrate: leftIn(set).length > 0 ? 'yes' : undefined };
    open(game, { daily: date, level }, { name: 'today', values: back });
  };
}
