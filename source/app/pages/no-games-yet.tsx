import { type ReactNode, useState } from 'react';
import { GAMES } from '../../catalog.ts';
import { chunks, clamp, itemAt, windowStart, wrapIndex } from '../../core/lists.ts';
import { card } from '../../ui/art/card.ts';
import { beside } from '../../ui/art/pixels.ts';
import { anyDirection } from '../../ui/bindings.ts';
import { useArcade, useRoom, useTheme } from '../../ui/context.ts';
import { SMALL_PICTURE } from '../../ui/entry.ts';
import { Lines } from '../../ui/layout.tsx';
import { atFocus, keySpot, onClick, spot } from '../../ui/pointer.ts';
import { Screen } from '../../ui/screen.tsx';
import { loadPreview, ownPicture, PROMISES } from '../menu/previews.ts';

const OFFERED = GAMES.filter(({ dailyAliasOf }) => !dailyAliasOf);
const CARD = { columns: SMALL_PICTURE.columns + 5, rows: SMALL_PICTURE.rows + 2 };
const OTHER_ROWS = 5;

export async function loadOffers(): Promise<void> {
  await Promise.all(OFFERED.map(loadPreview));
}

/** Stands in for a record that is still empty, and offers the games that would fill it. */
export function NoGamesYet({ page }: { page: keyof typeof PROMISES }): ReactNode {
  const [theme, room, { open }] = [useTheme(), useRoom(), useArcade()];
  const [selected, setSelected] = useState(0);
  const across = Math.min(3, Math.floor(room.columns / CARD.columns));
  const down = clamp(Math.floor((room.rows - OTHER_ROWS) / CARD.rows), 1, 3);
  const size = {
    columns: Math.min(48, Math.floor(room.columns / across) - 1),
    rows: Math.min(14, Math.floor((room.rows - OTHER_ROWS) / down)),
  };
  const rowsOfCards = chunks(OFFERED, across);
  const top = windowStart(rowsOfCards.length, down, Math.floor(selected / across));
  const lines = rowsOfCards.slice(top, top + down).flatMap((row) =>
    beside(
      row.map((listing) => {
        const { title, hue } = listing;
        const index = OFFERED.indexOf(listing);
        const look =
          index === selected
            ? { title: atFocus(theme.badge(hue)(`▸ ${title} `)), edge: theme.text(hue) }
            : { title: theme.text(hue)(title) };
        const picture = ownPicture(listing, SMALL_PICTURE, theme);
        return card(theme, picture, { ...size, ...look }).map((line) => spot('game', line, index));
      }),
      1,
    ),
  );
  const play = (index: number): void => open(itemAt(OFFERED, index).name);
  const move = (right: number, below: number): void =>
    setSelected(wrapIndex(selected + right + below * (down > 1 ? across : 1), OFFERED.length));
  const place = `Start with one of ${OFFERED.length} games`;
  return (
    <Screen
      keys={[anyDirection('game', move), { keys: ['enter'], label: 'play', run: () => play(selected) }]}
      pointers={{ game: onClick(({ index }) => play(index)) }}
    >
      <Lines
        alignItems="center"
        lines={[
          theme.bold('No finished game yet.'),
          theme.muted(PROMISES[page]),
          '',
          ...lines,
          down < rowsOfCards.length &&
            `${keySpot('left', theme.accent('‹ '))}${theme.muted(place)}${keySpot('right', theme.accent(' ›'))}`,
        ]}
      />
    </Screen>
  );
}
