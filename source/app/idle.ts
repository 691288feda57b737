import { unstable_IdlePriority as IdlePriority, unstable_scheduleCallback as scheduleCallback } from 'scheduler';

export function reactIsIdle(): Promise<void> {
  return new Promise((resolve) => scheduleCallback(IdlePriority, () => resolve()));
}
