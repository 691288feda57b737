import path from 'node:path';
import { attempt } from '../../core/refusal.ts';
import { isOver } from '../../core/session.ts';
import { printable } from '../../core/text.ts';
import { pdfOf } from '../../figure/paper/pdf.ts';
import type { PrintableEntry } from '../../figure/paper/printable.ts';
import type { Play } from '../../play/plays.ts';
import { chapterOfPlay, usualPaper } from '../../play/printing.ts';
import { exportFile, freeName } from '../../store/export.ts';
import type { Arcade } from '../../ui/context.ts';

const LONGEST_STEM = 60;

/** Writes a game's puzzle to a new PDF in the working folder, and says where. */
export async function printPuzzle(
  play: Play,
  entry: PrintableEntry,
  { run, wait, notify, printOnExit }: Arcade,
): Promise<void> {
  const figures = await entry.printable();
  const { level, seed, puzzle } = play.session.setup;
  const words = [play.game.name, puzzle === undefined ? level : '', seed].join(' ').match(/[a-z\d]+/gi) ?? [];
  const save = (bytes: Uint8Array): void => {
    const file = freeName(words.join('-').slice(0, LONGEST_STEM), '.pdf');
    const { error } = attempt(() => exportFile(file, bytes, false));
    if (error) {
      notify(error);
      return;
    }
    const saved = `Printed ${isOver(play.session) ? 'with' : 'without'} its solution to ${printable(path.resolve(file))}`;
    notify(saved);
    printOnExit(saved);
  };
  run({
    label: 'Printing',
    work: (function* () {
      return yield* pdfOf([yield* chapterOfPlay(entry, figures, play)], usualPaper());
    })(),
    done: ({ bytes }) => wait(bytes.then(save)),
  });
}
