// Coloring cells and pencil marks. A key opens the palette in the footer, and the next one picks from it.
import { useState } from 'react';
import { Refusal } from '../../../core/refusal.ts';
import { digitBit } from '../../../engine/bits.ts';
import { NOTE_COLORS, type NoteColor, WHOLE_CELL } from '../../../figure/emphasis.ts';
import type { Binding } from '../../../ui/bindings.ts';
import { useReceiver } from '../../../ui/dispatcher.ts';
import { togglingColor, wipingColors } from '../colors.ts';
import { marksShown } from '../pencil.ts';
import type { Grid, Kind } from '../puzzle.ts';
import type { LogicBoardProps } from './cursor.tsx';
import type { SelectionControls } from './selection.tsx';

const COLOR_KEY = 'g';

/** A question that the next key answers or drops. So does a click, once it has moved the cursor or played a move. */
export function useQuestion<Question>({
  state,
  cursor,
}: Pick<SelectionControls<Grid>, 'state' | 'cursor'>): [
  asked: Question | undefined,
  ask: (question?: Question) => void,
  cancel: Binding,
] {
  const [open, setOpen] = useState<{ question?: Question; state: object; cursor: number }>();
  useReceiver('field', open && { watch: ({ type }) => type === 'key' && setOpen(undefined) });
  if (open && (open.state !== state || open.cursor !== cursor)) setOpen(undefined);
  const ask = (question?: Question): void => setOpen(question === undefined ? undefined : { question, state, cursor });
  return [open?.question, ask, { keys: ['esc'], label: 'cancel', isWayOut: true, run: () => ask() }];
}

export interface Coloring {
  /** Opens the palette for the cells. */
  key: Binding;
  /** While the palette is open, all the board's keys. */
  palette: Binding[] | undefined;
  /** A `part` is the whole cell, or the digit of a pencil mark. */
  open(part: number): void;
  paint(part: number, color: NoteColor | undefined): void;
}

export function useColoring<Clues extends Grid>(
  { check }: Pick<LogicBoardProps<Clues>, 'check'>,
  kind: Kind<Clues>,
  grid: SelectionControls<Clues>,
): Coloring {
  const { state, targets, edit } = grid;
  const [part, ask, cancel] = useQuestion<number>(grid);
  const cellsWith = (of: number): number[] => {
    if (of === WHOLE_CELL) return targets.filter((cell) => !kind.isBlocked?.(state.clues, cell));
    const cells = targets.filter((cell) => Number(marksShown(kind, state)[cell]) & digitBit(of));
    if (cells.length === 0) throw new Refusal(`No ${of} is penciled there.`, 'not-allowed');
    return cells;
  };
  const paint: Coloring['paint'] = (of, color) => {
    if (check(() => cellsWith(of))) edit(togglingColor(state.colors, cellsWith(of), of, color));
  };
  const choice = (key: string, label: string, run: () => void): Binding => ({
    keys: [key],
    label,
    vital: true,
    run() {
      ask();
      run();
    },
  });
  return {
    key: { keys: [COLOR_KEY], label: 'color the cell', quiet: true, run: () => ask(WHOLE_CELL) },
    palette:
      part === undefined
        ? undefined
        : [
            ...NOTE_COLORS.map((color, index) => choice(String(index + 1), color, () => paint(part, color))),
            choice('x', 'none', () => paint(part, undefined)),
            choice('0', 'wipe all', () => edit(wipingColors(state.colors))),
            cancel,
          ],
    open: ask,
    paint,
  };
}
