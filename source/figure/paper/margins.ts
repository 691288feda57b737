// The clues round a figure, and the room that they take.
import { keysOf, range } from '../../core/lists.ts';
import type { Figure, Margin } from '../figure.ts';
import { LIGHT, line, numberAt, type Shape, stroked } from './shapes.ts';

const CLUE_SIZE = 0.58;
/** Between the frame and the first clue. */
const CLEARANCE = 0.14;

function isUpright(margin: Margin): boolean {
  return margin === 'top' || margin === 'bottom';
}

/** How far apart a line's clues stand. */
function pitchIn({ margins }: Figure, margin: Margin): number {
  const isWide = !isUpright(margin) && margins?.[margin]?.some((clues) => clues.some(({ number }) => number > 9));
  return isWide ? 0.9 : 0.7;
}

function mostCluesIn({ margins }: Figure, margin: Margin): number {
  return Math.max(0, ...(margins?.[margin] ?? []).map(({ length }) => length));
}

/** In cells. */
export function depthOf(figure: Figure, margin: Margin): number {
  return figure.margins?.[margin] ? CLEARANCE + Math.max(1, mostCluesIn(figure, margin)) * pitchIn(figure, margin) : 0;
}

export function marginShapes(figure: Figure, thin: number): Shape[] {
  const margins: Partial<Record<Margin, unknown>> = figure.margins ?? {};
  return keysOf(margins as Record<Margin, unknown>).flatMap((margin) => {
    const lines = figure.margins?.[margin] ?? [];
    const isBefore = margin === 'left' || margin === 'top';
    const pitch = pitchIn(figure, margin);
    const pointAt = (along: number, out: number): [x: number, y: number] => {
      const across = isBefore ? -out : (isUpright(margin) ? figure.rows : figure.columns) + out;
      return isUpright(margin) ? [along, across] : [across, along];
    };
    const numbers = lines.flatMap((clues, index) =>
      (isBefore ? clues.toReversed() : clues).map(({ number }, place) =>
        numberAt(number, ...pointAt(index + 0.5, CLEARANCE + (place + 0.5) * pitch), { size: CLUE_SIZE, isBold: true }),
      ),
    );
    // Long lists of clues need lines to keep the eye on its row.
    const guides = range(mostCluesIn(figure, margin) > 1 ? lines.length + 1 : 0).map((index) =>
      line(...pointAt(index, 0), ...pointAt(index, depthOf(figure, margin))),
    );
    return [...stroked(guides, { width: thin, gray: LIGHT }), ...numbers];
  });
}
