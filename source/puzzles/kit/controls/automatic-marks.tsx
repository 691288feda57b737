import { useMemo } from 'react';
import { usePreference } from '../../../ui/preference.ts';
import { withAllMarks } from '../pencil.ts';
import { PENCIL_MARKS } from '../preferences.ts';
import type { Grid, LogicState } from '../puzzle.ts';
import type { LogicScene } from '../view.ts';

/** The checkpoints get them too, or every mark would look provisional. */
function marked<Clues extends Grid>(state: LogicState<Clues>): LogicState<Clues> {
  return { ...withAllMarks(state), checkpoint: state.checkpoint && marked(state.checkpoint) };
}

export function useIsAutomatic(): boolean {
  return usePreference(PENCIL_MARKS)[0] === 'automatic';
}

/** The scene with every cell's options penciled in, for a player who has chosen that. */
export function useAutomaticMarks<Clues extends Grid>(scene: LogicScene<Clues>): LogicScene<Clues> {
  const isOn = useIsAutomatic();
  const state = useMemo(() => (isOn ? marked(scene.state) : scene.state), [isOn, scene.state]);
  return { ...scene, state };
}
