// The board on which a puzzle from paper is typed in.
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { cycle, range } from '../../../core/lists.ts';
import { attempt } from '../../../core/refusal.ts';
import { spaceOf } from '../../../engine/space.ts';
import { layoutOf, paint } from '../../../figure/terminal/paint.ts';
import { type Bindings, stepping } from '../../../ui/bindings.ts';
import type { TypingInProps } from '../../../ui/board.ts';
import { PageContext, useArcade, usePage, useRoom, useTheme } from '../../../ui/context.ts';
import { GRID_SPOT } from '../../../ui/grid/draw.ts';
import { cellAt, cornerOf, pointAt, scrolled } from '../../../ui/grid/layout.ts';
import { panesFor } from '../../../ui/panes.ts';
import { Picture } from '../../../ui/picture.tsx';
import type { SpotEvent } from '../../../ui/pointer.ts';
import { SurroundingsContext, Table } from '../../../ui/table.tsx';
import { ARROWS, arrowsWith, moved, type Offset, wrapped } from '../controls/movement.ts';
import type { Logic } from '../explain.ts';
import type { Grid } from '../puzzle.ts';
import { extended, type Stroke } from '../strokes.ts';
import { keysFor, toolsFor, verdictWords } from './panel.ts';
import { pasted } from './pasting.ts';
import {
  type Blank,
  drawingOf,
  figureOf,
  type Sheet,
  sheetFrom,
  takesSign,
  withNextSign,
  withSymbol,
} from './sheet.ts';
import { type Verdict, verdictOn } from './verdict.ts';
import { backspaced, regionFrom, resized, typed, type Writing } from './writing.ts';

const SHIFTED = arrowsWith('shift');
const MOST_UNDOS = 1000;
/** A verdict that takes longer than this is announced, as the last one may no longer hold. */
const PATIENCE_MS = 150;
const KEPT =
  'What you type is kept when you leave, until you clear it. It can be played once it has exactly one solution.';

/** It is worked out between keys, and begun again at each change. */
function useVerdict<Clues extends Grid>(logic: Logic<Clues>, blank: Blank<Clues>, sheet: Sheet): Verdict {
  const { run } = useArcade();
  const [verdict, setVerdict] = useState<Verdict>({ standing: 'unfinished', detail: '' });
  useEffect(() => {
    const say = (detail: string): void => setVerdict({ standing: 'unfinished', detail });
    if (Object.keys(sheet.symbols).length === 0) return say(blank.guide);
    const timer = setTimeout(() => say('Counting its solutions…'), PATIENCE_MS);
    const done = (found: Verdict): void => {
      clearTimeout(timer);
      setVerdict(found);
    };
    const refused = (): void =>
      done({ standing: 'unfinished', detail: 'Its solutions take too long to count so far.' });
    const cancel = run({ work: verdictOn(logic, blank, sheet), done, refused });
    return () => {
      clearTimeout(timer);
      cancel();
    };
  }, [logic, blank, sheet, run]);
  return verdict;
}

export function typingScreen<Clues extends Grid>(
  logic: Logic<Clues>,
  blank: Blank<Clues>,
): (props: TypingInProps) => ReactNode {
  return function TypingIn({ stored, keep, onPlay, back }) {
    const [theme, page, { notify }] = [useTheme(), usePage(), useArcade()];
    const panes = panesFor('beside', useRoom());
    const [writing, setWriting] = useState<Writing>(() => ({ sheet: sheetFrom(blank, stored), cursor: 0 }));
    const { sheet, cursor } = writing;
    const verdict = useVerdict(logic, blank, sheet);
    const { current: held } = useRef<{
      past: Writing[];
      sheet: Sheet;
      corner?: number;
      stroke?: Stroke & { symbol: string };
    }>({ past: [], sheet });
    // A layout effect is undone at once, even while the process is exiting.
    useLayoutEffect(() => {
      const first = held.sheet;
      return () => void (held.sheet !== first && keep(held.sheet));
    }, []);

    const figure = useMemo(() => figureOf(blank, sheet), [sheet]);
    const layout = scrolled(layoutOf(figure, panes.board), [cursor], held.corner);
    [held.sheet, held.corner] = [sheet, cornerOf(layout)];
    const space = spaceOf(sheet);
    const change = (next: Writing): void => {
      held.past = [...held.past.slice(-MOST_UNDOS), writing];
      if (next.sheet.rows !== sheet.rows || next.sheet.columns !== sheet.columns) held.corner = undefined;
      setWriting(next);
    };
    const write = (next: Sheet, at = cursor): void => change({ sheet: next, cursor: at });
    const sign = (edge: number): void => {
      if (takesSign(blank, sheet, edge)) write(withNextSign(blank, sheet, edge));
    };
    const spread = (key: string): void => {
      const [symbol, to] = [regionFrom(blank, sheet, cursor), moved(sheet, cursor, SHIFTED[key] as Offset)];
      if (symbol) write(withSymbol(sheet, [cursor, to], symbol), to);
    };
    const play = (): void => {
      const { value, error } = attempt(() => logic.kind.write(blank.read(drawingOf(blank, sheet), sheet.count)));
      if (error === undefined) onPlay(value);
      else notify(error);
    };

    const paste = (text: string): void => {
      const { value, error } = attempt(() => pasted(blank, sheet, text));
      if (value) write(value.sheet, value.cursor);
      notify(value ? value.notice : error);
    };

    /** A drag is one step to undo. The right button rubs out. */
    const point = ({ action, button, x, y }: SpotEvent): void => {
      const [cell, site] = [cellAt(layout, x, y), space.siteAt(...pointAt(layout, x, y))];
      const { stroke } = held;
      if (action === 'press') held.stroke = undefined;
      if (action === 'press' && takesSign(blank, sheet, site)) sign(site);
      else if (action === 'press') {
        const symbol = button === 'right' ? '' : blank.hasRegions ? regionFrom(blank, sheet, cell) : undefined;
        if (symbol !== undefined) held.stroke = { by: button, cells: [cell], end: cell, symbol };
        if (symbol === '') write(withSymbol(sheet, [cell], ''), cell);
        else setWriting({ sheet, cursor: cell });
      } else if (action === 'drag' && stroke && cell !== stroke.end) {
        held.stroke = { ...stroke, ...extended(sheet, stroke, cell) };
        const next = { sheet: withSymbol(sheet, held.stroke.cells, stroke.symbol), cursor: cell };
        (stroke.cells.length === 1 && stroke.symbol ? change : setWriting)(next);
      }
    };

    const symbols = keysFor(blank, sheet);
    const { count, isSquare } = blank;
    const keys: Bindings = [
      {
        keys: symbols.map((key) => key.toLowerCase()),
        shown:
          symbols.length > 2 && !symbols.includes('#')
            ? `${symbols[0]}-${symbols.findLast((key) => key !== '0')}`.toLowerCase()
            : symbols.join(' ').toLowerCase(),
        label: 'type',
        run: (key) => change(typed(blank, writing, key.toUpperCase())),
      },
      { keys: [' ', '.', '0'], label: 'blank', yields: true, run: () => change(typed(blank, writing, ' ')) },
      { keys: ['enter'], label: 'play', vital: true, run: play },
      {
        keys: Object.keys(ARROWS),
        label: 'move',
        run: (key) => setWriting({ sheet, cursor: wrapped(sheet, cursor, ARROWS[key] as Offset) }),
      },
      { keys: ['u'], label: 'undo', run: () => setWriting(held.past.pop() ?? writing) },
      blank.hasRegions && {
        keys: Object.keys(SHIFTED),
        shown: 'shift+arrow',
        label: 'spread a region',
        quiet: true,
        run: spread,
      },
      blank.signs && {
        keys: ['|'],
        label: 'change what is left of the cell',
        quiet: true,
        run: () => sign(space.beside(cursor, -1, 0)),
      },
      blank.signs && {
        keys: ['_'],
        label: 'change what is above the cell',
        quiet: true,
        run: () => sign(space.beside(cursor, 0, -1)),
      },
      { keys: ['backspace'], label: 'rub out', quiet: true, run: () => change(backspaced(blank, writing)) },
      { keys: ['delete'], label: 'clear the cell', quiet: true, run: () => write(withSymbol(sheet, [cursor], '')) },
      { keys: ['z'], label: 'clear all', quiet: true, run: () => write({ ...sheet, symbols: {} }, 0) },
      {
        ...stepping(['-'], ['+'], isSquare ? 'size' : 'columns', (step) =>
          change(resized(blank, writing, step, isSquare ? step : 0)),
        ),
        quiet: true,
      },
      !isSquare && {
        ...stepping(['['], [']'], 'rows', (step) => change(resized(blank, writing, 0, step))),
        quiet: true,
      },
      count && {
        keys: ['*'],
        label: `${count.noun}s`,
        quiet: true,
        run: () => write({ ...sheet, count: cycle(range(count.most, 1), sheet.count, 1) }),
      },
    ];
    return (
      <PageContext value={{ ...page, status: 'type in a puzzle', rules: [blank.guide, KEPT] }}>
        <SurroundingsContext value={{ panes, words: verdictWords(verdict, theme) }}>
          <Table
            keys={keys}
            pointers={{ [GRID_SPOT]: point }}
            back={back}
            onPaste={paste}
            tools={toolsFor(blank, writing, panes.words, theme)}
          >
            <Picture lines={paint(figure, { cursor, lights: new Map(), broken: verdict.broken }, layout, theme)} />
          </Table>
        </SurroundingsContext>
      </PageContext>
    );
  };
}
