// The keys that all games share.
import { isOver, isUndoHarmless, statusOf, type Turn, undoKind } from '../../core/session.ts';
import { type BoardMove, trialDepth } from '../../core/trials.ts';
import { sentences } from '../../core/words.ts';
import type { Action, Play } from '../../play/plays.ts';
import { canReview } from '../../play/review.ts';
import type { Copies } from '../../play/share.ts';
import { type Binding, type Bindings, reachable } from '../../ui/bindings.ts';
import type { Hinting } from './use-hint.ts';
import { type Choice, choicesOf, type Question } from './words.ts';

export interface TableControls {
  hints: Hinting;
  copying: Binding | undefined;
  /** Writes the puzzle to a PDF, if it is of a kind that can be printed. */
  print: (() => void) | undefined;
  /** Leads on through the day's five. */
  onward: Binding | undefined;
  /** What the player should know before giving up. */
  warning: string | undefined;
  ask(question: Question): void;
  /** Does something that unranks a game, once the player has agreed to that. */
  unranking(what: string, again: readonly string[], onYes: () => void): void;
  rewind(): void;
  send(action: Action): void;
  review(): void;
  replay(): void;
  playOn(from: Turn): void;
  chooseAnother(): void;
  pause(): void;
}

const HINT_KEYS = ['t', 'ctrl+t'];
/** `p` is the pencil in Sudoku and the pin on the lock. */
const PAUSE_KEYS = ['z', 'ctrl+p'];
const PRINT_QUESTION = 'Print this puzzle to a new PDF in the current folder?';
const HINT_LABELS = { none: 'hint', nudge: 'why', reason: 'play it' };

export function questionKeys(question: Question, close: () => void): Binding[] {
  return choicesOf(question).map(({ key, label, run }, index, { length }) => ({
    keys: index === 0 ? [key, 'enter', ...(question.again ?? [])] : index === length - 1 ? ['esc', key] : [key],
    label,
    run() {
      close();
      run();
    },
  }));
}

export function copyQuestion({ position, puzzle, link }: Copies, copy: (text: string) => void): Question {
  const choice = (key: string, label: string, text: string | undefined): Choice[] =>
    text ? [{ key, label, run: () => copy(text) }] : [];
  return {
    text: 'Copy what?',
    again: ['c'],
    choices: [
      ...choice('m', 'with my marks', position),
      ...choice('p', 'the puzzle', puzzle),
      ...choice('l', 'a puzz.link', link),
    ],
  };
}

/** Not Space or Enter, which would go on to make a move if the key repeated. */
export function pausedKeys(resume: () => void, wayOut: readonly Binding[]): Binding[] {
  return [{ keys: PAUSE_KEYS, label: 'resume', run: resume }, ...wayOut];
}

/** The footer has them only during a trial. */
function trialKeys({ session: { rules, turn } }: Play, { send, unranking }: TableControls): Bindings {
  if (!rules.checkpointOf) return [];
  const isTrying = rules.checkpointOf(turn.state) !== undefined;
  const playing = (text: BoardMove) => (): void => send({ type: 'move', text });
  const goingBack =
    (move: BoardMove) =>
    (key: string): void =>
      rules.unranks?.(turn.state, rules.reduce(turn.state, move))
        ? unranking('Covering cells again', [key], playing(move))
        : playing(move)();
  return [
    { keys: ['['], label: 'checkpoint', quiet: true, run: playing('checkpoint') },
    isTrying && { keys: ['r'], label: 'return', vital: true, run: goingBack('return') },
    isTrying && { keys: [']'], label: 'keep', vital: true, run: playing('keep') },
    { keys: ['R'], label: 'restart', quiet: true, run: goingBack('restart') },
  ];
}

function whilePlaying(play: Play, controls: TableControls, another: Binding): Bindings {
  const { hints, warning, ask, unranking, rewind, send, pause } = controls;
  const { session, game } = play;
  const undoes = session.turn.from && undoKind(session);
  const undo = (): void => send({ type: 'undo' });
  const giveUp = (): void =>
    ask({ text: sentences('Give up this game?', warning), onYes: () => send({ type: 'give up' }) });
  const label = HINT_LABELS[hints.shown?.stage ?? 'none'];
  return [
    game.solver.hint && {
      keys: HINT_KEYS,
      label,
      vital: true,
      run: () => unranking('A hint', HINT_KEYS, hints.advance),
    },
    game.solver.advise && {
      keys: ['v'],
      label: 'check for mistakes',
      quiet: true,
      run: () => unranking('A check', ['v'], () => hints.ask('check')),
    },
    session.rules.mistakesIn && {
      keys: ['b'],
      label: 'rewind to a mistake',
      quiet: true,
      run: () => unranking('Rewinding', ['b'], rewind),
    },
    ...trialKeys(play, controls),
    undoes && {
      keys: ['u'],
      label: 'undo',
      vital: trialDepth(session) > 0,
      run: () => (undoes === 'free' || isUndoHarmless(session) ? undo() : unranking('Undo', ['u'], undo)),
    },
    session.undone && { keys: ['y'], label: 'redo', run: () => send({ type: 'redo' }) },
    another,
    { keys: ['q'], label: 'give up', run: giveUp },
    controls.copying,
    { keys: PAUSE_KEYS, label: 'pause', quiet: true, run: pause },
  ];
}

function whenOver(play: Play, { review, playOn, copying, onward, replay }: TableControls, another: Binding): Bindings {
  const { session } = play;
  // The loss stands, so taking the losing move back goes on as practice.
  const beforeLoss = statusOf(session) === 'lost' && !session.gaveUp && undoKind(session) && session.turn.from?.turn;
  return [
    onward,
    canReview(play) && { keys: ['enter'], label: 'review', vital: true, run: review },
    beforeLoss && { keys: ['u'], label: 'undo', run: () => playOn(beforeLoss) },
    copying,
    another,
    !session.setup.daily && { keys: ['r'], label: 'replay', run: replay },
  ];
}

export function tableKeys(play: Play, wayOut: readonly Binding[], controls: TableControls): Binding[] {
  const { hints, print, ask } = controls;
  const { cancel } = hints;
  const another = {
    keys: ['n', 'ctrl+n'],
    label: 'new game',
    run: controls.chooseAnother,
  };
  return reachable([
    ...(isOver(play.session) ? whenOver : whilePlaying)(play, controls, another),
    // It asks first: with Caps Lock on, the pencil's key `p` arrives as `P`.
    print && { keys: ['P'], label: 'print', quiet: true, run: () => ask({ text: PRINT_QUESTION, onYes: print }) },
    ...(cancel ? [{ keys: ['esc'], label: hints.step ? 'close' : 'cancel', run: cancel }] : wayOut),
  ]);
}
