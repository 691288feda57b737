import { Refusal } from '../../core/refusal.ts';
import type { Printable } from '../../figure/paper/printable.ts';
import { puzzlesIn, readFound } from './files/found.ts';
import { titleAbove } from './files/titles.ts';
import type { Grid } from './puzzle.ts';
import { type LogicPuzzle, logicRules } from './rules.ts';
import { figureOf, type Look } from './view.ts';

export function printableOf<Clues extends Grid>(look: Look<Clues>): Printable {
  const { kind } = look;
  return {
    figuresOf({ text, solution }: LogicPuzzle) {
      const state = logicRules(kind).start({ text, solution });
      return { text, blank: figureOf(look, state), solved: figureOf(look, state, 'over') };
    },
    async puzzlesIn(text) {
      const finder = await kind.finder?.();
      if (!finder) throw new Refusal('Puzzles of this kind cannot be read from a file.');
      const lines = text.split(/\r\n?|\n/);
      return (function* () {
        let previous = 0;
        for (const found of puzzlesIn(kind, finder, text)) {
          const { line } = found;
          const title = titleAbove(lines.slice(previous, line - 1));
          previous = line;
          yield { line, title, read: () => kind.write(readFound(found)) };
        }
      })();
    },
  };
}
