import { type ReactNode, useMemo } from 'react';
import { type Listing, MENU } from '../../catalog.ts';
import { rememberedWeakly } from '../../core/remembered.ts';
import { listed } from '../../core/words.ts';
import { card, inMiddle, insideOf, stacked } from '../../ui/art/card.ts';
import { beside } from '../../ui/art/pixels.ts';
import { type Size, useTheme } from '../../ui/context.ts';
import { SMALL_PICTURE } from '../../ui/entry.ts';
import { padded, wrapped } from '../../ui/measure.ts';
import { Picture } from '../../ui/picture.tsx';
import { spot } from '../../ui/pointer.ts';
import type { Theme } from '../../ui/theme.ts';
import { type PreviewProps, usePicture } from './previews.ts';

const WORDS = { narrowest: 16, widest: 22 };
const WORD_ROWS = 3;
const LARGEST_PICTURE = { columns: 36, rows: 11 };

/** The width of the words at the picture's side, which a narrow card lacks, and the space that is left. */
function partsOf(size: Size): { width?: number; space: Size } {
  const inside = insideOf(size);
  const width = Math.min(WORDS.widest, inside.columns - SMALL_PICTURE.columns - 2);
  return width >= WORDS.narrowest
    ? { width, space: { ...inside, columns: inside.columns - width - 2 } }
    : { space: { ...inside, rows: inside.rows - WORD_ROWS } };
}

function drawnCard({ listing, note, size }: PreviewProps, picture: readonly string[], theme: Theme): string[] {
  const { title, blurb, aliases, hue } = listing;
  const { width, space } = partsOf(size);
  const paint = theme.text(hue);
  const wordsIn = (columns: number): string[] => {
    const others =
      aliases.length > 0 ? ['', ...wrapped(`Also ${listed(aliases, 'or')}.`, columns).map(theme.muted)] : [];
    const words = [...wrapped(blurb, columns), ...others].map((line) => padded(line, columns));
    return inMiddle(words, { ...space, columns });
  };
  const lines = width
    ? beside([wordsIn(width), inMiddle(picture, space)], 2)
    : stacked([wrapped(blurb, space.columns, WORD_ROWS), inMiddle(picture, space)], space.columns);
  const drawn = card(theme, lines, {
    ...size,
    title: theme.bold(paint(title)),
    note: note && paint(note),
    edge: paint,
  });
  return drawn.map((line) => spot('entry', line, MENU.indexOf(listing)));
}

/** A picture belongs to one entry and one theme. */
const cardsOf = rememberedWeakly((_: readonly string[]) => new Map<string, string[]>());

/** An entry's picture in a border, with its blurb at the side or, in a narrow card, above. */
export function PreviewCard(props: PreviewProps): ReactNode {
  const { listing, note, size } = props;
  const theme = useTheme();
  const room = useMemo(() => {
    const { columns, rows } = partsOf(size).space;
    return { columns: Math.min(columns, LARGEST_PICTURE.columns), rows: Math.min(rows, LARGEST_PICTURE.rows) };
  }, [size]);
  const cardOf = (listing: Listing, picture: readonly string[], note?: string): string[] => {
    const [cards, key] = [cardsOf(picture), `${size.columns} ${size.rows} ${note}`];
    const lines = cards.get(key) ?? drawnCard({ ...props, listing, note }, picture, theme);
    cards.set(key, lines);
    return lines;
  };
  return <Picture lines={cardOf(listing, usePicture(props, room, theme, cardOf), note)} />;
}
