// One position, for both of the settings that change how it looks.
import { MISTAKES, preferred } from '../../core/records.ts';
import type { SettingSample } from '../../ui/entry.ts';
import { withAllMarks } from '../kit/pencil.ts';
import { PENCIL_MARKS } from '../kit/preferences.ts';
import { logicRules } from '../kit/rules.ts';
import { viewOf } from '../kit/view.ts';
import { figure } from './figure.ts';
import { kind } from './kind.ts';

const rules = logicRules(kind);
/** The 3 repeats no digit, but is wrong. */
const state = rules.reduce(rules.start({ text: '.4..12.4....4.21', solution: '3412123421434321' }), 'r1c3 3; r3c1 2');

export const sample: SettingSample = ({ settings, size, theme }) => {
  const isAutomatic = preferred(settings, PENCIL_MARKS) === 'automatic';
  const showsMistakes = preferred(settings, MISTAKES) === 'shown';
  return [
    viewOf({ kind, figure })(
      { state: isAutomatic ? withAllMarks(state) : state, over: false, showsMistakes },
      size,
      theme,
    ),
    `${isAutomatic ? 'The marks follow every entry.' : 'You pencil the marks in.'} The wrong 3 is ${showsMistakes ? 'shown at once' : 'not shown'}.`,
  ];
};
