import { type ReactNode, useLayoutEffect, useState } from 'react';
import type { Listing } from '../../catalog.ts';
import type { Values } from '../../core/command.ts';
import type { OwnReader } from '../../core/game.ts';
import { readName } from '../../core/records.ts';
import { Refusal } from '../../core/refusal.ts';
import { isOver } from '../../core/session.ts';
import { setupValues } from '../../core/setup.ts';
import type { Work } from '../../core/work.ts';
import { canBePrinted, type PrintableEntry } from '../../figure/paper/printable.ts';
import { unfinishedDailies } from '../../play/dailies.ts';
import { loadPlayable, type Playable } from '../../play/playable.ts';
import type { Play } from '../../play/plays.ts';
import { requestedSetup } from '../../play/requests.ts';
import { openSetup, reopen, resumeLatest } from '../../play/resume.ts';
import type { Archive } from '../../store/archive.ts';
import type { BoardModule, Lesson } from '../../ui/board.ts';
import { useArcade, usePage } from '../../ui/context.ts';
import type { GameEntry } from '../../ui/entry.ts';
import { Screen } from '../../ui/screen.tsx';
import type { View } from '../router.tsx';
import { GameTable } from './game-table.tsx';
import { NameScreen } from './name-screen.tsx';
import { StartScreen } from './start-screen.tsx';

interface GameHostProps {
  listing: Listing;
  game: Playable;
  board: BoardModule;
  lessons: readonly Lesson[];
  printable: PrintableEntry | undefined;
  readOwn: OwnReader | undefined;
  values: Values;
  archive: Archive;
}

function* arrive({ game, values, archive }: GameHostProps): Work<Play | undefined> {
  if (values.review !== undefined) {
    const result = (yield* archive.results.all()).find(({ id }) => id === values.review);
    const play = result && (yield* reopen(archive, game, result));
    if (!play) throw new Refusal('The moves of that game were not kept, so it has no review.');
    return play;
  }
  if (values.choose) return undefined;
  const setup = requestedSetup(game, values, archive.today());
  return yield* setup ? openSetup(archive, game, setup) : resumeLatest(archive, game);
}

function noticeOn({ game, session, archive: stored }: Play, archive: Archive): string | undefined {
  const { daily } = session.setup;
  if (daily && !stored) return 'You have played this one, and its moves were not kept. This is practice.';
  const earlier =
    daily === archive.today() &&
    unfinishedDailies(archive).find((other) => other.game === game.name && other.date < daily);
  return earlier ? `Your puzzle of ${earlier.date} is unfinished. It waits in Today.` : undefined;
}

/** Takes any game from the player's name through the choice of level to the table, and round again. */
function GameHost(props: GameHostProps): ReactNode {
  const { game, board, values, archive } = props;
  const { records, run, notify, open } = useArcade();
  const leave = usePage().keys.at(-1)?.run;
  const [table, setTable] = useState<{ play: Play; count: number }>();
  const [phase, setPhase] = useState<'arriving' | 'choosing' | 'playing'>('arriving');
  const sit = (play: Play): void => {
    setTable((earlier) => ({ play, count: (earlier?.count ?? 0) + 1 }));
    setPhase('playing');
  };

  useLayoutEffect(
    () =>
      run({
        label: 'Dealing',
        work: arrive(props),
        done(play) {
          if (!play) return setPhase('choosing');
          const notice = values.notice ?? noticeOn(play, archive);
          if (notice) notify(notice);
          sit(play);
        },
        refused(message) {
          notify(message);
          leave?.('esc');
        },
        canceled: () => leave?.('esc'),
      }),
    [],
  );

  const known = values.name === undefined ? records.settings().name : readName(values.name);
  const name = game.rules.greets ? (known ?? (values.review === undefined ? undefined : '')) : '';
  if (phase === 'arriving') return <Screen>{null}</Screen>;
  if (name === undefined) {
    return <NameScreen onName={(typed) => records.changeSettings({ name: typed })} />;
  }
  if (!table || phase === 'choosing') {
    const current = table?.play;
    return (
      <StartScreen
        listing={props.listing}
        game={game}
        archive={archive}
        name={name}
        initial={current ? setupValues(game.rules, current.session.setup) : {}}
        readOwn={props.readOwn}
        typingIn={board.typingIn}
        typesInFirst={values.typeIn !== undefined && !table}
        lessons={props.lessons}
        onStart={sit}
        onBack={current && !isOver(current.session) ? () => sit(current) : undefined}
      />
    );
  }
  return (
    <GameTable
      key={table.count}
      board={board}
      lessons={props.lessons}
      printable={props.printable}
      name={name}
      first={table.play}
      reviewFirst={values.review !== undefined && table.count === 1}
      onSit={sit}
      onNew={(play) => {
        // The Daily Lock has no levels to choose from, so a new game leads to those of Crack the Lock.
        if (game.name !== game.rules.name) return open(game.rules.name, { choose: 'yes' });
        setTable({ ...table, play });
        setPhase('choosing');
      }}
    />
  );
}

let visits = 0;

export async function loadGame(listing: Listing, entry: GameEntry, values: Values): Promise<View> {
  const [game, board, readOwn] = await Promise.all([
    loadPlayable(listing, entry),
    entry.screen(),
    entry.rules.ownReader?.(),
  ]);
  const lessons = (await board.lessons?.()) ?? [];
  const printable = canBePrinted(entry) ? entry : undefined;
  // A game can lead to itself, from its levels to its daily, and must then arrive afresh.
  const visit = ++visits;
  return (archive) => (
    <GameHost key={visit} {...{ listing, game, board, lessons, printable, readOwn, values, archive }} />
  );
}
