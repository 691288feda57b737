import { itemAt } from '../../core/lists.ts';

/** One word for each letter that can stand in each position. */
const WORDS: readonly Readonly<Record<string, string>>[] = [
  { C: 'Such', E: 'That' },
  { C: 'genuine', E: 'joyful', G: 'effortless' },
  { B: 'wit', C: 'kindness', E: 'creativity' },
  { A: 'enriches', F: 'brightens' },
  { B: 'any', G: 'every' },
  { C: 'room', D: 'day', E: 'team', G: 'conversation' },
];

export function complimentFor(code: string): string {
  return `${[...code].map((letter, position) => itemAt(WORDS, position)[letter]).join(' ')}.`;
}
