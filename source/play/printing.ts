// What the print command and the print key share: a kind's chapter, its captions and the paper.
import type { Listing } from '../catalog.ts';
import type { Setup } from '../core/game.ts';
import { isOver } from '../core/session.ts';
import { setupValues, variantOf } from '../core/setup.ts';
import { capitalized } from '../core/words.ts';
import type { Work } from '../core/work.ts';
import type { Chapter, Paper, Printed } from '../figure/paper/booklet.ts';
import { isInFont } from '../figure/paper/lettering.ts';
import type { Printable, PrintableEntry } from '../figure/paper/printable.ts';
import { isSeedTrue } from './beginning.ts';
import type { Play } from './plays.ts';
import { flag, forShell } from './share.ts';

/** The countries whose paper is Letter. */
const LETTER_LOCALE = /^[a-z]+_(US|CA|MX|CL|CO|CR|GT|NI|PA|PH|PR|SV|VE)\b/;

export function usualPaper({ LC_ALL, LC_PAPER, LANG }: NodeJS.ProcessEnv = process.env): Paper {
  return LETTER_LOCALE.test(LC_ALL || LC_PAPER || LANG || '') ? 'letter' : 'a4';
}

/** Whether a seed can be read off paper and typed again. */
export function canBeCopied(seed: string): boolean {
  return isInFont(seed) && !/\s\s|\xa0/.test(seed);
}

export function seedCaption({ rules }: PrintableEntry, setup: Setup): string {
  // The page already tells a grid's size, by its digits.
  const { size, ...options } = setup.options;
  return `${capitalized(variantOf(rules, { ...setup, options }))} · seed ${forShell(setup.seed)}`;
}

/** `dealtBy` is a setup that deals each of the puzzles from the seed in its caption. */
export function chapterOf(
  { name, title }: Pick<Listing, 'name' | 'title'>,
  entry: PrintableEntry,
  puzzles: readonly Printed[],
  dealtBy?: Setup,
): Chapter {
  const flags = Object.entries(dealtBy ? setupValues(entry.rules, dealtBy) : {}).map(([option, value = '']) =>
    flag(option, value),
  );
  const command = `puzzle-arcade ${name} ${flags.join(' ')} --seed SEED`;
  const [rules = ''] = entry.about;
  return {
    title,
    // A puzzle that the player brought may need a guess, so the rules then make no such promise.
    rules: dealtBy ? rules : rules.replace(' and needs no guess', ''),
    footnote: dealtBy ? `To play one with hints: ${command}` : '',
    puzzles,
  };
}

/** The puzzle of a game, as it was at the start. Its solution goes with it only once the game is over. */
export function* chapterOfPlay(entry: PrintableEntry, { figuresOf }: Printable, play: Play): Work<Chapter> {
  const { session, game } = play;
  const { setup, puzzle } = session;
  const { blank, solved } = figuresOf(puzzle);
  const isReplayable = setup.puzzle === undefined && canBeCopied(setup.seed) && (yield* isSeedTrue(play));
  const { level } = setup.puzzle === undefined || !game.solver.gradeOf ? setup : yield* game.solver.gradeOf(puzzle);
  const caption = isReplayable ? seedCaption(entry, setup) : capitalized(level);
  const printed = {
    blank,
    caption,
    solved: isOver(session) ? solved : undefined,
    title: setup.daily && `The daily of ${setup.daily}`,
  };
  return chapterOf(game, entry, [printed], isReplayable ? setup : undefined);
}
