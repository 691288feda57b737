import { type ReactNode, useMemo, useState } from 'react';
import { Refusal } from '../../../core/refusal.ts';
import { remembered } from '../../../core/remembered.ts';
import { NOTE_COLORS, type Picks, WHOLE_CELL } from '../../../figure/emphasis.ts';
import { type Binding, type Bindings, DIGITS } from '../../../ui/bindings.ts';
import type { BoardModule } from '../../../ui/board.ts';
import { useTheme } from '../../../ui/context.ts';
import { GRID_SPOT } from '../../../ui/grid/draw.ts';
import { cellUnder } from '../../../ui/grid/layout.ts';
import { onClick, type Pointers } from '../../../ui/pointer.ts';
import { usePreference } from '../../../ui/preference.ts';
import { Table, useSurroundings } from '../../../ui/table.tsx';
import type { Theme } from '../../../ui/theme.ts';
import { givensOf } from '../glance.ts';
import { erasingMarks, fillingMarks, togglingMark } from '../pencil.ts';
import { ENTRY_ORDER } from '../preferences.ts';
import { type Edit, type Grid, type Lit, type LogicState, UNDECIDED } from '../puzzle.ts';
import type { Pen } from '../strokes.ts';
import { type Look, viewOf } from '../view.ts';
import { clearing, entering, penciling } from '../writing.ts';
import { useAutomaticMarks, useIsAutomatic } from './automatic-marks.tsx';
import { useColoring, useQuestion } from './coloring.tsx';
import type { LogicBoardProps } from './cursor.tsx';
import { captionOf } from './digit-caption.ts';
import { COLOR_SPOT, DIGIT_SPOT, keypad, keyRows, LIGHT_SPOT } from './keypad.ts';
import { useSelection } from './selection.tsx';

interface DigitLook<Clues extends Grid> extends Look<Clues> {
  /** Lines about the cursor's cell for the side panel, always equally many. */
  aside?(state: LogicState<Clues>, cursor: number, theme: Theme): string[];
}

function refuseUnpicked(): never {
  throw new Refusal('Pick a digit first.', 'not-allowed');
}

function DigitBoard<Clues extends Grid>({
  look,
  ...props
}: LogicBoardProps<Clues> & { look: DigitLook<Clues> }): ReactNode {
  const { kind } = look;
  const theme = useTheme();
  const { rows, columns } = useSurroundings().panes.words;
  const { state, over, stage } = props.scene;
  const { clues, marks } = state;
  const givens = givensOf(kind, clues);
  const isAutomatic = useIsAutomatic();
  const [pencil, setPencil] = useState(props.scene.drill?.strikes ?? false);
  const [order, setOrder] = usePreference(ENTRY_ORDER);
  const isDigitFirst = order === 'digit-first';
  // The last digit under the cursor stays lit over empty cells, unless the player holds one.
  const [touched, setTouched] = useState(0);
  const [held, setHeld] = useState(0);
  const [lightsPairs, setLightsPairs] = useState(false);
  const chosen = held || (isDigitFirst ? 0 : touched);
  const picks: Picks = lightsPairs ? { sought: 'pairs' } : { chosen, sought: held ? 'chosen' : undefined };

  /** With the digit first, a click enters it, and a drag or the right button pencils it. */
  const stroke = (cells: readonly number[], by: Pen): Edit[] =>
    (cells.length > 1 || pencil !== (by === 'right') ? penciling : entering)(kind, state, cells, held);
  const grid = useSelection(props, look, {
    picks,
    stroke: isDigitFirst && held ? stroke : undefined,
    start: Math.max(0, marks.indexOf(UNDECIDED)),
  });
  const { cursor, targets, edit } = grid;
  const coloring = useColoring(props, kind, grid);
  const [asked, ask, cancel] = useQuestion<'light' | 'color'>(grid);
  const under = marks[cursor] as number;
  const [noticed, setNoticed] = useState<string>();
  if (noticed !== `${cursor} ${under}`) {
    setNoticed(`${cursor} ${under}`);
    if (under !== UNDECIDED) setTouched(under);
  }

  const hold = (digit: number): void => {
    setHeld(digit);
    setLightsPairs(false);
  };
  const light = (digit: number): void => hold(digit === held && !isDigitFirst && !lightsPairs ? 0 : digit);
  const write = (digit: number, inPencil: boolean): void => {
    const [first = cursor] = targets;
    // A digit that is too large is sent anyway, so that the rules refuse it with the reason.
    if (digit > clues.columns) return void edit([{ site: first, verb: 'mark', value: digit }]);
    setTouched(digit);
    // A given cannot change, so there a digit is only lit.
    if (targets.every((cell) => givens[cell])) return void (held && hold(digit));
    const edits = (inPencil ? penciling : entering)(kind, state, targets, digit);
    if (edits.length > 0) return void edit(edits);
    props.check(() => {
      if (targets.length > 1) throw new Refusal(`None of these cells can be ${digit}.`, 'not-allowed');
      edit([togglingMark(kind, state, first, digit)]);
    });
  };
  const writeHeld = (): void => {
    if (givens[cursor] && !grid.isSelecting) hold(under);
    else if (held) write(held, pencil);
    else props.check(refuseUnpicked);
  };
  const switchOrder = (): void => {
    hold(isDigitFirst ? 0 : chosen || 1);
    setOrder(isDigitFirst ? 'cell-first' : 'digit-first');
  };
  const digits = DIGITS.slice(1, clues.columns + 1);
  const forDigit = (label: string, run: (digit: number) => void, keys = digits): Binding => ({
    keys,
    shown: `1-${clues.columns}`,
    label,
    run: (key) => run(Number(key)),
  });
  const filling = fillingMarks(kind, state);
  const filled = filling.length === 0;
  const isDrill = props.scene.drill !== undefined;
  const fillingLabel = filled ? 'erase the marks' : 'fill in all marks';
  const offersFilling = !isDrill && !(isAutomatic && filled);
  const verb = pencil ? 'mark' : 'write';
  const isLit = (lightsPairs || held > 0) && !grid.isSelecting && !stage;

  const question = asked && [
    asked === 'light' ? forDigit('the digit to light', light) : forDigit('the mark to color', coloring.open),
    cancel,
  ];
  const keys: Bindings = [
    isDigitFirst ? forDigit('pick', hold) : forDigit(verb, (digit) => write(digit, pencil), DIGITS.slice(1)),
    isDigitFirst && { keys: [' ', 'enter'], label: verb, run: writeHeld },
    { keys: isDigitFirst ? ['p'] : ['p', ' ', 'enter'], label: 'pencil', run: () => setPencil(!pencil) },
    {
      keys: digits.map((digit) => `alt+${digit}`),
      shown: `alt+1-${clues.columns}`,
      label: pencil ? 'enter a digit' : 'pencil mark',
      quiet: true,
      run: (key) => write(Number(key.at(-1)), !pencil),
    },
    !isDrill && {
      keys: ['x', '0', 'backspace', 'delete'],
      label: 'clear',
      quiet: true,
      run: () => edit(clearing(kind, state, targets)),
    },
    offersFilling && {
      keys: ['f'],
      label: fillingLabel,
      quiet: true,
      run: () => edit(filled ? erasingMarks(state) : filling),
    },
    ...grid.keys,
    { keys: ['i'], label: isDigitFirst ? 'cell first' : 'digit first', quiet: true, run: switchOrder },
    { keys: ['/'], label: 'light a digit', quiet: true, run: () => ask('light') },
    { keys: ['='], label: 'light the pairs', quiet: true, run: () => setLightsPairs(!lightsPairs) },
    coloring.key,
    { keys: ['m'], label: 'color a pencil mark', quiet: true, run: () => (held ? coloring.open(held) : ask('color')) },
    isLit && {
      keys: ['esc'],
      label: 'unlight',
      isWayOut: true,
      run: () => hold(isDigitFirst && lightsPairs ? held : 0),
    },
  ];
  const pointers: Pointers = {
    [GRID_SPOT](event) {
      const given = givens[cellUnder(grid.layout, event.x, event.y) ?? -1];
      const isPlain = !(event.ctrl || event.alt || event.shift);
      if (isDigitFirst && given && isPlain && event.action === 'press') hold(given);
      (grid.pointers[GRID_SPOT] || undefined)?.(event);
    },
    [DIGIT_SPOT]({ action, button, index }) {
      if (action !== 'click') return;
      ask();
      if (asked) (asked === 'light' ? light : coloring.open)(index);
      else if (isDigitFirst && !grid.isSelecting) hold(index);
      else write(index, pencil !== (button === 'right'));
    },
    [LIGHT_SPOT]: onClick(({ index }) => light(index)),
    [COLOR_SPOT]({ action, button, index }) {
      if (action !== 'click') return;
      if (button === 'right' && !picks.chosen) ask('color');
      else coloring.paint(button === 'right' ? chosen : WHOLE_CELL, NOTE_COLORS[index]);
    },
  };
  // Drawing and measuring these anew would slow every move of the cursor.
  const keysFor = useMemo(
    () =>
      remembered((lit: number | undefined) =>
        keyRows(
          state,
          {
            picks: { ...picks, chosen: lit },
            pencil,
            isDigitFirst,
            isHinting: Boolean(stage),
            filling: offersFilling ? fillingLabel : undefined,
            canClear: !isDrill,
            rows,
          },
          theme,
        ),
      ),
    [state, picks.sought, pencil, isDigitFirst, isDrill, offersFilling, stage, rows, theme],
  );
  const below = [...(look.aside?.(state, cursor, theme) ?? []), ...keysFor(picks.chosen)];
  const panel = { cursor, selected: grid.isSelecting ? targets.length : 0, columns, rows, below };

  return (
    <Table
      keys={coloring.palette ?? question ?? keys}
      pointers={pointers}
      tools={over ? [] : keypad(kind, state, panel, theme)}
    >
      {grid.picture}
    </Table>
  );
}

/** The whole screen of a puzzle whose cells take digits. */
export function digitScreen<Clues extends Grid>(
  look: DigitLook<Clues>,
): Required<Pick<BoardModule<LogicState<Clues>, string, Lit>, 'Board' | 'view' | 'arrange' | 'caption'>> {
  return {
    Board: (props) => <DigitBoard {...props} scene={useAutomaticMarks(props.scene)} look={look} />,
    view: viewOf(look),
    caption: (state) => captionOf(look.kind, state),
    // The digits to click are in the side panel.
    arrange: () => 'beside',
  };
}
