import type { Preference } from '../../core/records.ts';

export const GENERATOR_NAMES = ['seedrandom', 'glibc', 'msvc', 'macos', 'python', 'java'] as const;
export type GeneratorName = (typeof GENERATOR_NAMES)[number];

export const GENERATOR: Preference<GeneratorName> = {
  name: 'generator',
  label: 'Generator',
  help: "Code Maker's, on screen. Its command takes --rng.",
  choices: GENERATOR_NAMES,
};
