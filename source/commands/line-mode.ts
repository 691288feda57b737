import { type Listing, listingNamed } from '../catalog.ts';
import type { Values } from '../core/command.ts';
import { localDate } from '../core/dates.ts';
import type { Hint } from '../core/game.ts';
import { gradeWords } from '../core/grade.ts';
import { LONGEST_REVIEW, stepsTo, withRecentHistory } from '../core/history.ts';
import { readName } from '../core/records.ts';
import { attempt } from '../core/refusal.ts';
import { rewindWords } from '../core/rewind.ts';
import { isOver, type Session, undoKind } from '../core/session.ts';
import { readSetup, variantOf } from '../core/setup.ts';
import { greeting, listed, sentences } from '../core/words.ts';
import { finish } from '../core/work.ts';
import { Clock } from '../play/clock.ts';
import { isRanked } from '../play/outcome.ts';
import { loadPlayable } from '../play/playable.ts';
import { type Action, act, OVERTAKEN, type Play, pause, requireHints, showsMistakes } from '../play/plays.ts';
import { requestedSetup } from '../play/requests.ts';
import { openSetup, resumeLatest } from '../play/resume.ts';
import { copiesOf } from '../play/share.ts';
import type { GameEntry } from '../ui/entry.ts';
import type { Console } from './answers.ts';
import { type Reply, say } from './line-answers.ts';

/** How many of a resumed game's moves are read back. */
const RECAP = 12;
const MOST_LINKS_UNASKED = 20;
const ACTION_WORDS = ['hint', 'undo', 'redo', 'rewind', 'give up'] as const;
const COPY = /^copy(?:\s+(position|puzzle|link))?$/;

function positionOf({ rules, turn, gaveUp }: Session): string {
  return gaveUp
    ? sentences('You gave up.', rules.answerCaption?.(turn.state), rules.answer?.(turn.state))
    : rules.describe(turn.state);
}

/** A position is told by its last move, which must not be taken for the one that was undone. */
function undoWords({ turn }: Session): string {
  return `Move undone. ${turn.number > 0 ? 'Before it:' : 'Back at the start.'}`;
}

function wordsHelp({ game, session }: Play): string {
  const words = [
    ...(game.solver.hint ? ['hint'] : []),
    ...(undoKind(session) ? ['undo', 'redo'] : []),
    ...(session.rules.writtenOut ? ['copy', 'copy puzzle', 'copy link'] : []),
    'give up',
    'help',
    'quit',
  ];
  return `${session.rules.moveHelp(session.turn.state)} You can also type ${listed(words, 'or')}.`;
}

function openingOf(play: Play, name: string, json: boolean): Reply {
  const { session, resumed, game } = play;
  const { rules, setup, turn } = session;
  const playing = !isOver(session);
  const board = json || !playing ? undefined : rules.ask?.('show', turn.state);
  const opening = sentences(
    `${game.title}, ${variantOf(rules, setup)}${setup.puzzle ? '' : `, seed ${setup.seed}`}.`,
    setup.puzzle && gradeWords(setup),
    rules.greets && greeting(name),
    resumed && (playing ? 'Resuming your game.' : 'You have played this one.'),
    ...(rules.ask ? [] : stepsTo(turn, RECAP).map(({ before }) => rules.describe(before))),
    positionOf(session),
    playing && wordsHelp(play),
  );
  return {
    message: board ? `${opening}\n${board}` : opening,
    keys: { ...rules.terms?.(turn.state), hardest: setup.hardest },
  };
}

/** Links are numbered, a line each. A great many are read out only to somebody who asks twice. */
function reasonAloud({ reason, legend, links }: Hint, isFirst: boolean): string {
  if (!links) return sentences(reason, legend);
  if (isFirst && links.length > MOST_LINKS_UNASKED)
    return sentences(links[0]?.reason, links[0]?.legend, `Ask again for all ${links.length} links.`);
  return links.map((link, index) => `\n${index + 1}. ${sentences(link.reason, link.legend)}`).join('');
}

function hintReply(hint: Hint, isFirst: boolean): Reply {
  const { move, reason, nudge, spoils, saysMove, technique, cells, links } = hint;
  const told = saysMove ? `${reason} Type ${move}.` : `${move}. ${reasonAloud(hint, isFirst)}`.replace(' \n', '\n');
  // The move is there for a program either way; a person first gets the chance to find it.
  const message = spoils && nudge && isFirst ? `Hint: ${nudge} Ask again for the move.` : `Hint: ${told}`;
  const linked = links?.map((link) => ({ reason: link.reason, cells: link.cells }));
  return { message, keys: { hint: move, technique, cells, reason: technique && reason, links: linked } };
}

/** Nothing, for a line that asks for no copy. */
async function copyReply(play: Play, line: string): Promise<Reply | undefined> {
  const [asked, what = 'position'] = COPY.exec(line.trim().toLowerCase()) ?? [];
  const copies = asked && (await copiesOf(play));
  if (!copies) return undefined;
  const copy = what === 'link' ? copies.link : (what === 'position' && copies.position) || copies.puzzle;
  if (copy) return { message: copy, keys: { copy } };
  const error = 'This puzzle has no puzz.link address. Type copy puzzle for its text.';
  return { message: error, keys: { error, errorCode: 'unavailable' } };
}

function answer(play: Play, line: string, about: readonly string[], seconds: number): [Play, Reply] {
  const { session } = play;
  const word = line.trim().toLowerCase().replace(/\s+/g, ' ');
  const inForce = (): readonly string[] => session.rules.about?.(session.turn.state) ?? about;
  if (word === 'help') return [play, { message: sentences(...inForce(), wordsHelp(play), positionOf(session)) }];
  const told = session.rules.ask?.(line, session.turn.state);
  if (told !== undefined) return [play, { message: told }];

  const hint = word === 'hint' ? finish(requireHints(play)(session.turn.state)) : undefined;
  const advising = play.game.solver.advise?.(word, session.turn.state);
  const advice = advising && finish(advising);
  const type = advice ? 'question' : ACTION_WORDS.find((each) => each === word);
  const action: Action = type ? { type } : { type: 'move', text: line };
  const next = act(play, action, seconds);
  if (next.overtaken)
    return [
      next,
      { message: sentences(OVERTAKEN, positionOf(next.session)), keys: { error: OVERTAKEN, errorCode: 'unavailable' } },
    ];
  const lead = type === 'undo' ? undoWords(next.session) : type === 'rewind' && rewindWords(session, next.session);
  const reply: Reply = hint
    ? hintReply(hint, !session.hinted)
    : {
        message:
          advice?.message ?? sentences(lead, (type !== 'rewind' || next.session.turn.from) && positionOf(next.session)),
        keys: advice?.keys,
      };
  const unranked = isRanked(play) && next.session.assisted && 'This game is now unranked.';
  const wrong = !hint && !advice && showsMistakes(next) && session.rules.mistakeWords?.(next.session.turn.state);
  return [next, { ...reply, message: sentences(reply.message, wrong, unranked) }];
}

/** A line for a line, until the game ends or the input does. It gives the game as it then stands. */
export async function converse(first: Play, entry: GameEntry, name: string, console: Console): Promise<Play> {
  const { input, json, atTerminal } = console;
  const { archive } = first;
  let play = first;
  // Piped play is not timed, so the same input always prints the same.
  const clock = new Clock(play.seconds);
  if (atTerminal) clock.start();
  await say(play, json, openingOf(play, name, json));

  for (let lines = 1; !isOver(play.session); lines++) {
    const line = await input.line();
    if (line === undefined || line.trim().toLowerCase() === 'quit') {
      pause(play, clock.seconds(), play.draft);
      if (line !== undefined) await say(play, json, { message: 'Goodbye.' });
      break;
    }
    if (line.trim() === '') continue;
    const copy = await copyReply(play, line);
    if (copy) {
      await say(play, json, copy);
      continue;
    }
    const { value, error, code } = attempt(() =>
      answer(play, line, entry.aboutInLines ?? entry.about, clock.seconds()),
    );
    const [next, reply] = value ?? [play, { message: error, keys: { error, errorCode: code } }];
    play =
      !archive && lines % LONGEST_REVIEW === 0 && next.session.turn.number > LONGEST_REVIEW
        ? { ...next, session: withRecentHistory(next.session) }
        : next;
    await say(play, json, reply);
  }
  clock.stop();
  return play;
}

export async function playLines(gameName: string, values: Values, console: Console): Promise<void> {
  const listing = listingNamed(gameName) as Listing;
  const entry = (await listing.load()) as GameEntry;
  const game = await loadPlayable(listing, entry);
  const archive = console.atTerminal ? await console.archive() : undefined;
  const name = readName(values.name ?? archive?.settings().name ?? '');
  const setup = requestedSetup(game, values, localDate(new Date()));
  const unfinished = archive && !setup ? finish(resumeLatest(archive, game)) : undefined;
  const first = unfinished ?? finish(openSetup(archive, game, setup ?? readSetup(game.rules, {})));
  const last = await converse(first, entry, name, console);
  if (last.result && entry.trainer && !isOver(first.session))
    finish((await import('../play/train/schedule.ts')).recordTroubles(last, await entry.trainer()));
}
