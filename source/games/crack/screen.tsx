import { type ReactNode, useState } from 'react';
import { clamp, itemAt, range } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { type Bindings, horizontal, vertical } from '../../ui/bindings.ts';
import type { BoardProps } from '../../ui/board.ts';
import { useRoom, useTheme } from '../../ui/context.ts';
import { Lines } from '../../ui/layout.tsx';
import { onClick, type Pointers } from '../../ui/pointer.ts';
import { usePreference } from '../../ui/preference.ts';
import { Table } from '../../ui/table.tsx';
import { LETTERS } from './codes.ts';
import * as edit from './draft.ts';
import { LETTER_SPOTS } from './face.ts';
import { dialLettersOf, lettersOf, readCode } from './locks.ts';
import { LOCK_WARNINGS } from './preferences.ts';
import { crack, task } from './rules.ts';
import type { CrackState, Focus } from './state.ts';
import { view } from './view.ts';

export { cleared as keptDraft, draftSchema } from './draft.ts';
export { view };

export function caption(state: CrackState): string {
  return state.tries.length === 0 ? task(state.lock, false) : crack.describe(state);
}

export function Board(props: BoardProps<CrackState, string, Focus, edit.Draft>): ReactNode {
  const { scene, progress, setDraft, play, check } = props;
  const { lock, tries } = scene.state;
  const [theme, room] = [useTheme(), useRoom()];
  const [warnings] = usePreference(LOCK_WARNINGS);
  /** Set while the next letter typed is to be crossed out: on the cursor's dial, or on all. */
  const [crossing, setCrossing] = useState<'dial' | 'all'>();
  const draft = edit.fitted(props.draft, lock);
  const at = edit.dialAtCursor(draft);

  const change = (step: () => edit.Draft): void => {
    setCrossing(undefined);
    check(() => setDraft(step()));
  };
  const cross = (letter: string, dial: number, everywhere: boolean): edit.Draft =>
    edit.crossed(draft, letter, everywhere ? range(lock.dials) : [dial], lock);
  const turn = (dial: number, step: number): void =>
    change(() => edit.turned(draft, dial, step, itemAt(dialLettersOf(lock), dial), tries.at(-1)?.code[dial]));
  const moveTo = (dial: number): void => setDraft({ ...draft, cursor: clamp(dial, 0, lock.dials - 1) });
  const recall = (index: number): void =>
    change(() => {
      if (tries.length === 0) throw new Refusal('There is no try to recall yet.');
      return edit.withCode(draft, itemAt(tries, index).code, edit.cleared(draft).cursor);
    });
  const send = (): void => {
    setCrossing(undefined);
    if (check(() => edit.requireAllSet(draft))) play(edit.lettersSet(draft));
  };
  const press = (letter: string): void =>
    change(() => (crossing ? cross(letter, at, crossing === 'all') : edit.typed(draft, letter, lock)));

  const keys: Bindings = [
    {
      keys: [...LETTERS.toLowerCase()],
      shown: `A-${lettersOf(lock).at(-1)}`,
      label: crossing ? 'cross out' : 'set',
      run: (key) => press(key.toUpperCase()),
    },
    { keys: ['enter'], label: 'try', quiet: crossing !== undefined, run: send },
    {
      keys: ['x'],
      label: { none: 'cross out', dial: 'on all dials', all: 'on one dial' }[crossing ?? 'none'],
      run: () => setCrossing(crossing === 'dial' ? 'all' : 'dial'),
    },
    // This only lists `x x` in the help. The binding for `x` handles both presses.
    !crossing && { keys: ['x x'], label: 'cross out on all dials', quiet: true },
    !crossing && { keys: ['p'], label: 'pin', run: () => change(() => edit.pinned(draft)) },
    // Pressed again, it goes further back.
    !crossing && {
      keys: ['r'],
      label: 'recall',
      run: () =>
        recall(
          Math.max(
            0,
            tries.findLastIndex(({ code }) => code === edit.lettersSet(draft)),
          ) - 1,
        ),
    },
    { ...vertical('turn', (step) => turn(at, step)), quiet: true },
    { ...horizontal('dial', (step) => moveTo(at + step)), quiet: !crossing },
    {
      keys: ['backspace', 'delete'],
      shown: 'backspace',
      label: 'erase',
      quiet: true,
      run: () => change(() => edit.erased(draft)),
    },
    { keys: ['ctrl+u'], label: 'erase all', quiet: true, run: () => change(() => edit.cleared(draft)) },
  ];
  const pointers: Pointers = {
    dial: ({ action, button, index }) => action === 'click' && turn(index, button === 'left' ? 1 : -1),
    slot: onClick(({ index }) => turn(index, 1)),
    pin: onClick(({ index }) => change(() => edit.pinned(draft, index))),
    try: onClick(({ index }) => recall(index)),
    letter({ action, button, index }) {
      if (action !== 'click') return;
      const [dial, letter] = [Math.floor(index / LETTER_SPOTS), LETTERS.charAt(index % LETTER_SPOTS)];
      const isNote = crossing || button !== 'left';
      change(() => (isNote ? cross(letter, dial, crossing === 'all') : edit.withLetter(draft, dial, letter)));
    },
  };
  const prompt =
    crossing && `Cross out on ${crossing === 'all' ? 'all dials' : `dial ${at + 1}`}: A-${lettersOf(lock).at(-1)}?`;

  return (
    <Table
      keys={keys}
      pointers={pointers}
      back={crossing && { keys: ['esc'], label: 'cancel', run: () => setCrossing(undefined) }}
      onPaste={(text) => change(() => edit.withCode(draft, readCode(text, lock), lock.dials))}
    >
      <Lines lines={view(scene, room, theme, { draft, warns: warnings === 'on', prompt, progress })} />
    </Table>
  );
}
