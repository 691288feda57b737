import { type ReactNode, useMemo, useState } from 'react';
import { attempt } from '../../core/refusal.ts';
import { type Bindings, reachable } from '../../ui/bindings.ts';
import type { Scene } from '../../ui/board.ts';
import { PageContext, RoomContext, ThemeContext, usePage, useRoom, useTheme } from '../../ui/context.ts';
import { panesFor } from '../../ui/panes.ts';
import { SurroundingsContext } from '../../ui/table.tsx';
import { Lessons } from '../game/lessons.tsx';
import { LinkKeys } from '../game/link-keys.tsx';
import type { Classroom } from './course.ts';

export interface TrainingTableProps {
  classroom: Classroom;
  scene: Scene;
  words: readonly string[];
  status: string;
  keys: Bindings;
  /** The technique at which the help's lessons open. */
  technique?: string;
  /** Is given what a move would make of the scene's state, and may refuse it. Without it, the board takes no moves. */
  onMove?(after: unknown): void;
  /** Present while the arrows step through a reason's links. */
  onStep?(by: number): void;
  onShowing?(showing: boolean): void;
  /** The board's tools stay in the panel, even if the words must then be paged. */
  needsTools?: boolean;
}

/** A puzzle's own board and controls, for a position that is no game: nothing here is stored or undone. */
export function TrainingTable(props: TrainingTableProps): ReactNode {
  const { classroom, scene, words, status, keys, technique, onMove, onStep, onShowing, needsTools } = props;
  const { listing, entry, board, lessons } = classroom;
  const [page, room, outer] = [usePage(), useRoom(), useTheme()];
  const theme = useMemo(() => outer.withHue(listing.hue), [outer, listing]);
  const [refusal, setRefusal] = useState<{ message: string; at: string }>();
  const [draft, setDraft] = useState<unknown>();
  const [studying, setStudying] = useState(false);
  const { state } = scene;
  const turn = useMemo(() => ({ state, number: 0, seconds: 0 }), [state]);
  const check = (step: () => void): boolean => {
    const { error } = attempt(step);
    setRefusal(error === undefined ? undefined : { message: error, at: words.join() });
    return error === undefined;
  };
  const play = (text: string): boolean =>
    check(() => onMove?.(entry.rules.reduce(state, entry.rules.read(text, state, Math.random))));
  const refused = refusal?.at === words.join() && theme.bad(`✗ ${refusal.message}`);
  const panes = panesFor(board.arrange?.(state, room, false) ?? 'above', room);

  return (
    <ThemeContext value={theme}>
      <PageContext
        value={{
          ...page,
          title: listing.title,
          rules: entry.about,
          picture: entry.preview,
          status,
          ...(!studying && {
            keys: reachable([...keys, ...page.keys]),
            lessons: { open: () => setStudying(true), first: false },
            finished: !onMove,
          }),
        }}
      >
        {studying ? (
          <Lessons board={board} lessons={lessons} initial={technique} onClose={() => setStudying(false)} />
        ) : (
          <SurroundingsContext
            value={{ panes, words: refused ? [refused, ...words] : words, urgent: !needsTools, onShowing }}
          >
            {onStep && <LinkKeys step={onStep} />}
            <RoomContext value={panes.board}>
              <board.Board
                {...{ scene, turn, progress: 1, draft, setDraft, play, check }}
                ask={() => setRefusal({ message: 'Here, t is the only help.', at: words.join() })}
                confirm={(_, onYes) => onYes()}
              />
            </RoomContext>
          </SurroundingsContext>
        )}
      </PageContext>
    </ThemeContext>
  );
}
