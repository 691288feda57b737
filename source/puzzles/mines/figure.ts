import { everyCell } from '../../engine/grid.ts';
import type { Cell, Figure } from '../../figure/figure.ts';
import { type LogicState, NO, YES } from '../kit/puzzle.ts';
import type { LogicScene, Look, Moment } from '../kit/view.ts';
import type { Clues } from './clues.ts';
import { hindsight } from './hindsight.ts';
import { kind } from './kind.ts';
import { openedMine, statusOf } from './play.ts';

export function figure(state: LogicState<Clues>, moment: Moment): Figure {
  const { clues, marks } = state;
  const [isOver, isWon] = [moment === 'over', statusOf(state) === 'won'];
  const cells = everyCell(clues).map((cell): Cell => {
    const isMine = clues.layout[cell] === YES;
    if (marks[cell] === NO) return isMine ? { emblem: 'mine' } : { number: clues.numbers[cell] || undefined };
    if (isWon) return { shade: 'covered', emblem: 'flag', standing: 'met' };
    if (marks[cell] === YES)
      return { shade: 'covered', emblem: 'flag', standing: isOver && !isMine ? 'broken' : undefined };
    return isOver && isMine ? { shade: 'covered', emblem: 'mine', standing: 'revealed' } : { shade: 'covered' };
  });
  return { rows: clues.rows, columns: clues.columns, lattice: 'ruled', holds: 'numbers', cells };
}

/** After a loss it lights the mine, the numbers that showed it, and the safe move that was there. */
function withHindsight(scene: LogicScene<Clues>): LogicScene<Clues> {
  const opened = openedMine(scene.state);
  if (opened < 0) return scene;
  const { mine, safe } = hindsight(scene.state, opened);
  const cells = [...(mine?.numbers ?? []), ...(safe?.numbers ?? [])];
  const edits = safe && [{ site: safe.cell, verb: 'mark' as const, value: NO }];
  return { ...scene, focus: { wrong: [opened], cells, edits }, stage: 'reason' };
}

export const look: Look<Clues> = { kind, figure, sceneToDraw: withHindsight };
