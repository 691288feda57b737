import { capitalized } from './words.ts';

export interface Grading {
  level: string;
  /** For a puzzle that the player brought: the hardest technique that the hints use on it, or null if they stop short. */
  hardest?: string | null;
}

/** A name that starts with variables, as "xy-wing" does, has them all in capitals. So has "als". */
export function techniqueTitle(name: string): string {
  return capitalized(name.replace(/^(?:[w-z]+(?=-)|als(?:-xz)?)/, (variables) => variables.toUpperCase()));
}

export function gradeWords({ level, hardest }: Grading): string {
  if (hardest === null) return `This one is ${level}, and the hints may not reach its end.`;
  return `This one is ${level}${hardest ? `, and its hardest technique is ${techniqueTitle(hardest)}` : ''}.`;
}
