import type { Scene } from '../ui/board.ts';
import type { Lit } from './puzzle.ts';

/** Why a cell is lit: it is where to look, the reason rests on it, the step decides it, or it holds a mistake. */
export type Light = 'area' | 'basis' | 'target' | 'wrong';

export interface Lighting {
  /** Only what may show at this stage. */
  lit: Lit;
  /** The most telling cells come first. */
  lights: ReadonlyMap<number, Light>;
}

export function lightingOf(focus: Lit = {}, stage?: Scene['stage']): Lighting {
  const lit: Lit = stage === 'nudge' ? { area: focus.area } : focus;
  const groups: [Light, readonly number[] | undefined][] = [
    ['wrong', lit.wrong],
    ['target', lit.edits?.map(({ cell }) => cell)],
    ['basis', lit.cells],
    ['area', lit.area],
  ];
  const lights = new Map<number, Light>();
  for (const [light, cells = []] of groups) {
    for (const cell of cells) if (!lights.has(cell)) lights.set(cell, light);
  }
  return { lit, lights };
}
