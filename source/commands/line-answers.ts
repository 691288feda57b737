// What line mode prints: the same answer as sentences or as one JSON object.
import type { Review } from '../core/game.ts';
import { isOver, statusOf } from '../core/session.ts';
import { finish } from '../core/work.ts';
import { isSeedTrue } from '../play/beginning.ts';
import { setAfter } from '../play/day.ts';
import { cardLines, dayCard } from '../play/day-card.ts';
import type { Play } from '../play/plays.ts';
import { reviewOf } from '../play/review.ts';
import { dailyCommand, shareOf } from '../play/share.ts';
import { standingOf } from '../play/stats.ts';
import { print } from './output.ts';

export interface Reply {
  message: string;
  /** Further JSON keys. */
  keys?: object;
}

/** A longer review reads out only the moves that have something to say. */
const LONGEST_FULL_REVIEW = 25;
const BRIEF_NOTE = 30;

function reviewLines({ moves, summary }: Review): string[] {
  const told = moves.filter(({ grade, luck, note }) => {
    return (
      moves.length <= LONGEST_FULL_REVIEW || grade === 'mistake' || grade === 'leap' || luck || note.length > BRIEF_NOTE
    );
  });
  const lines = told.map(
    ({ turn, player, move, grade, luck, note }) =>
      `Move ${turn}, ${player ? `Player ${player}, ` : ''}${move}: ${luck ? `${grade}, ${luck}` : grade}. ${note}`,
  );
  return ['Review:', ...lines, summary];
}

/** Where one of the day's five leads: to the next, or to the card. */
function onwardLines({ archive, result }: Play): string[] {
  const progress = archive && result && setAfter(archive, result);
  if (!progress) return [];
  const { set, left } = progress;
  const [next] = left;
  if (next) return [`${set.length - left.length} of ${set.length} done. The next: ${dailyCommand(next)}`];
  const card = dayCard(archive, String(result.daily?.date));
  return ['That is all five! Your card:', ...cardLines(card, archive.settings().ascii)];
}

export function say(play: Play, json: boolean, { message, keys }: Reply): Promise<void> {
  const { session, archive, result } = play;
  const { rules, setup, turn } = session;
  const over = isOver(session);
  const review = over ? finish(reviewOf(play))?.review : undefined;
  const share = over ? shareOf(play, finish(isSeedTrue(play))) : undefined;
  if (json) {
    const { seed, level } = setup;
    const reviewed = review && { ...review, moves: review.moves.map(({ focus: _, ...move }) => move) };
    const ending = over && { hints: session.hints, review: reviewed, share };
    return print(
      JSON.stringify({
        status: statusOf(session),
        message,
        seed,
        level,
        ...rules.facts(turn.state, over),
        ...keys,
        ...ending,
      }),
    );
  }
  const standing = archive && result && finish(standingOf(archive, play.game, result));
  const sharing = share ? [share[0], `To deal it again: ${share.at(-1)}`] : [];
  return print(
    [message, ...(review ? reviewLines(review) : []), standing, ...sharing, ...onwardLines(play)]
      .filter(Boolean)
      .join('\n'),
  );
}
