// Every setting as a row of named choices, for the screen and the command alike.
import { PREFERENCES } from '../catalog.ts';
import type { Values } from '../core/command.ts';
import {
  BACKGROUND,
  CLOCK,
  FIRST_LESSONS,
  MISTAKES,
  MOUSE,
  type Preference,
  preferred,
  readName,
  type Settings,
  THEMES,
} from '../core/records.ts';
import { readChoice } from '../core/text.ts';

const THEME: Preference<Settings['theme']> = {
  name: 'theme',
  label: 'Theme',
  choices: THEMES,
  help: 'Each reads on dark and on light backgrounds.',
};
const DRAWING: Preference = {
  name: 'drawing',
  label: 'Drawing',
  choices: ['unicode', 'ascii'],
  help: 'ASCII suits fonts without blocks and box lines.',
};
const MOTION: Preference = {
  name: 'motion',
  label: 'Motion',
  choices: ['full', 'reduced'],
  help: 'Reduced motion shows every result at once.',
};

export const CHOICES: readonly Preference[] = [
  THEME,
  BACKGROUND,
  DRAWING,
  MOTION,
  MOUSE,
  CLOCK,
  MISTAKES,
  FIRST_LESSONS,
  ...PREFERENCES,
];

export function readChange(values: Values): Partial<Settings> {
  const given = CHOICES.filter(({ name }) => values[name] !== undefined);
  const { theme, drawing, motion, ...preferences } = Object.fromEntries(
    given.map(({ name, choices }) => [name, readChoice(String(values[name]), `${name} setting`, choices)]),
  );
  return {
    ...(theme && { theme: theme as Settings['theme'] }),
    ...(drawing && { ascii: drawing === 'ascii' }),
    ...(motion && { reducedMotion: motion === 'reduced' }),
    ...(values.name !== undefined && { name: readName(values.name) }),
    ...(Object.keys(preferences).length > 0 && { preferences }),
  };
}

export function asTyped(settings: Settings): Record<string, string> {
  const { theme, ascii, reducedMotion, name = '' } = settings;
  return {
    ...Object.fromEntries(CHOICES.map((choice) => [choice.name, preferred(settings, choice)])),
    theme,
    drawing: ascii ? 'ascii' : 'unicode',
    motion: reducedMotion ? 'reduced' : 'full',
    name,
  };
}
