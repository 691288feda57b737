import type { Parameter, Values } from '../core/command.ts';
import { Refusal } from '../core/refusal.ts';
import { capitalized, listed } from '../core/words.ts';

/** Refuses any flag or argument that would otherwise be passed over. */
export function checkCombination(parameters: readonly Parameter[], values: Values): void {
  const isGiven = (name: string): boolean => values[name] !== undefined;
  const spelled = (name: string): string => {
    const kind = parameters.find((parameter) => parameter.name === name)?.kind;
    return kind === 'argument' || kind === 'rest' ? `the ${name} argument` : `--${name}`;
  };
  for (const { name, needs, excludes } of parameters.filter((parameter) => isGiven(parameter.name))) {
    const subject = capitalized(spelled(name));
    if (needs && !needs.some(isGiven)) {
      throw new Refusal(`${subject} works only with ${listed(needs.map(spelled), 'or')}.`);
    }
    const other = excludes?.find(isGiven);
    if (other) throw new Refusal(`${subject} does not go with ${spelled(other)}. Give one or the other.`);
  }
}
