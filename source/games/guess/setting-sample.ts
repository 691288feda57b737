import { sampleState } from '../../core/sample.ts';
import { greeting } from '../../core/words.ts';
import { finish } from '../../core/work.ts';
import type { SettingSample } from '../../ui/entry.ts';
import { guess } from './rules.ts';
import { solver } from './solver.ts';
import { view } from './view.ts';

const state = finish(sampleState({ rules: guess, solver }, {}, 4));

export const sample: SettingSample = ({ settings, size, theme }) => [
  view({ state, over: false }, { ...size, compact: false }, theme),
  greeting(settings.name ?? ''),
];
