// The Train page's two tables: the puzzles, and the techniques of one.

import { clockTime } from '../../core/dates.ts';
import { techniqueTitle } from '../../core/grade.ts';
import { sum } from '../../core/lists.ts';
import type { Skill } from '../../core/training.ts';
import { counted, sentences } from '../../core/words.ts';
import { type Course, dueAmong } from '../../play/train/courses.ts';
import {
  findsIn,
  progressOf,
  STRONGEST,
  strengthOf,
  type TechniqueProgress,
  usualSeconds,
} from '../../play/train/progress.ts';
import { meter } from '../../ui/art/charts.ts';
import { apart, padded } from '../../ui/measure.ts';
import type { Paint, Theme } from '../../ui/theme.ts';
import { dueWords, outcomeMark, pips } from './words.ts';

export interface Ledger {
  all: readonly TechniqueProgress[];
  today: string;
  theme: Theme;
}

const TITLE_COLUMNS = 14;
const LATEST_SHOWN = 10;
const plain: Paint = (text) => text;

/** A highlighted row brings no colors of its own. */
export function courseRow(course: Course, width: number, isPlain: boolean, { all, today, theme }: Ledger): string {
  const { listing, trainer } = course;
  const ranks = trainer.techniques.map(({ name }) =>
    Math.max(0, strengthOf(progressOf(all, listing.name, name)).rank - 1),
  );
  const due = dueAmong([course], all, today).length;
  const bar = width - TITLE_COLUMNS - 4;
  const share = sum(ranks) / ((STRONGEST - 1) * ranks.length);
  const inks = isPlain ? { ...theme, muted: plain } : theme;
  return (
    padded(listing.title, TITLE_COLUMNS) +
    (bar >= 4 ? meter(inks, share, bar, isPlain ? plain : theme.text(listing.hue)) : ' '.repeat(bar)) +
    (isPlain ? plain : theme.text('gold'))(`${due || ''} `.padStart(4))
  );
}

/** The figures that a width has room for, with their headings. */
function columnsIn(width: number): { heading: string; columns: number }[] {
  return [
    { heading: 'level', columns: 7, from: 56 },
    { heading: 'known', columns: 6, from: 0 },
    { heading: 'found', columns: 8, from: 44 },
    { heading: 'time', columns: 6, from: 44 },
    { heading: 'next', columns: 9, from: 0 },
  ].filter(({ from }) => width >= from);
}

export function techniqueHeadings(width: number): string {
  const headings = columnsIn(width).map(({ heading, columns }) => heading.padStart(columns));
  return apart('technique', `${headings.join('')} `, width);
}

export function techniqueRow(game: string, skill: Skill, width: number, isPlain: boolean, ledger: Ledger): string {
  const { all, today, theme } = ledger;
  const progress = progressOf(all, game, skill.name);
  const [seconds, next] = [usualSeconds(progress), dueWords(progress?.due, today)];
  const [muted, good, gold] = isPlain ? [plain, plain, plain] : [theme.muted, theme.good, theme.text('gold')];
  const cells: Record<string, (columns: number) => string> = {
    level: (columns) => muted(skill.level.padStart(columns)),
    known: (columns) => ' '.repeat(columns - STRONGEST) + pips(strengthOf(progress).rank, good, muted),
    found: (columns) =>
      (progress?.drills.length ? `${findsIn(progress).length}/${progress.drills.length}` : '').padStart(columns),
    time: (columns) => (seconds === undefined ? '' : clockTime(Math.round(seconds))).padStart(columns),
    next: (columns) => (next === 'due' ? gold : muted)(next.padStart(columns)),
  };
  const figures = columnsIn(width).map(({ heading, columns }) => cells[heading]?.(columns));
  return apart(techniqueTitle(skill.name), `${figures.join('')} `, width);
}

/** How a technique stands, in one line. */
export function standingLine(game: string, { name, level }: Skill, { all, theme }: Ledger): string {
  const progress = progressOf(all, game, name);
  const latest = progress?.drills.slice(-LATEST_SHOWN) ?? [];
  const troubles = (progress?.attempts.length ?? 0) - (progress?.drills.length ?? 0);
  return sentences(
    theme.strong(techniqueTitle(name)),
    theme.muted(`· ${level} · ${strengthOf(progress).word}`),
    latest.length > 0 && latest.map(({ outcome }) => outcomeMark(outcome, theme)).join(''),
    troubles > 0 && theme.muted(`· stopped you in ${counted(troubles, 'game')}`),
  );
}
