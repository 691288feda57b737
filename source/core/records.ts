import { readText } from './text.ts';

export const THEMES = ['default', 'high-contrast', 'color-blind'] as const;
export const LONGEST_NAME = 40;

export interface Settings {
  theme: (typeof THEMES)[number];
  ascii: boolean;
  reducedMotion: boolean;
  /** Absent until the player has been asked; empty if they would rather not say. */
  name?: string;
}

export const USUAL_SETTINGS: Settings = { theme: 'default', ascii: false, reducedMotion: false };

export interface Result {
  id: string;
  game: string;
  variant: string;
  seed: string;
  won: boolean;
  score: number;
  /** Played without hints, undo or a chosen seed, so it may set a best. */
  ranked: boolean;
  /** The local date on which it ended. */
  date: string;
}

/** What tools may know of the stored data. */
export interface Records {
  today(): string;
  results(): readonly Result[];
  settings(): Settings;
  changeSettings(change: Partial<Settings>): void;
}

export function readName(text: string): string {
  return readText(text, 'name', LONGEST_NAME).trim();
}
