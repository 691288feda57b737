import type { PrintableEntry } from '../../figure/paper/printable.ts';
import type { BoardModule } from '../../ui/board.ts';
import { type GameEntry, gameEntry } from '../../ui/entry.ts';
import type { Grid, Kind, Lit, LogicState, Reasoner } from './puzzle.ts';
import { logicRules } from './rules.ts';
import type { Blank } from './typing/sheet.ts';
import type { Look } from './view.ts';
import { strokeCaption } from './wording.ts';

export interface LogicEntry<Clues extends Grid, Draft> extends Pick<GameEntry, 'about' | 'preview' | 'settingSamples'> {
  kind: Kind<Clues>;
  /** A last paragraph of help about keys and the mouse, which line mode leaves out. */
  controls?: string | readonly string[];
  /** A tiny puzzle in text form, which the easiest techniques solve in a minute. The default is the first one's example. */
  firstBoard?: string;
  reasoner(): Promise<{ reasoner: Reasoner<Clues> }>;
  figure(): Promise<Pick<Look<Clues>, 'figure'>>;
  /** With it, a puzzle can be typed in on its board. */
  blank?(): Promise<{ blank: Blank<Clues> }>;
  screen(): Promise<BoardModule<LogicState<Clues>, string, Lit, Draft>>;
}

/** Makes a whole game of one kind of puzzle: its rules, hints, review, lessons and commands. */
export function logicEntry<Clues extends Grid, Draft>({
  kind,
  about,
  controls,
  firstBoard,
  reasoner: load,
  figure,
  screen,
  blank,
  ...entry
}: LogicEntry<Clues, Draft>): GameEntry | PrintableEntry {
  const loadReasoner = async (): Promise<Reasoner<Clues>> => (await load()).reasoner;
  const game = gameEntry({
    ...entry,
    about: about.concat(controls ?? []),
    aboutInLines: about,
    examples: [
      '',
      '--level hard --seed 42',
      '--daily',
      '--generate 10 --level normal',
      ...(kind.finder ? ['--solve puzzles.txt', '--open puzzles.txt'] : []),
    ],
    rules: logicRules(kind),
    canBeTypedIn: blank !== undefined,
    solver: async () => (await import('./solver.ts')).logicSolver({ kind, reasoner: await loadReasoner() }),
    trainer: async () =>
      (await import('./train/trainer.ts')).logicTrainer({ kind, reasoner: await loadReasoner() }, firstBoard),
    command: async () => (await import('./command.ts')).logicCommand(kind, loadReasoner),
    screen: async () => ({
      caption: (state: LogicState<Clues>) => strokeCaption(kind, state),
      ...(await screen()),
      isGrid: true,
      typingIn:
        blank &&
        (async () =>
          (await import('./typing/screen.tsx')).typingScreen(
            { kind, reasoner: await loadReasoner() },
            (await blank()).blank,
          )),
      lessons: async () => (await import('./lessons.ts')).lessonsOf({ kind, reasoner: await loadReasoner() }),
    }),
  });
  const printable: PrintableEntry['printable'] = async () =>
    (await import('./printable.ts')).printableOf({ kind, figure: (await figure()).figure });
  // A puzzle whose clues are uncovered in play, such as Mines, cannot be printed.
  return kind.uncovering ? game : { ...game, printable };
}
