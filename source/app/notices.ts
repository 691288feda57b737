/** Notices wait here until the next key. They can come from anywhere, even before or during a render. */
export class Notices {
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
    if (this.#showing.includes(notice)) return;
    this.#showing = [...this.#showing, notice];
    queueMicrotask(() => this.#listener?.());
  };

  clear(): void {
    if (this.#showing.length === 0) return;
    this.#showing = [];
    this.#listener?.();
  }
}
