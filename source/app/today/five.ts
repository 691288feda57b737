// The day's set as art: its heading, its list and its tiles. Each puzzle is a spot named `puzzle`.
import { windowStart } from '../../core/lists.ts';
import { counted } from '../../core/words.ts';
import { type DailyProgress, leftIn, minutesFor } from '../../play/day.ts';
import { scoreWords } from '../../play/day-card.ts';
import { inMiddle } from '../../ui/art/card.ts';
import { large } from '../../ui/art/lettering.ts';
import { beside } from '../../ui/art/pixels.ts';
import type { Size } from '../../ui/context.ts';
import { SMALL_PICTURE } from '../../ui/entry.ts';
import { apart, centered, padded, widthOf } from '../../ui/measure.ts';
import { atFocus, spot } from '../../ui/pointer.ts';
import type { Paint, Theme } from '../../ui/theme.ts';
import { dayInWords, dayMark, MARKS } from '../calendar.ts';
import { entryOf, ownPicture } from '../menu/previews.ts';

export const TITLE_WIDTH = 14;
export const TILES_WIDTH = 5 * SMALL_PICTURE.columns + 4;
const LEVEL_WIDTH = 7;
const ROOMY_LIST = 40;
const SHADES = { new: '░', playing: '▒', won: '█', lost: '█' };

/** How it went, or else how long it should take. */
export function stateWords(daily: DailyProgress, about: string): string {
  const { status, minutes } = daily;
  if (status === 'new') return `  ${about}${minutes} min`;
  return `${MARKS[status][0]} ${status === 'playing' ? 'begun' : scoreWords(daily)}`;
}

export function inkOf({ status }: DailyProgress, theme: Theme): Paint {
  return theme.text(MARKS[status][1]);
}

function progressBar(set: readonly DailyProgress[], width: number, theme: Theme): string {
  const length = Math.floor((width + 1) / set.length) - 1;
  return set.map((daily) => inkOf(daily, theme)(SHADES[daily.status].repeat(length))).join(' ');
}

function progressWords(set: readonly DailyProgress[], theme: Theme): string {
  const left = leftIn(set);
  const done = theme.bold(`${set.length - left.length} of ${set.length} done`);
  if (left.length === 0) return `${done} ${theme.muted('·')} ${theme.text('gold')('c shows your card')}`;
  const ending = left.length < set.length ? 'to go' : 'in all';
  return `${done} ${theme.muted(`· about ${minutesFor(left)} min ${ending}`)}`;
}

/** The date, the progress through the five, and the streak. */
export function heading(
  date: string,
  set: readonly DailyProgress[],
  streak: number,
  size: Size,
  theme: Theme,
): string[] {
  const [day, hue] = [theme.strong(dayInWords(date)), streak > 0 ? 'orange' : 'gray'] as const;
  const progress = progressWords(set, theme);
  if (size.rows < 3) {
    const running = theme.text(hue)(`${counted(streak, 'day')} running`);
    return [apart(day, running, size.columns), apart(progress, progressBar(set, 19, theme), size.columns)];
  }
  const words = [streak === 1 ? 'day' : 'days', 'running', ''].map((word) => theme.bold(word.padEnd(7)));
  const figure = beside([large(theme, String(streak), hue), words], 2);
  const barWidth = Math.min(size.columns - widthOf(figure[0] ?? '') - 6, Math.max(39, size.columns >> 1));
  return [day, progressBar(set, barWidth, theme), progress].map((line, row) =>
    apart(line, figure[row] ?? '', size.columns),
  );
}

/** The five, and under them whatever else was played that day. What does not fit scrolls. */
export function list(
  set: readonly DailyProgress[],
  others: readonly DailyProgress[],
  selected: number,
  { columns, rows }: Size,
  theme: Theme,
): string[] {
  const isRoomy = columns >= ROOMY_LIST;
  const line = (daily: DailyProgress, index: number): string => {
    const { title, hue } = daily.listing;
    const key = isRoomy ? `${index < set.length ? index + 1 : ' '} ` : '';
    const [name, level] = [padded(title, TITLE_WIDTH), daily.level.padEnd(LEVEL_WIDTH)];
    const item =
      index === selected
        ? atFocus(theme.badge(hue)(`▸ ${key}${name}${level}`))
        : `  ${theme.muted(key)}${theme.text(hue)(name)}${theme.muted(level)}`;
    const state = inkOf(daily, theme)(stateWords(daily, isRoomy ? 'about ' : '~'));
    return spot('puzzle', padded(`${item} ${state}`, columns), index);
  };
  const isSpread = rows >= 2 * set.length + (others.length > 0 ? others.length + 1 : 0);
  const five = set.flatMap((daily, index) => [line(daily, index), ...(isSpread ? [''] : [])]);
  if (others.length === 0) return five;
  const shown = Math.min(others.length, rows - five.length - 1);
  const first = windowStart(others.length, shown, selected - set.length);
  const count = shown < others.length ? ` (${first + 1}-${first + shown} of ${others.length})` : '';
  const rest = others.slice(first, first + shown).map((daily, index) => line(daily, set.length + first + index));
  return [...five, theme.muted(`  Also played${count}`), ...rest];
}

/** The five side by side, each with its kind's picture. */
export function tiles(set: readonly DailyProgress[], selected: number | undefined, theme: Theme): string[] {
  const { columns } = SMALL_PICTURE;
  const blocks = set.map((daily, index) => {
    const { title, hue } = daily.listing;
    const label = apart(`${index === selected ? '▸' : ' '} ${index + 1} ${title}`, `${daily.level} `, columns);
    const picture = entryOf(daily.listing) ? ownPicture(daily.listing, SMALL_PICTURE, theme) : [];
    const band = (text: string): string => theme.tint(hue, 'soft')(text);
    return [
      index === selected ? atFocus(theme.badge(hue)(label)) : band(theme.bold(theme.text(hue)(label))),
      ...inMiddle(picture, { columns, rows: SMALL_PICTURE.rows + 2 }),
      band(centered(inkOf(daily, theme)(stateWords(daily, 'about ')), columns)),
    ].map((line) => spot('puzzle', line, index));
  });
  return beside(blocks, 1);
}

export function legend(theme: Theme): string {
  const names = { clear: 'all five', won: 'won', late: 'won late', playing: 'begun', lost: 'lost' } as const;
  return Object.entries(names)
    .map(([state, name]) => {
      const [mark, hue] = dayMark(state as keyof typeof names, theme);
      return `${theme.text(hue)(mark)} ${theme.muted(name)}`;
    })
    .join('  ');
}
