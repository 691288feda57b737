import { type ReactNode, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { clockTime } from '../../core/dates.ts';
import { CLOCK } from '../../core/records.ts';
import { attempt } from '../../core/refusal.ts';
import { rewindWords } from '../../core/rewind.ts';
import { isOver, statusOf } from '../../core/session.ts';
import { trialDepth } from '../../core/trials.ts';
import { counted } from '../../core/words.ts';
import type { PrintableEntry } from '../../figure/paper/printable.ts';
import { beginAgain, isSeedTrue, playOn } from '../../play/beginning.ts';
import { isRanked } from '../../play/outcome.ts';
import { type Action, OVERTAKEN, type Play, showsMistakes } from '../../play/plays.ts';
import { type Reviewed, reviewOf } from '../../play/review.ts';
import { copiesOf, shareOf } from '../../play/share.ts';
import { standingOf } from '../../play/stats.ts';
import { useAnimationClock } from '../../ui/animation.ts';
import type { Binding } from '../../ui/bindings.ts';
import type { BoardModule, Lesson } from '../../ui/board.ts';
import { PageContext, RoomContext, useArcade, useFocused, usePage, useRoom, useTheme } from '../../ui/context.ts';
import { panesFor } from '../../ui/panes.ts';
import { usePreference } from '../../ui/preference.ts';
import { SurroundingsContext } from '../../ui/table.tsx';
import { CELEBRATION_MS, Confetti } from './confetti.tsx';
import { useOnward } from './daily-keys.ts';
import { copyQuestion, pausedKeys, questionKeys, tableKeys } from './keys.ts';
import { Lessons } from './lessons.tsx';
import { LinkKeys } from './link-keys.tsx';
import { ReviewScreen } from './review-screen.tsx';
import { partOf, useHint } from './use-hint.ts';
import { usePlay } from './use-play.ts';
import { useTroubles } from './use-troubles.ts';
import { hintWords, pauseWords, positionWords, type Question, questionWords, statusLine } from './words.ts';

export interface GameTableProps {
  board: BoardModule;
  lessons: readonly Lesson[];
  printable: PrintableEntry | undefined;
  name: string;
  first: Play;
  /** It was opened from the history, so its review comes first and leads back there. */
  reviewFirst: boolean;
  onSit(play: Play): void;
  onNew(current: Play): void;
}

const MOVE_MS = 320;
/** What the top border needs besides the title and the status. */
const STATUS_MARGIN = 5;

function useStanding({ archive, game, result }: Play): string | undefined {
  const { run } = useArcade();
  const [standing, setStanding] = useState<string>();
  useLayoutEffect(
    () => archive && result && run({ work: standingOf(archive, game, result), done: setStanding }),
    [archive, game, result],
  );
  return standing;
}

/** One game in play: the board, what is said about it, and the keys that all games share. */
export function GameTable({
  board,
  lessons,
  printable,
  name,
  first,
  reviewFirst,
  onSit,
  onNew,
}: GameTableProps): ReactNode {
  const arcade = useArcade();
  const { copy, open, printOnExit, notify, run, wait } = arcade;
  const [page, room, theme] = [usePage(), useRoom(), useTheme()];
  const clockShows = usePreference(CLOCK)[0] === 'shown';
  const playing = usePlay(first, board, clockShows);
  const { play } = playing;
  const { session, game } = play;
  const { setup, turn } = session;
  const over = isOver(session);
  const [refusal, setRefusal] = useState<string>();
  const [told, setTold] = useState<{ message: string; play: Play }>();
  const [question, setQuestion] = useState<Question>();
  const [reviewed, setReviewed] = useState<Reviewed>();
  const [studying, setStudying] = useState(false);
  const [pausedByKey, setPausedByKey] = useState(false);
  const focused = useFocused();
  const paused = !over && (pausedByKey || !focused);
  const [elapsed, animate] = useAnimationClock();
  const standing = useStanding(play);
  const onward = useOnward(play, !isOver(first.session));
  useTroubles(play, !isOver(first.session));

  const check = (step: () => void): boolean => {
    const { error } = attempt(step);
    setRefusal(error);
    return error === undefined;
  };
  const send = (action: Action): boolean => {
    let next = play;
    const taken = check(() => {
      next = playing.send(action);
    });
    if (taken && next.overtaken) notify(OVERTAKEN);
    if (!taken || next.overtaken) return false;
    const celebration = statusOf(next.session) === 'won' ? CELEBRATION_MS : 0;
    const showing = board.suspense?.(next.session.turn.state) || (board.isGrid && !celebration ? 0 : MOVE_MS);
    if (action.type === 'move' && showing > 0) animate(showing + celebration);
    return true;
  };
  const playText = (text: string): boolean => send({ type: 'move', text });
  const tell = (message: string): void => setTold({ message, play: playing.latest() });
  const hints = useHint(play, { count: (type) => send({ type }), play: playText, tell, refuse: setRefusal });
  const unranking = (what: string, again: readonly string[], onYes: () => void): void =>
    isRanked(play)
      ? setQuestion({ text: `${what} makes this game unranked: it can set no best. Go on?`, again, onYes })
      : onYes();
  const rewind = (): void => {
    hints.cancel?.();
    if (send({ type: 'rewind' })) tell(rewindWords(session, playing.latest().session));
  };
  const review = (): void => void run({ label: 'Reviewing', work: reviewOf(play), done: setReviewed });

  const share = useMemo(() => (over ? shareOf(play).join('\n') : undefined), [over, play]);
  useEffect(() => {
    if (share && setup.daily && !reviewFirst) printOnExit(share);
  }, [share, setup, reviewFirst, printOnExit]);
  useLayoutEffect(() => (reviewFirst ? review() : undefined), []);

  const askWhatToCopy = (): void =>
    wait(copiesOf(play).then((copies) => setQuestion(copies && copyQuestion(copies, copy))));
  const copyResult = (): void =>
    void run({ label: 'Copying', work: isSeedTrue(play), done: (isTrue) => copy(shareOf(play, isTrue).join('\n')) });
  const copying: Binding | undefined =
    share === undefined
      ? game.rules.writtenOut && { keys: ['c'], label: 'copy', quiet: true, run: askWhatToCopy }
      : { keys: ['c'], label: 'copy result', run: copyResult };
  if (reviewed) {
    const close = reviewFirst ? undefined : () => setReviewed(undefined);
    return (
      <ReviewScreen
        board={board}
        reviewed={reviewed}
        isOverAt={({ state }) => game.rules.status(state) !== 'playing'}
        copying={copying}
        onPlayOn={(from) => onSit(playOn(play, from))}
        onDrill={(drill) =>
          open(game.name, { drill }, { name: 'train', values: { game: game.name, technique: drill } })
        }
        onClose={close}
      />
    );
  }

  const keys = question
    ? questionKeys(question, () => setQuestion(undefined))
    : tableKeys(play, page.keys, {
        hints,
        copying,
        print:
          printable &&
          (() => wait(import('./print.ts').then(({ printPuzzle }) => printPuzzle(play, printable, arcade)))),
        onward: onward?.key,
        warning: board.beforeGivingUp?.(turn.state),
        ask: setQuestion,
        unranking,
        rewind,
        send,
        review,
        replay: () => onSit(beginAgain(play)),
        playOn: (from) => onSit(playOn(play, from)),
        chooseAnother: () => onNew(playing.save()),
        pause: () => setPausedByKey(true),
      });

  const waitMs = board.suspense?.(turn.state) ?? 0;
  const moveMs = waitMs || MOVE_MS;
  const shown = over ? undefined : hints.shown;
  const urgent =
    (question && questionWords(question, theme)) ??
    (refusal ? [theme.bad(`✗ ${refusal}`)] : shown && hintWords(shown, theme)) ??
    (told?.play.session === session ? [theme.bold(told.message)] : undefined);
  // While the board is still showing the move, words would give the result away.
  const words = urgent ?? (elapsed < waitMs ? [] : positionWords(play, board, name, standing, onward?.words, theme));
  const panes = panesFor(board.arrange?.(turn.state, room, false) ?? 'above', room);
  const celebrating = statusOf(session) === 'won' && elapsed >= moveMs && elapsed - moveMs < CELEBRATION_MS;
  const backdrop = celebrating && <Confetti progress={(elapsed - moveMs) / CELEBRATION_MS} />;
  const cover = paused ? pauseWords(pausedByKey, theme) : undefined;
  const trials = over ? 0 : trialDepth(session);
  const meter = [
    trials > 0 && (trials > 1 ? `trial ${trials}` : 'trial'),
    clockShows && clockTime(Math.round(playing.seconds())),
    session.hints > 0 && counted(session.hints, 'hint'),
  ];
  const status = statusLine(play, meter.filter(Boolean).join(' · '), room.columns - page.title.length - STATUS_MARGIN);
  const technique = shown?.stage === 'reason' ? partOf(shown).technique : undefined;
  const teaching = { open: () => setStudying(true), first: lessons.some((lesson) => lesson.name === technique) };

  if (studying)
    return <Lessons board={board} lessons={lessons} initial={technique} onClose={() => setStudying(false)} />;
  return (
    <PageContext
      value={{
        ...page,
        rules: session.rules.about?.(turn.state) ?? page.rules,
        keys: paused ? pausedKeys(() => setPausedByKey(false), page.keys) : keys,
        status,
        lessons: lessons.length > 0 ? teaching : undefined,
        finished: over || paused || question !== undefined,
      }}
    >
      <SurroundingsContext
        value={{ panes, words, urgent: over || urgent !== undefined, backdrop, cover, onShowing: playing.onShowing }}
      >
        {hints.step && !paused && !question && <LinkKeys step={hints.step} />}
        <RoomContext value={panes.board}>
          <board.Board
            scene={{
              state: turn.state,
              over,
              focus: shown && partOf(shown).focus,
              stage: shown?.stage,
              showsMistakes: !shown && showsMistakes(play),
            }}
            turn={turn}
            progress={Math.min(1, elapsed / moveMs)}
            draft={playing.draft}
            setDraft={playing.setDraft}
            play={playText}
            check={check}
            ask={(key, text) => unranking('Asking', [key], () => hints.ask(text))}
            confirm={(text, onYes) => setQuestion({ text, onYes })}
          />
        </RoomContext>
      </SurroundingsContext>
    </PageContext>
  );
}
