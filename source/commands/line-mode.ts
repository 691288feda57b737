import type { NamedGame, Values } from '../core/command.ts';
import type { Review } from '../core/game.ts';
import { readName } from '../core/records.ts';
import { attempt } from '../core/refusal.ts';
import { type Action, canUndo, reviewOf, type Session, statusOf, stepsTo } from '../core/session.ts';
import { greeting, listed, sentences } from '../core/words.ts';
import type { Archive } from '../store/archive.ts';
import { act, begin, type Play, waiting } from '../store/plays.ts';
import type { GameEntry } from '../ui/entry.ts';
import type { Input } from './input.ts';
import { print } from './output.ts';

export interface LineMode {
  archive: Archive;
  input: Input;
  json: boolean;
  /** Only a person at a terminal has progress to resume and keep. */
  keeps: boolean;
}

/** How many of a resumed game's moves are read back. */
const RECAP = 12;

function positionOf({ game, turn }: Session): string {
  return game.describe(turn.state);
}

function wordsHelp(session: Session): string {
  const words = [...(session.game.hint ? ['hint'] : []), ...(canUndo(session) ? ['undo', 'redo'] : []), 'help', 'quit'];
  return `${session.game.moveHelp} You can also type ${listed(words, 'or')}.`;
}

function openingOf({ session, resumedFrom }: Play, { title }: NamedGame, name: string): string {
  const { game, setup, turn } = session;
  const playing = statusOf(session) === 'playing';
  return sentences(
    `${title}, ${setup.level}, seed ${setup.seed}.`,
    game.greets && greeting(name),
    resumedFrom && (playing ? 'Resuming your game.' : 'You have played this one.'),
    ...stepsTo(turn, RECAP).map(({ before }) => game.describe(before)),
    positionOf(session),
    playing && wordsHelp(session),
  );
}

function reviewLines({ moves, summary }: Review): string[] {
  const lines = moves.map(
    ({ move, grade, luck, note }, index) =>
      `Move ${index + 1}, ${move}: ${luck ? `${grade}, ${luck}` : grade}. ${note}`,
  );
  return ['Review:', ...lines, summary];
}

function say({ session, standing }: Play, json: boolean, message: string, extra?: object): Promise<void> {
  const { game, setup, turn } = session;
  const status = statusOf(session);
  const review = status === 'playing' ? undefined : reviewOf(session);
  const share = status === 'playing' ? undefined : game.share?.(turn.state, setup.seed);
  if (json) {
    const { seed, level } = setup;
    return print(JSON.stringify({ status, message, seed, level, ...game.facts(turn.state), ...extra, review, share }));
  }
  return print([message, ...(review ? reviewLines(review) : []), standing, share?.[0]].filter(Boolean).join('\n'));
}

function actionFor(word: string, text: string): Action {
  return word === 'hint' || word === 'undo' || word === 'redo' ? { type: word } : { type: 'move', text };
}

/** Plays one game, a line for a line, until it ends or the input does. */
export async function playLines(
  entry: GameEntry,
  values: Values,
  { archive, input, json, keeps }: LineMode,
): Promise<void> {
  const name = readName(values.name ?? ((keeps && archive.settings().name) || ''));
  let play = keeps
    ? (waiting(archive, entry, values) ?? begin(archive, entry, values))
    : { ...begin(archive, entry, values), kept: false };
  await say(play, json, openingOf(play, entry, name));

  while (statusOf(play.session) === 'playing') {
    const line = await input.line();
    if (line === undefined) return;
    const word = line.trim().toLowerCase();
    if (word === '') continue;
    if (word === 'quit') return say(play, json, 'Goodbye.');
    if (word === 'help') {
      await say(play, json, sentences(...entry.rules, wordsHelp(play.session), positionOf(play.session)));
      continue;
    }
    const { value, error } = attempt(() => act(archive, play, actionFor(word, line)));
    play = value ?? play;
    const { hint } = play.session;
    if (error) await say(play, json, error, { error });
    else if (hint) await say(play, json, `Hint: ${hint.move}. ${hint.reason}`, { hint: hint.move });
    else await say(play, json, sentences(word === 'undo' && 'Move undone.', positionOf(play.session)));
  }
}
