import { type ReactNode, useMemo } from 'react';
import { type Listing, MENU } from '../../catalog.ts';
import type { Rules } from '../../core/game.ts';
import type { Result } from '../../core/records.ts';
import { sentences } from '../../core/words.ts';
import { statsOf } from '../../play/stats.ts';
import { card, inMiddle, insideOf } from '../../ui/art/card.ts';
import { beside } from '../../ui/art/pixels.ts';
import { useTheme } from '../../ui/context.ts';
import { centered, clipped, widthOf, wrapped } from '../../ui/measure.ts';
import { Picture } from '../../ui/picture.tsx';
import { spot } from '../../ui/pointer.ts';
import type { Theme } from '../../ui/theme.ts';
import { figuresOf } from '../record.ts';
import { useSample } from '../sample.ts';
import { useRecord } from '../use-record.ts';
import { emptyRecord } from './empty-record.ts';
import { entryOf, type PreviewProps, usePicture } from './previews.ts';

const WORD_ROWS = 3;
const WIDEST_VARIANT = 22;
const HEADING_COLUMNS = 14;

/** The levels that the player has played most, side by side. */
function recordLines(
  listing: Listing,
  rules: Rules,
  results: readonly Result[],
  today: string,
  columns: number,
  theme: Theme,
): string[] {
  const levels = Object.entries(statsOf({ ...listing, rules }, results, today).levels).map(([variant, tally]) => {
    const [first = '', second = ''] = figuresOf(rules, tally, theme);
    return { played: tally.played, lines: [theme.strong(clipped(variant, WIDEST_VARIANT)), first, second] };
  });
  if (levels.length === 0) return [];
  const width = Math.max(...levels.flatMap(({ lines }) => lines.map(widthOf))) + 2;
  const most = levels
    .toSorted((a, b) => b.played - a.played)
    .slice(0, Math.floor((columns - HEADING_COLUMNS) / (width + 1)));
  const blocks = levels
    .filter((level) => most.includes(level))
    .map(({ lines }) => lines.map((line) => centered(line, width)));
  const more = levels.length > most.length ? theme.muted(`${most.length} of ${levels.length} levels`) : '';
  return beside([['', theme.bold('Your record'), more].map((line) => centered(line, HEADING_COLUMNS)), ...blocks], 1);
}

/** The menu's preview in a large window: a real board, above the player's record or else the rules. */
export function Showcase(props: PreviewProps): ReactNode {
  const { listing, archive, note, size } = props;
  const base = useTheme();
  const theme = useMemo(() => base.withHue(listing.hue), [base, listing]);
  const space = useMemo(() => ({ ...insideOf(size), rows: insideOf(size).rows - WORD_ROWS - 2 }), [size]);
  const { rules, about = [] } = entryOf(listing) ?? {};
  const isDealt = rules !== undefined;
  const sample = useSample(isDealt ? listing : undefined, {}, space, theme);
  const picture = usePicture(props, space, base);
  const results = useRecord(archive);
  const record = useMemo(
    () => (rules && results ? recordLines(listing, rules, results, archive.today(), space.columns, theme) : []),
    [listing, rules, results, archive, space, theme],
  );
  const paragraph = wrapped(about[0] ?? '', Math.min(space.columns, 90));
  const words = record.length > 0 ? record : paragraph.length <= WORD_ROWS ? paragraph.map(theme.muted) : [];
  const empty = results?.length === 0 ? emptyRecord(listing.name, space, theme) : undefined;
  const lines = [
    '',
    ...inMiddle(isDealt ? sample : (empty ?? picture), space),
    '',
    ...inMiddle(words, { ...space, rows: WORD_ROWS }),
  ];
  const isSample = listing.group !== 'You';
  const whole = `${theme.strong(listing.title)} ${theme.muted('·')} ${listing.blurb}`;
  const title = widthOf(whole) <= size.columns - 6 ? whole : theme.strong(listing.blurb);
  return (
    <Picture
      lines={card(theme, lines, {
        ...size,
        title,
        note: sentences(isSample && 'The picture is a sample.', note && theme.accent(note)),
        edge: theme.accent,
      }).map((line) => spot('entry', line, MENU.indexOf(listing)))}
    />
  );
}
