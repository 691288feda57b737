import { readText } from './text.ts';

export const THEMES = ['default', 'high-contrast', 'color-blind'] as const;
export const LONGEST_NAME = 40;

export interface Settings {
  theme: (typeof THEMES)[number];
  ascii: boolean;
  reducedMotion: boolean;
  /** Absent until the player has been asked; empty if they would rather not say. */
  name?: string;
  /** The choices made for each Preference, by its name. */
  preferences: Readonly<Record<string, string>>;
}

/** A remembered choice. It is a row in Settings, and a flag of the settings command. */
export interface Preference<Choice extends string = string> {
  name: string;
  label: string;
  help: string;
  /** The first is the default. */
  choices: readonly [Choice, ...Choice[]];
}

export const MOUSE: Preference<'on' | 'off'> = {
  name: 'mouse',
  label: 'Mouse',
  help: 'With the mouse off, your terminal selects text as usual.',
  choices: ['on', 'off'],
};

export const BACKGROUND: Preference<'auto' | 'dark' | 'light'> = {
  name: 'background',
  label: 'Background',
  help: 'Auto asks your terminal. Choose if it does not answer.',
  choices: ['auto', 'dark', 'light'],
};

export const CLOCK: Preference<'shown' | 'hidden'> = {
  name: 'clock',
  label: 'Clock',
  help: 'A hidden clock still times the game.',
  choices: ['shown', 'hidden'],
};

export const MISTAKES: Preference<'hidden' | 'shown'> = {
  name: 'mistakes',
  label: 'Mistakes',
  help: 'Showing wrong entries at once unranks every puzzle but Mines.',
  choices: ['hidden', 'shown'],
};

export const FIRST_LESSONS: Preference<'offered' | 'off'> = {
  name: 'lessons',
  label: 'First lessons',
  help: 'A puzzle that is new to you offers a one-minute lesson.',
  choices: ['offered', 'off'],
};

export function preferred<Choice extends string>(
  { preferences }: Settings,
  { name, choices }: Preference<Choice>,
): Choice {
  return choices.find((choice) => choice === preferences[name]) ?? choices[0];
}

export const USUAL_SETTINGS: Settings = { theme: 'default', ascii: false, reducedMotion: false, preferences: {} };

export function withChange(settings: Settings, change: Partial<Settings>): Settings {
  return { ...settings, ...change, preferences: { ...settings.preferences, ...change.preferences } };
}

export interface Result {
  id: string;
  game: string;
  level: string;
  /** The level and any unusual options. */
  variant: string;
  seed: string;
  won: boolean;
  score: number;
  /** Played without hints, a revealing undo or a chosen seed, so it may set a best. */
  ranked: boolean;
  /** False if it counts as played only. */
  contest: boolean;
  /** The local date on which it ended, and the moment in milliseconds. */
  date: string;
  at: number;
  /** Null where they were not recorded. */
  seconds: number | null;
  hints: number | null;
  /** The date whose puzzle it was, and whether it was begun on that day. */
  daily?: { date: string; onTime: boolean };
}

/** What games and tools may know of the stored data. */
export interface Records {
  settings(): Settings;
  changeSettings(change: Partial<Settings>): void;
}

export function readName(text: string): string {
  return readText(text, 'name', LONGEST_NAME).trim();
}
