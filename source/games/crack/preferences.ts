import type { Preference } from '../../core/records.ts';

export const LOCK_WARNINGS: Preference<'on' | 'off'> = {
  name: 'lock-warnings',
  label: 'Lock warnings',
  help: 'Marks a try that contradicts a clue, before you send it.',
  choices: ['on', 'off'],
};
