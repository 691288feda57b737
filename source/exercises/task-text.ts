// An exercise laid out as lines, for the screen and for the command.
import { card, insideOf } from '../ui/art/card.ts';
import { beside } from '../ui/art/pixels.ts';
import type { Size } from '../ui/context.ts';
import { padded, wrapped } from '../ui/measure.ts';
import type { Theme } from '../ui/theme.ts';
import type { Exercise } from './exercise.ts';
import type { SampleLine } from './sample.ts';

type Inks = Pick<Theme, 'strong' | 'bold' | 'accent'>;
type Section = [heading: string, lines: string[]];

const PROMPTS = { command: '$ ', typed: '> ', printed: '' };
const WIDEST_COLUMN = 84;
const NARROWEST_CARD = 62;

export const NO_INKS: Inks = { strong: String, bold: String, accent: String };

export function sampleText({ kind, text }: SampleLine): string {
  return PROMPTS[kind] + text;
}

/** Wraps text, keeping it clear of what leads its first line. */
function hanging(lead: string, text: string, width: number, ink: (text: string) => string = String): string[] {
  return wrapped(text, width - lead.length).map((line, row) => (row > 0 ? ' '.repeat(lead.length) : lead) + ink(line));
}

function taskLines(task: readonly string[], width: number): string[] {
  const isItem = (block = ''): boolean => block.startsWith('- ');
  return task.flatMap((block, index) => [
    ...(index === 0 || (isItem(block) && isItem(task[index - 1])) ? [] : ['']),
    ...(isItem(block) ? hanging('  - ', block.slice(2), width) : wrapped(block, width)),
  ]);
}

function sectionsOf(exercise: Exercise, width: number, inks: Inks): Section[] {
  const { task, teaches, sample, tries, check, checking } = exercise;
  const command = (text: string): string[] => hanging('  ', text, width, inks.accent);
  const sampleInks = { command: inks.accent, typed: inks.bold, printed: String };
  return [
    ['The task', taskLines(task, width)],
    ['It teaches', wrapped(teaches, width)],
    ['A sample run', sample.flatMap(({ kind, text }) => hanging(`  ${PROMPTS[kind]}`, text, width, sampleInks[kind]))],
    ['Try it', tries.flatMap(command)],
    ['Check your own', [...(check ? command(check) : []), ...wrapped(checking, width)]],
  ];
}

function stacked(sections: readonly Section[], inks: Inks): string[] {
  return sections.flatMap(([heading, lines]) => ['', inks.strong(heading), ...lines]).slice(1);
}

export function columnOf(exercise: Exercise, width: number, inks: Inks): string[] {
  return stacked(sectionsOf(exercise, width, inks), inks);
}

/** Two cards side by side where they fit whole, or else one column to scroll. All its lines are equally wide. */
export function taskPage(exercise: Exercise, { columns, rows }: Size, theme: Theme): string[] {
  const cardWidth = Math.min((columns - 2) >> 1, WIDEST_COLUMN);
  if (cardWidth >= NARROWEST_CARD) {
    const width = insideOf({ columns: cardWidth, rows }).columns - 2;
    const sections = sectionsOf(exercise, width, theme);
    const sides = [sections.slice(0, 2), sections.slice(2)].map((side) => ['', ...stacked(side, theme)]);
    const height = Math.max(...sides.map(({ length }) => length)) + 1;
    const titles = [`Exercise ${exercise.number}: ${exercise.title}`, 'At the command line'];
    const cards = sides.map((side, index) => {
      const lines = Array.from({ length: height }, (_, row) => padded(side[row] ?? '', width));
      return card(theme, lines, { columns: cardWidth, rows: height + 2, title: theme.bold(titles[index] ?? '') });
    });
    if (height + 2 <= rows) return beside(cards, 2);
  }
  const width = Math.min(columns, WIDEST_COLUMN);
  return columnOf(exercise, width, theme).map((line) => padded(line, width));
}
