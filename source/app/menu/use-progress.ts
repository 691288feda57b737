import { useLayoutEffect, useState } from 'react';
import { progressIn, type TechniqueProgress } from '../../play/train/progress.ts';
import type { Archive } from '../../store/archive.ts';
import { useArcade } from '../../ui/context.ts';

const NONE: readonly TechniqueProgress[] = [];
const AFTER_MS = 100;

/** Train's record. It is read a moment after the first frame, between keys, so its length never slows a launch. */
export function useProgress(archive: Archive): readonly TechniqueProgress[] {
  const { run } = useArcade();
  const [all, setAll] = useState(NONE);
  useLayoutEffect(() => {
    if (archive.attempts.isEmpty) return;
    const timer = setTimeout(() => {
      stop = run({ work: progressIn(archive), done: setAll });
    }, AFTER_MS);
    let stop = (): void => clearTimeout(timer);
    return () => stop();
  }, [archive]);
  return all;
}
