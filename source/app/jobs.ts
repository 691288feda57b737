import { attempt } from '../core/refusal.ts';
import { runSlice } from '../core/work.ts';
import type { Cancel } from '../terminal/queue.ts';
import type { Job } from '../ui/context.ts';
import type { Notices } from './notices.ts';

export interface JobHost {
  hold(work: Promise<unknown>, onEscape?: Cancel, atMostMs?: number): void;
  notices: Notices;
  fail(error: Error): void;
}

const ASIDE_PATIENCE_MS = 35;
/** Shorter work shows no progress, which would only flicker. */
const PROGRESS_AFTER_MS = 120;
const PROGRESS_STEP_MS = 100;
const BAR = 20;

function progressLine(label: string, share: number | undefined, step: number): string {
  const filled = Math.round((share ?? 0) * BAR);
  const bar =
    share === undefined ? '█'.padStart((step % BAR) + 1, '░').padEnd(BAR, '░') : '█'.repeat(filled).padEnd(BAR, '░');
  return `${label} ${bar} Esc cancels`;
}

/** Runs a job a slice at a time. Keys wait for its end, so that those typed ahead act on what it brings. */
export function runJob<Result>(job: Job<Result>, { hold, notices, fail }: JobHost): () => void {
  const { label, work, done, refused, canceled, aside } = job;
  const began = performance.now();
  let running = true;
  let [shownStep, release] = [-1, (): void => {}];
  const stop = (): void => {
    if (running && shownStep >= 0) notices.showProgress(undefined);
    running = false;
    release();
  };
  const advance = (): void => {
    const { value: step, error } = attempt(() => runSlice(work));
    if (step && !step.done) {
      const count = Math.floor((performance.now() - began - PROGRESS_AFTER_MS) / PROGRESS_STEP_MS);
      if (label && count > shownStep) notices.showProgress(progressLine(label, step.value, count));
      if (label) shownStep = Math.max(shownStep, count);
      setImmediate(slice);
      return;
    }
    stop();
    if (step) done(step.value);
    else (refused ?? notices.add)(error);
  };
  const slice = (): void => {
    try {
      if (running) advance();
    } catch (error) {
      stop();
      fail(error as Error);
    }
  };

  slice();
  if (running && label) {
    const ending = new Promise<void>((resolve) => {
      release = resolve;
    });
    const onEscape: Cancel = (isQuitting) => {
      stop();
      if (!isQuitting) canceled?.();
    };
    hold(ending, onEscape, aside ? ASIDE_PATIENCE_MS : undefined);
  }
  return stop;
}
