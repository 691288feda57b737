import { type ReactNode, useMemo } from 'react';
import { MENU } from '../../catalog.ts';
import { listed } from '../../core/words.ts';
import { card, inMiddle, insideOf, stacked } from '../../ui/art/card.ts';
import { beside } from '../../ui/art/pixels.ts';
import { useTheme } from '../../ui/context.ts';
import { SMALL_PICTURE } from '../../ui/entry.ts';
import { padded, wrapped } from '../../ui/measure.ts';
import { Picture } from '../../ui/picture.tsx';
import { spot } from '../../ui/pointer.ts';
import { type PreviewProps, usePicture } from './previews.ts';

const WORDS = { narrowest: 16, widest: 22 };
const WORD_ROWS = 3;
const LARGEST_PICTURE = { columns: 36, rows: 11 };

/** An entry's picture in a border, with its blurb at the side or, in a narrow card, above. */
export function PreviewCard(props: PreviewProps): ReactNode {
  const { listing, note, size } = props;
  const base = useTheme();
  const inside = insideOf(size);
  const width = Math.min(WORDS.widest, inside.columns - SMALL_PICTURE.columns - 2);
  const isWide = width >= WORDS.narrowest;
  const space = isWide
    ? { ...inside, columns: inside.columns - width - 2 }
    : { ...inside, rows: inside.rows - WORD_ROWS };
  const [columns, rows] = [
    Math.min(space.columns, LARGEST_PICTURE.columns),
    Math.min(space.rows, LARGEST_PICTURE.rows),
  ];
  const picture = usePicture(
    props,
    useMemo(() => ({ columns, rows }), [columns, rows]),
    base,
  );

  const { title, blurb, aliases, hue } = listing;
  const paint = base.text(hue);
  const others = aliases.length > 0 ? ['', ...wrapped(`Also ${listed(aliases, 'or')}.`, width).map(base.muted)] : [];
  const words = isWide ? [...wrapped(blurb, width), ...others].map((line) => padded(line, width)) : [];
  const lines = isWide
    ? beside([inMiddle(words, { ...space, columns: width }), inMiddle(picture, space)], 2)
    : stacked([wrapped(blurb, inside.columns, WORD_ROWS), inMiddle(picture, space)], inside.columns);
  const drawn = card(base, lines, { ...size, title: base.bold(paint(title)), note: note && paint(note), edge: paint });
  return <Picture lines={drawn.map((line) => spot('entry', line, MENU.indexOf(listing)))} />;
}
