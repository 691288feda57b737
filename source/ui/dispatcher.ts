import { useLayoutEffect } from 'react';
import { provided } from './context.ts';

/** Gives true if it used the key or the paste. */
export interface Receiver {
  key?(name: string): boolean;
  paste?(text: string): boolean;
}

/** Animations only watch. After them, the first receiver to use a key ends its journey. */
const LAYERS = ['animation', 'field', 'screen'] as const;
type Layer = (typeof LAYERS)[number];

export class Dispatcher {
  readonly #receivers = new Map<Receiver, Layer>();

  add(layer: Layer, receiver: Receiver): () => void {
    this.#receivers.set(receiver, layer);
    return () => void this.#receivers.delete(receiver);
  }

  send(event: keyof Receiver, text: string): void {
    const receivers = [...this.#receivers];
    LAYERS.some((layer) => receivers.some(([receiver, own]) => own === layer && receiver[event]?.(text)));
  }
}

export const [DispatcherContext, useDispatcher] = provided<Dispatcher>();

export function useReceiver(layer: Layer, receiver: Receiver | undefined): void {
  const dispatcher = useDispatcher();
  useLayoutEffect(() => receiver && dispatcher.add(layer, receiver));
}
