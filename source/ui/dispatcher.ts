import { useStdin } from 'ink';
import { useLayoutEffect } from 'react';
import type { InputEvent, PointerEvent } from '../terminal/events.ts';
import { cornerOf, type Point, placesAt } from '../terminal/places.ts';
import { provided } from './context.ts';
import { KEY_SPOT, type Pointers, spotAt } from './pointer.ts';

/** `key` and `paste` give true if they used it. */
export interface Receiver {
  key?(name: string): boolean;
  paste?(text: string): boolean;
  pointers?: Pointers;
  /** Hears of every event first, and cannot use it up. */
  watch?(event: InputEvent): void;
}

/** The route of a key or a paste, which ends at the first receiver to use it. */
const LAYERS = ['field', 'screen', 'list', 'last'] as const;
type Layer = (typeof LAYERS)[number];

/** A drag or a release only finishes what a press began, so it dismisses nothing. */
export function isDeliberate(event: InputEvent): boolean {
  return event.type !== 'pointer' || event.action === 'press';
}

export class Dispatcher {
  readonly #receivers = new Map<Receiver, Layer>();
  /** Where the button went down. Its drags and its release go there too. */
  #pressed: { place: string; corner: Point } | undefined;

  constructor(private readonly frame: () => readonly string[]) {}

  add(layer: Layer, receiver: Receiver): () => void {
    this.#receivers.set(receiver, layer);
    return () => void this.#receivers.delete(receiver);
  }

  send(event: InputEvent): void {
    for (const receiver of this.#inOrder()) receiver.watch?.(event);
    if (event.type === 'pointer') this.#point(event);
    else if (event.type === 'paste') this.#inOrder().some((receiver) => receiver.paste?.(event.text));
    else this.#press(event.type === 'key' ? event.name : event.direction);
  }

  #inOrder(): Receiver[] {
    const receivers = [...this.#receivers];
    return LAYERS.flatMap((layer) => receivers.flatMap(([receiver, own]) => (own === layer ? [receiver] : [])));
  }

  #press(key: string): void {
    this.#inOrder().some((receiver) => receiver.key?.(key));
  }

  #handlerOf(place: string): Pointers[string] {
    const { name } = spotAt(place);
    if (!name.startsWith(KEY_SPOT)) return this.#inOrder().find(({ pointers }) => pointers?.[name])?.pointers?.[name];
    return ({ action, button }) => action === 'press' && button === 'left' && this.#press(name.slice(KEY_SPOT.length));
  }

  #point({ type: _, ...event }: PointerEvent): void {
    const rows = this.frame();
    const pressed = this.#pressed;
    const place = event.action === 'press' ? placesAt(rows, event).find((at) => this.#handlerOf(at)) : pressed?.place;
    const corner = place && (cornerOf(rows, place) ?? pressed?.corner);
    this.#pressed = corner && event.action !== 'release' ? { place, corner } : undefined;
    const handler = corner && this.#handlerOf(place);
    if (handler) handler({ ...event, index: spotAt(place).index, x: event.x - corner.x, y: event.y - corner.y });
  }
}

export const [DispatcherContext, useDispatcher] = provided<Dispatcher>();

export function useReceiver(layer: Layer, receiver: Receiver | undefined): void {
  const dispatcher = useDispatcher();
  useLayoutEffect(() => receiver && dispatcher.add(layer, receiver));
}

/** Handles spots from any component, as a screen does with its `pointers`. */
export function usePointers(pointers: Pointers): void {
  useReceiver('field', { pointers });
}

/** Ink's input is not the terminal: its widgets hear only what the route hands to them through this. */
export function useWidgetInput(): (keys: string) => void {
  const { stdin } = useStdin();
  return (keys) => void (stdin as NodeJS.ReadWriteStream).write(keys);
}
