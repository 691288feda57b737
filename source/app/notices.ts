/** Notices wait here until the next key. They can come from anywhere, even before or during a render. */
export class Notices {
  #told: readonly string[] = [];
  #progress: string | undefined;
  #showing: readonly string[] = [];
  #listener: (() => void) | undefined;

  readonly current = (): readonly string[] => this.#showing;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listener = listener;
    return () => {
      this.#listener = undefined;
    };
  };

  readonly add = (notice: string): void => {
    if (this.#told.includes(notice)) return;
    this.#told = [...this.#told, notice];
    this.#changed();
  };

  /** A line that stays, whatever is pressed, until the next takes its place. */
  showProgress(line: string | undefined): void {
    this.#progress = line;
    this.#changed();
  }

  clear(): void {
    if (this.#told.length === 0) return;
    this.#told = [];
    this.#changed();
  }

  #changed(): void {
    this.#showing = this.#progress ? [...this.#told, this.#progress] : this.#told;
    queueMicrotask(() => this.#listener?.());
  }
}
