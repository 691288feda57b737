import { type ComponentType, type ReactNode, useLayoutEffect, useState } from 'react';
import type { Archive } from '../../store/archive.ts';
import type { Binding } from '../../ui/bindings.ts';
import type { BoardModule, TypingInProps } from '../../ui/board.ts';
import { useArcade } from '../../ui/context.ts';
import { keySpot } from '../../ui/pointer.ts';
import type { Theme } from '../../ui/theme.ts';

export const TYPE_IN_KEY = 'e';

/** To follow "Choose a level". */
export function ownPuzzleOffer(key: Binding | undefined, theme: Theme): string {
  return key
    ? `, or paste or ${keySpot(TYPE_IN_KEY, theme.accent(`type in (${TYPE_IN_KEY})`))} your own puzzle`
    : ', or paste a puzzle of your own';
}

/** The key that opens a game's board for typing in a puzzle, and that board while it is open. */
export function useTypingIn(
  load: BoardModule['typingIn'],
  game: string,
  archive: Archive,
  opensAtOnce: boolean,
  onPlay: (puzzle: string) => void,
): { key: Binding | undefined; screen: ReactNode } {
  const { wait } = useArcade();
  const [opened, setOpened] = useState<{ TypingIn: ComponentType<TypingInProps>; stored: unknown }>();
  const run = (): void =>
    load && wait(load().then((TypingIn) => setOpened({ TypingIn, stored: archive.typedIn(game) })));
  useLayoutEffect(() => (opensAtOnce ? run() : undefined), []);
  return {
    key: load && { keys: [TYPE_IN_KEY], label: 'type in', run },
    screen: opened && (
      <opened.TypingIn
        stored={opened.stored}
        keep={(sheet) => archive.keepTypedIn(game, sheet)}
        onPlay={onPlay}
        back={{ keys: ['esc'], label: 'levels', run: () => setOpened(undefined) }}
      />
    ),
  };
}
