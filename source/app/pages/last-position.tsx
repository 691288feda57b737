import { type ReactNode, useMemo } from 'react';
import { listingNamed } from '../../catalog.ts';
import type { Result } from '../../core/records.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Work } from '../../core/work.ts';
import type { Playable } from '../../play/playable.ts';
import { reopen } from '../../play/resume.ts';
import type { Archive } from '../../store/archive.ts';
import { card, insideOf } from '../../ui/art/card.ts';
import { type Size, useTheme } from '../../ui/context.ts';
import { Picture } from '../../ui/picture.tsx';
import { keySpot } from '../../ui/pointer.ts';
import { usePosition } from '../sample.ts';

/** How a finished game ended, on its own board. A click on it opens the review. */
export function LastPosition({ archive, result, size }: { archive: Archive; result: Result; size: Size }): ReactNode {
  const base = useTheme();
  const listing = listingNamed(result.game);
  const theme = useMemo(() => base.withHue(listing?.hue ?? 'gray'), [base, listing]);
  function* find(game: Playable): Work<unknown> {
    const play = yield* reopen(archive, game, result);
    if (!play) throw new Refusal('The moves of this game were not kept.');
    return play.session.turn.state;
  }
  const board = usePosition({ listing, key: `${result.game} ${result.id}`, over: true, find }, insideOf(size), theme);
  const title = theme.strong(`${listing?.title ?? result.game}, as it ended`);
  const note = result.daily ? `the daily of ${result.daily.date}` : `seed ${result.seed}`;
  return (
    <Picture
      lines={card(theme, board, { ...size, title, note, edge: theme.accent }).map((line) => keySpot('enter', line))}
    />
  );
}
