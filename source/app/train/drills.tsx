import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { Listing } from '../../catalog.ts';
import type { Values } from '../../core/command.ts';
import { randomFor } from '../../core/random.ts';
import { drawSeed, readSeed } from '../../core/setup.ts';
import type { Drill } from '../../core/training.ts';
import type { Work } from '../../core/work.ts';
import { progressIn, progressOf } from '../../play/train/progress.ts';
import { type DrillResult, lastSeenIn, recordDrill } from '../../play/train/schedule.ts';
import type { Archive } from '../../store/archive.ts';
import { useArcade, usePage } from '../../ui/context.ts';
import { Screen } from '../../ui/screen.tsx';
import type { View } from '../router.tsx';
import { type Classroom, loadClassroom } from './course.ts';
import { DrillTable } from './drill-table.tsx';

interface DrillsProps {
  archive: Archive;
  classroom: Classroom;
  technique: string;
  /** Gives the first drill. The player may know that one, so it is not recorded. */
  seed: string | undefined;
}

/** Work that may be begun by one job and finished by another. */
function resumable<Result>(work: Work<Result>): () => Work<Result> {
  let step: IteratorResult<number | undefined, Result> | undefined;
  return function* () {
    while (!step?.done) {
      step = work.next();
      if (!step.done) yield step.value;
    }
    return step.value;
  };
}

/** Drills of one technique, one after another. The next is dealt while the player reads the last one's answer. */
function Drills({ archive, classroom, technique, seed }: DrillsProps): ReactNode {
  const { run } = useArcade();
  const leave = usePage().keys.at(-1)?.run;
  const { listing, trainer } = classroom;
  const [current, setCurrent] = useState<{ drill: Drill; number: number }>();
  const [results, setResults] = useState<readonly DrillResult[]>([]);
  function* deal(chosen?: string): Work<Drill> {
    const random = randomFor(listing.name, chosen ?? drawSeed(), 'deal', 0);
    const progress = chosen ? undefined : progressOf(yield* progressIn(archive), listing.name, technique);
    return yield* trainer.drill(technique, random, lastSeenIn(progress));
  }
  const coming = useRef({ work: resumable(deal(seed)), stop: (): void => {} });
  const advance = (): void => {
    coming.current.stop();
    run({
      label: 'Dealing',
      work: coming.current.work(),
      done: (drill) => setCurrent((last) => ({ drill, number: (last?.number ?? 0) + 1 })),
      canceled: () => current ?? leave?.('esc'),
    });
  };
  useLayoutEffect(() => {
    advance();
    return () => coming.current.stop();
  }, []);
  if (!current) return <Screen>{null}</Screen>;

  const found = results.filter(({ outcome }) => outcome === 'right').length;
  return (
    <DrillTable
      key={current.number}
      classroom={classroom}
      drill={current.drill}
      isNamed
      isFollowing={current.number > 1}
      status={`drill · ${technique}${results.length > 0 ? ` · ${found} of ${results.length} found` : ''}`}
      onEnd={(result) => {
        if (current.number > 1 || !seed) recordDrill(archive, result);
        setResults([...results, result]);
        const work = resumable(deal());
        const timer = setImmediate(() => {
          coming.current.stop = run({ work: work(), done: () => {} });
        });
        coming.current = { work, stop: () => clearImmediate(timer) };
      }}
      onNext={advance}
    />
  );
}

export async function loadDrills(listing: Listing, { drill = '', seed }: Values): Promise<View> {
  const classroom = await loadClassroom(listing);
  const chosen = seed === undefined ? undefined : readSeed(seed);
  return (archive) => <Drills key={drill} {...{ archive, classroom }} technique={drill} seed={chosen} />;
}
