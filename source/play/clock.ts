const TICK_MS = 1000;
/** A longer gap between ticks means that the program was stopped or the machine asleep. */
const LONGEST_GAP_MS = 3 * TICK_MS;

/** A game's own time. It never reads the date, so setting the system's clock changes nothing. */
export class Clock {
  #milliseconds: number;
  #running: { since: number; timer: NodeJS.Timeout } | undefined;

  constructor(seconds: number) {
    this.#milliseconds = seconds * 1000;
  }

  seconds(): number {
    if (this.#running) {
      const now = performance.now();
      const gap = now - this.#running.since;
      this.#milliseconds += gap > LONGEST_GAP_MS ? 0 : gap;
      this.#running.since = now;
    }
    return Math.round(this.#milliseconds / 100) / 10;
  }

  start(onTick?: () => void): void {
    const tick = (): void => {
      this.seconds();
      onTick?.();
    };
    this.#running ??= { since: performance.now(), timer: setInterval(tick, TICK_MS).unref() };
  }

  stop(): void {
    this.seconds();
    clearInterval(this.#running?.timer);
    this.#running = undefined;
  }
}
