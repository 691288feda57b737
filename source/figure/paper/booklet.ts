// Sets puzzles on pages: each kind under its rules, and the solutions at the back.
import type { Figure } from '../figure.ts';
import { type Area, MOST_AT_ONCE, type Placing, puzzlePage, solutionRow } from './layout.ts';
import { lettered, type Measure, shortened, wrapped } from './lettering.ts';
import { extentOf, paint } from './paint.ts';
import { DARK, type Font, line, MIDDLE, type Shape } from './shapes.ts';

export const PAPERS = { a4: { width: 595.28, height: 841.89 }, letter: { width: 612, height: 792 } } as const;
export type Paper = keyof typeof PAPERS;

export interface Printed {
  blank: Figure;
  solved?: Figure;
  /** Its level, and its seed or its place in a file. */
  caption: string;
  /** From a file, so it may be any text. */
  title?: string;
}

/** The puzzles of one kind. */
export interface Chapter {
  title: string;
  rules: string;
  /** For the foot of its pages. */
  footnote: string;
  puzzles: readonly Printed[];
}

export interface Page {
  /** What starts here, for a reader's list of contents. */
  bookmarks: string[];
  footnote: string;
  /** Figures are painted only when their page is drawn, so a long booklet takes little memory. */
  parts: (() => readonly Shape[])[];
}

const MARGIN = 42;
const FOOT = 20;
const TITLE: Font = { size: 24, isBold: true };
const HEADING: Font = { size: 12, isBold: true };
const RULES: Font = { size: 10.5 };
const NUMBER: Font = { size: 12, isBold: true };
const NAME: Font = { size: 9.5, isBold: true };
const SMALL: Font = { size: 8.5 };
const [RULES_LEADING, CAPTION_LEADING] = [14.5, 11];
/** Between a caption's baseline and its figure. */
const CAPTION_DROP = 8;
const SOLUTION_HEADING = 22;
const SOLUTION_CAPTION = 16;
const SOLUTION_GAP = 14;

function below(area: Area, height: number): Area {
  return { ...area, y: area.y + height, height: area.height - height };
}

function masthead(title: string, { x, y, width }: Area, font: Font): { shapes: Shape[]; height: number } {
  const rule = y + font.size + 4;
  const shapes = [
    { ...font, text: title, x, y: y + 0.8 * font.size },
    { path: line(x, rule, x + width, rule), stroke: { width: font.size / 16 } },
  ];
  return { shapes, height: font.size + 18 };
}

function opening({ title, rules }: Chapter, area: Area, measure: Measure): { shapes: Shape[]; height: number } {
  const { shapes, height } = masthead(title, area, TITLE);
  const lines = wrapped(lettered(rules) ?? '', area.width, RULES, measure);
  const [right, baseline] = [area.x + area.width, area.y + 0.8 * TITLE.size];
  return {
    shapes: [
      ...shapes,
      { ...SMALL, text: 'Name', x: right - 165, y: baseline, gray: DARK, anchor: 'end' },
      { path: line(right - 160, baseline, right, baseline), stroke: { width: 0.4, gray: MIDDLE } },
      ...lines.map((text, index) => ({ ...RULES, text, x: area.x, y: area.y + height + 3 + index * RULES_LEADING })),
    ],
    height: height + lines.length * RULES_LEADING + 8,
  };
}

/** The lines beside a puzzle's number. A seed is never cut short. */
function captionLines(
  { title, caption, blank }: Printed,
  width: number,
  measure: Measure,
): (Font & { text: string })[] {
  const name = title && lettered(title);
  const terms = blank.holds === 'digits' ? `Digits 1–${blank.columns}` : blank.terms;
  const both = terms ? `${terms} · ${caption}` : caption;
  const facts = terms && measure(both, SMALL) > width ? [terms, caption] : [both];
  return [
    ...(name ? [{ ...NAME, text: shortened(name, width, NAME, measure) }] : []),
    ...facts.flatMap((fact) => wrapped(fact, width, SMALL, measure)).map((text) => ({ ...SMALL, text })),
  ];
}

function* chapterPages(chapter: Chapter, firstNumber: number, whole: Area, measure: Measure): Generator<Page> {
  const { title, footnote, puzzles } = chapter;
  const indentAt = (index: number): number => measure(String(firstNumber + index), NUMBER) + 7;
  const linesAt = (index: number, width: number): (Font & { text: string })[] =>
    captionLines(puzzles[index] as Printed, width - indentAt(index), measure);
  const drawn = (index: number, { x, y, cell, column }: Placing): Shape[] => {
    const lines = linesAt(index, column.width);
    // The caption starts where the figure does, unless it would then leave its column.
    const width = indentAt(index) + Math.max(...lines.map((each) => measure(each.text, each)));
    const [left, top] = [
      Math.min(x, column.x + column.width - width),
      y - CAPTION_DROP - (lines.length - 1) * CAPTION_LEADING,
    ];
    return [
      { ...NUMBER, text: String(firstNumber + index), x: left, y: top },
      ...lines.map((each, row) => ({ ...each, x: left + indentAt(index), y: top + row * CAPTION_LEADING })),
      paint((puzzles[index] as Printed).blank, x, y, cell),
    ];
  };
  const rules = opening(chapter, whole, measure);
  for (let placed = 0; placed < puzzles.length; ) {
    const first = placed;
    const head = first === 0 ? rules : masthead(title, whole, HEADING);
    const next = puzzles.slice(first, first + MOST_AT_ONCE + 1);
    const placings = puzzlePage(
      next.map(({ blank }) => blank),
      // Later pages have more room, but keep the layout of the first.
      { ...below(whole, rules.height), y: whole.y + head.height },
      (index, width) => CAPTION_DROP + linesAt(first + index, width).length * CAPTION_LEADING,
      first === 0,
    );
    const titles = placings.flatMap((_, index) =>
      next[index]?.title ? `${firstNumber + first + index}. ${next[index].title}` : [],
    );
    yield {
      bookmarks: first === 0 ? [title, ...titles] : titles,
      footnote,
      parts: [() => head.shapes, ...placings.map((placing, index) => () => drawn(first + index, placing))],
    };
    placed += placings.length;
  }
}

/** One kind follows another on the same page. */
function solutionPages(chapters: readonly Chapter[], whole: Area): Page[] {
  const pages: Page[] = [];
  const tallest = below(whole, masthead('', whole, TITLE).height + SOLUTION_HEADING + SOLUTION_CAPTION);
  let [y, number] = [Number.POSITIVE_INFINITY, 1];
  for (const { title, puzzles } of chapters) {
    // The clues in the margins would only make a solution smaller.
    const figures = puzzles.flatMap(({ solved }) => (solved ? { ...solved, margins: undefined } : []));
    for (let placed = 0; placed < figures.length; ) {
      const next = figures.slice(placed, placed + MOST_AT_ONCE);
      const row = solutionRow(next, tallest);
      const height = Math.max(...row.map(({ cell }, index) => extentOf(next[index] as Figure).height * cell));
      const startsPage = y + (placed === 0 ? SOLUTION_HEADING : 0) + SOLUTION_CAPTION + height > whole.y + whole.height;
      if (startsPage) {
        const head = masthead('Solutions', whole, pages.length === 0 ? TITLE : HEADING);
        pages.push({ bookmarks: pages.length === 0 ? ['Solutions'] : [], footnote: '', parts: [() => head.shapes] });
        y = whole.y + head.height;
      }
      const heading = startsPage || placed === 0 ? [{ ...HEADING, text: title, x: whole.x, y: y + HEADING.size }] : [];
      const [top, first] = [y + heading.length * SOLUTION_HEADING + SOLUTION_CAPTION, number + placed];
      pages
        .at(-1)
        ?.parts.push(() => [
          ...heading,
          ...row.flatMap(({ x, cell }, index) => [
            { ...NAME, text: String(first + index), x, y: top - 6 },
            paint(next[index] as Figure, x, top, cell),
          ]),
        ]);
      y = top + height + SOLUTION_GAP;
      placed += row.length;
    }
    number += puzzles.length;
  }
  return pages;
}

/** Every page, with its foot, and how many of them come before the solutions. */
export function bookletOf(
  chapters: readonly Chapter[],
  paper: Paper,
  measure: Measure,
): { pages: Page[]; puzzlePages: number } {
  const { width, height } = PAPERS[paper];
  const whole = { x: MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN - FOOT };
  let number = 1;
  const front = chapters.flatMap((chapter) => {
    number += chapter.puzzles.length;
    return [...chapterPages(chapter, number - chapter.puzzles.length, whole, measure)];
  });
  const pages = [...front, ...solutionPages(chapters, whole)];
  const foot = { ...SMALL, y: height - MARGIN + SMALL.size, gray: DARK };
  for (const [index, { parts, footnote }] of pages.entries())
    parts.push(() => [
      { ...foot, text: footnote, x: MARGIN },
      { ...foot, text: `Page ${index + 1} of ${pages.length}`, x: width - MARGIN, anchor: 'end' },
    ]);
  return { pages, puzzlePages: front.length };
}
