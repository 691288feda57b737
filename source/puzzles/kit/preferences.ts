import type { Preference } from '../../core/records.ts';

export const PENCIL_MARKS: Preference<'manual' | 'automatic'> = {
  name: 'pencil-marks',
  label: 'Pencil marks',
  help: 'Automatic marks show what each cell of a digit puzzle could be.',
  choices: ['manual', 'automatic'],
};
