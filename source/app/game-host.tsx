import { type ReactNode, useState } from 'react';
import type { Values } from '../core/command.ts';
import { readName } from '../core/records.ts';
import { asksForSetup, setupValues } from '../core/setup.ts';
import type { Archive } from '../store/archive.ts';
import { begin, type Play, waiting } from '../store/plays.ts';
import { useArcade } from '../ui/context.ts';
import type { BoardModule, GameEntry } from '../ui/entry.ts';
import { GameTable } from './game-table.tsx';
import { NameScreen } from './name-screen.tsx';
import { StartScreen } from './start-screen.tsx';

export interface GameHostProps {
  entry: GameEntry;
  board: BoardModule;
  values: Values;
  archive: Archive;
}

/** Takes any game from the player's name through the choice of level to the table, and round again. */
export function GameHost({ entry, board, values, archive }: GameHostProps): ReactNode {
  const { records } = useArcade();
  const { game } = entry;
  const [play, setPlay] = useState<Play | undefined>(
    () =>
      waiting(archive, entry, values) ??
      (game.daily || asksForSetup(game, values) ? begin(archive, entry, values) : undefined),
  );
  const [choosing, setChoosing] = useState(false);
  const known = values.name === undefined ? records.settings().name : readName(values.name);
  const name = game.greets ? known : '';

  if (name === undefined)
    return <NameScreen entry={entry} onName={(typed) => records.changeSettings({ name: typed })} />;

  if (!play || choosing) {
    const start = (next: Play): void => {
      setPlay(next);
      setChoosing(false);
    };
    return (
      <StartScreen
        entry={entry}
        archive={archive}
        name={name}
        initial={play ? setupValues(play.session.setup) : {}}
        onStart={start}
      />
    );
  }
  return (
    <GameTable
      key={play.id}
      entry={entry}
      board={board}
      archive={archive}
      name={name}
      play={play}
      onPlay={setPlay}
      onNew={() => setChoosing(true)}
    />
  );
}
