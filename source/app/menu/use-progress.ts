import { useLayoutEffect, useState } from 'react';
import { progressIn, type TechniqueProgress } from '../../play/train/progress.ts';
import type { Archive } from '../../store/archive.ts';
import { useArcade } from '../../ui/context.ts';

const NONE: readonly TechniqueProgress[] = [];

/** Train's record. It is read after the first frame, between keys, so its length never slows a launch. */
export function useProgress(archive: Archive): readonly TechniqueProgress[] {
  const { run } = useArcade();
  const [all, setAll] = useState(NONE);
  useLayoutEffect(() => {
    if (archive.attempts.isEmpty) return;
    const timer = setImmediate(() => {
      stop = run({ work: progressIn(archive), done: setAll });
    });
    let stop = (): void => clearImmediate(timer);
    return () => stop();
  }, [archive]);
  return all;
}
