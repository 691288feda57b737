import { useLayoutEffect, useState } from 'react';
import type { Result } from '../core/records.ts';
import type { Archive } from '../store/archive.ts';
import { useArcade } from '../ui/context.ts';

/** Every result, for a screen that is of use without them: they are read after its frame, between keys. */
export function useRecord(archive: Archive, wanted = true): readonly Result[] | undefined {
  const { run, wait } = useArcade();
  const [results, setResults] = useState<readonly Result[]>();
  const reads = wanted && !results;
  useLayoutEffect(() => {
    if (!reads) return;
    const reading = new Promise((resolve) => setImmediate(resolve)).then(() =>
      run({ work: archive.results.all(), done: setResults }),
    );
    wait(reading);
    return () => void reading.then((cancel) => cancel());
  }, [reads]);
  return results;
}
