import { preferred } from '../../core/records.ts';
import { sampleState } from '../../core/sample.ts';
import { finish } from '../../core/work.ts';
import type { SettingSample } from '../../ui/entry.ts';
import { fitted, withCode } from './draft.ts';
import { LOCK_WARNINGS } from './preferences.ts';
import { crack } from './rules.ts';
import { solver } from './solver.ts';
import { view } from './view.ts';

const state = finish(sampleState({ rules: crack, solver }, { level: 'easy' }, 4));
const draft = withCode(fitted(undefined, state.lock), 'AAAA', state.lock.dials);

export const sample: SettingSample = ({ settings, size, theme }) => {
  const hands = { draft, warns: preferred(settings, LOCK_WARNINGS) === 'on', progress: 1 };
  const caption = hands.warns ? 'A try that breaks a clue is marked.' : 'No try is checked against the clues.';
  return [view({ state, over: false }, { ...size, compact: false }, theme, hands), caption];
};
