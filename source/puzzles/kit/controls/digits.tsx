import { type ReactNode, useState } from 'react';
import { counted, listed, sentences } from '../../../core/words.ts';
import { digitsIn } from '../../../engine/bits.ts';
import { countOf } from '../../../engine/grid.ts';
import { DIGITS } from '../../../ui/bindings.ts';
import type { BoardModule } from '../../../ui/board.ts';
import { useTheme } from '../../../ui/context.ts';
import type { SpotEvent } from '../../../ui/pointer.ts';
import { Table, useSetting } from '../../../ui/table.tsx';
import type { Theme } from '../../../ui/theme.ts';
import { firstConflict, givensOf } from '../glance.ts';
import { erasingMarks, fillingMarks, narrowedCells, togglingMark } from '../pencil.ts';
import { type Grid, type Kind, type Lit, type LogicState, UNDECIDED } from '../puzzle.ts';
import { type Look, viewOf } from '../view.ts';
import { asSentence, describe, markingsInBrief } from '../wording.ts';
import { useAutomaticMarks } from './automatic-marks.tsx';
import { useCells } from './cells.tsx';
import type { LogicBoardProps } from './cursor.tsx';
import { DIGIT_SPOT, keypad } from './keypad.ts';

interface DigitLook<Clues extends Grid> extends Look<Clues> {
  /** Lines about the cursor's cell for the side panel, always equally many. */
  aside?(state: LogicState<Clues>, cursor: number, theme: Theme): string[];
}

function DigitBoard<Clues extends Grid>({
  look,
  ...props
}: LogicBoardProps<Clues> & { look: DigitLook<Clues> }): ReactNode {
  const { kind } = look;
  const theme = useTheme();
  const { rows, columns } = useSetting().seating.words;
  const { state, over } = props.scene;
  const { clues, marks } = state;
  const [pencil, setPencil] = useState(false);
  // The last digit under the cursor stays lit over empty cells, to be followed around the board.
  const [chosen, setChosen] = useState(0);
  const { cursor, edit, ...grid } = useCells(props, look, {
    chosen,
    start: Math.max(0, marks.indexOf(UNDECIDED)),
  });
  const under = marks[cursor] as number;
  const [noticed, setNoticed] = useState<string>();
  if (noticed !== `${cursor} ${under}`) {
    setNoticed(`${cursor} ${under}`);
    if (under !== UNDECIDED) setChosen(under);
  }

  const write = (digit: number, inPencil: boolean): void => {
    if (digit <= clues.columns) setChosen(digit);
    // A given cannot change, so there a digit is only lit.
    if (givensOf(kind, clues)[cursor] && digit <= clues.columns) return;
    if (inPencil) props.check(() => edit([togglingMark(kind, state, cursor, digit)]));
    else edit([{ site: cursor, verb: 'mark', value: digit === under ? UNDECIDED : digit }]);
  };
  const clickDigit = ({ action, button, index }: SpotEvent): void => {
    if (action === 'click') write(index, pencil !== (button === 'right'));
  };
  const digits = DIGITS.slice(1, clues.columns + 1);
  const filling = fillingMarks(kind, state);
  const aside = look.aside?.(state, cursor, theme) ?? [];
  const filled = filling.length === 0;

  return (
    <Table
      keys={[
        {
          keys: DIGITS.slice(1),
          shown: `1-${clues.columns}`,
          label: pencil ? 'mark' : 'write',
          run: (key) => write(Number(key), pencil),
        },
        { keys: ['p', ' ', 'enter'], label: 'pencil', run: () => setPencil(!pencil) },
        {
          keys: digits.map((digit) => `alt+${digit}`),
          shown: `alt+1-${clues.columns}`,
          label: pencil ? 'enter a digit' : 'pencil mark',
          quiet: true,
          run: (key) => write(Number(key.at(-1)), !pencil),
        },
        {
          keys: ['x', '0', 'backspace', 'delete'],
          label: 'clear',
          quiet: true,
          run: () => edit([{ site: cursor, verb: 'mark', value: UNDECIDED }]),
        },
        {
          keys: ['f'],
          label: filled ? 'erase the marks' : 'fill in all marks',
          quiet: true,
          run: () => edit(filled ? erasingMarks(state) : filling),
        },
        ...grid.keys,
      ]}
      pointers={{ ...grid.pointers, [DIGIT_SPOT]: clickDigit }}
      tools={over ? [] : keypad(kind, state, { cursor, chosen, pencil, filled, columns, rows, aside }, theme)}
    >
      {grid.picture}
    </Table>
  );
}

/** A mark that has gone is easy to miss, and hints build on it. */
function rulingOf({ clues, last }: LogicState): string | undefined {
  const [first] = last;
  if (!first || last.some(({ verb }) => verb !== 'not')) return undefined;
  const digits = last.every(({ value }) => value === first.value)
    ? listed(digitsIn(first.value).map(String), 'and')
    : 'digits';
  const cells = last.map(({ site }) => site);
  return `Ruled ${digits} out of ${markingsInBrief(
    {},
    clues,
    cells.map((site) => ({ site })),
  )}.`;
}

/** Marks that outlast an erasing would otherwise look like a fault. */
function keptBy(state: LogicState): string | undefined {
  const kept = narrowedCells(state);
  const isErasing = state.last.every(({ verb, value }) => verb === 'note' && value === 0);
  return isErasing && kept.length > 0
    ? `Marks stay in ${markingsInBrief(
        {},
        state.clues,
        kept.map((site) => ({ site })),
      )}, where you ruled digits out.`
    : undefined;
}

/** The board shows an entry, so the words keep to what is left and what is wrong. */
function captionOf<Clues extends Grid>(kind: Kind<Clues>, state: LogicState<Clues>): string {
  const empty = countOf(state.marks, UNDECIDED);
  const conflict = firstConflict(kind, state);
  if (state.last.length === 0 || empty === 0) return describe(kind, state);
  return sentences(
    conflict && asSentence(conflict),
    rulingOf(state),
    keptBy(state),
    `${counted(empty, 'cell')} to go.`,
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
