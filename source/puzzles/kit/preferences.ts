import type { Preference } from '../../core/records.ts';

/** It is switched on the board, and Settings does not list it. */
export const ENTRY_ORDER: Preference<'cell-first' | 'digit-first'> = {
  name: 'entry-order',
  label: 'Entry order',
  help: 'Whether a digit key writes in the cell, or picks the digit to write.',
  choices: ['cell-first', 'digit-first'],
};

export const PENCIL_MARKS: Preference<'manual' | 'automatic'> = {
  name: 'pencil-marks',
  label: 'Pencil marks',
  help: 'Automatic marks show what each cell of a digit puzzle could be.',
  choices: ['manual', 'automatic'],
};
