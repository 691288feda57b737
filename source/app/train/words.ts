import { dayNumberOf } from '../../core/dates.ts';
import { STRONGEST } from '../../play/train/progress.ts';
import type { Attempt } from '../../store/attempts.ts';
import type { Theme } from '../../ui/theme.ts';

export function dueWords(due: string | undefined, today: string): string {
  if (due === undefined) return '';
  const days = dayNumberOf(due) - dayNumberOf(today);
  return days <= 0 ? 'due' : days === 1 ? 'tomorrow' : `in ${days} d`;
}

export function outcomeMark(outcome: Attempt['outcome'], theme: Theme): string {
  return outcome === 'right' ? theme.good('✓') : outcome === 'helped' ? theme.text('gold')('?') : theme.bad('✗');
}

export function pips(rank: number, paint: (text: string) => string, rest = paint): string {
  return paint('●'.repeat(rank)) + rest('·'.repeat(STRONGEST - rank));
}
