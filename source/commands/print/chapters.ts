// A kind's puzzles for a booklet, dealt or read from a file.
import type { Answer } from '../../core/command.ts';
import type { Setup } from '../../core/game.ts';
import { attempt, Refusal } from '../../core/refusal.ts';
import { seriesOf } from '../../core/series.ts';
import { dealPuzzle } from '../../core/session.ts';
import { readSetup } from '../../core/setup.ts';
import { characters, printable, quoted } from '../../core/text.ts';
import { capitalized, grouped } from '../../core/words.ts';
import { finish } from '../../core/work.ts';
import type { Chapter, Printed } from '../../figure/paper/booklet.ts';
import { lettered } from '../../figure/paper/lettering.ts';
import { chapterOf, seedCaption } from '../../play/printing.ts';
import { warn } from '../output.ts';
import type { PrintableGame } from './kinds.ts';

export const MOST_PRINTED = 500;
const LONGEST_TITLE = 200;

/** With what `--json` tells of each puzzle. */
export interface Gathered {
  chapter: Chapter;
  facts: Record<string, unknown>[];
}

type ShowProgress = (text: string) => void;

export async function dealt(
  { listing, entry }: PrintableGame,
  setup: Setup,
  count: number,
  progress: ShowProgress,
): Promise<Gathered> {
  const [solver, { figuresOf }] = await Promise.all([entry.solver(), entry.printable()]);
  const [puzzles, facts]: [Printed[], Gathered['facts']] = [[], []];
  const deal = (seed: string): ReturnType<typeof figuresOf> => {
    progress(`Dealing ${listing.title}: ${puzzles.length + 1} of ${count}`);
    return figuresOf(finish(dealPuzzle(entry.rules, solver, { ...setup, seed })));
  };
  for (const { text, blank, solved, seed } of seriesOf(setup, count, deal)) {
    puzzles.push({ blank, solved, caption: seedCaption(entry, { ...setup, seed }) });
    facts.push({ game: listing.name, level: setup.level, seed, puzzle: text });
  }
  return { chapter: chapterOf(listing, entry, puzzles, setup), facts };
}

/** The first `count` puzzles of a file, or all. One that cannot be played is named and left out, as `--solve` does. */
export async function* fromFile(
  { listing, entry }: PrintableGame,
  text: string,
  count: number | undefined,
  progress: ShowProgress,
): AsyncGenerator<Answer, Gathered> {
  const [solver, { figuresOf, puzzlesIn }] = await Promise.all([entry.solver(), entry.printable()]);
  const wanted = [];
  for (const found of await puzzlesIn(text)) {
    if (wanted.push(found) > MOST_PRINTED)
      throw new Refusal(
        `That file has more than ${MOST_PRINTED} puzzles. Give --count, to print the first so many.`,
        'too-long',
      );
    if (wanted.length === count) break;
  }
  const [puzzles, facts]: [Printed[], Gathered['facts']] = [[], []];
  for (const [index, { line, title: written = '', read }] of wanted.entries()) {
    progress(`Solving ${index + 1} of ${wanted.length}`);
    const form = attempt(read);
    const setup = readSetup(entry.rules, { puzzle: form.value });
    const own = form.value === undefined ? undefined : attempt(() => finish(dealPuzzle(entry.rules, solver, setup)));
    if (!own?.value) {
      yield { text: form.error ?? `Line ${line}: ${own?.error}`, refused: true };
      continue;
    }
    const { level } = solver.gradeOf ? finish(solver.gradeOf(own.value)) : setup;
    const title = characters(printable(written).slice(0, 8 * LONGEST_TITLE))
      .slice(0, LONGEST_TITLE)
      .join('');
    if (lettered(title) === undefined)
      warn(
        `Line ${line}: the font has no letters for the title ${quoted(title)}, so it is only in the PDF's bookmarks.`,
      );
    puzzles.push({ ...figuresOf(own.value), title, caption: `${capitalized(level)} · line ${grouped(line)}` });
    facts.push({ game: listing.name, level, line, title: title || null, puzzle: form.value });
  }
  if (puzzles.length === 0) throw new Refusal('No puzzle is left to print, so no file was written.');
  return { chapter: chapterOf(listing, entry, puzzles), facts };
}
