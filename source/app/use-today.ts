import { useEffect, useState } from 'react';
import { secondsToMidnight } from '../core/dates.ts';
import type { Archive } from '../store/archive.ts';

/** A timer stands still while the machine sleeps, so one long wait would not do. */
const LOOK_SECONDS = 10;

/** The local date. The screen is drawn again when it changes, or with `eachMinute`, when the minute does. */
export function useToday(archive: Archive, eachMinute = false): string {
  const [, setSeen] = useState(() => reading(archive, eachMinute));
  useEffect(() => {
    let timer: NodeJS.Timeout;
    const look = (): void => {
      setSeen(reading(archive, eachMinute));
      timer = setTimeout(look, Math.min(LOOK_SECONDS, secondsToMidnight(archive.now())) * 1000).unref();
    };
    look();
    return () => clearTimeout(timer);
  }, [archive, eachMinute]);
  return archive.today();
}

function reading(archive: Archive, eachMinute: boolean): string {
  return `${archive.today()} ${eachMinute && archive.now().getMinutes()}`;
}
