import { RULES, VALID } from '../../password/rules.ts';
import type { Ask, Case, Seen } from '../exercise.ts';
import { linesOf, patternFor } from '../output.ts';

export const TOO_SHORT = RULES.find(({ name }) => name === 'length')?.failure ?? '';
/** One more than the largest limit that a beginner is likely to make up. */
const LONGEST = 129;
/** So long that a program which reads past the end of its array is sure to crash. */
const HUGE = 100_000;

/** The shortest password that a program cannot take. */
export interface Limit {
  run: Seen<Case>;
  /** It overran an array, and broke no rule: the exercise leaves the array's size open. */
  overrun: boolean;
}

/**
 * Lengthens a valid password until the program treats it differently. All that makes it valid is in its first characters,
 * so a program that reads no more than fits its array never does.
 */
export async function findLimit(
  ask: Ask,
  usual: Seen<Case>,
  messagesIn: (text: string) => string[],
): Promise<Limit | undefined> {
  // What did not fit the array may be read as another password.
  const verdictOf = ({ text }: Seen<Case>): string => {
    const valid = patternFor(VALID).exec(text);
    return messagesIn(valid ? text.slice(0, valid.index + valid[0].length) : text).join();
  };
  const refusalAt = async (length: number): Promise<Seen<Case> | undefined> => {
    const [run] = await ask([{ ...usual, input: usual.input.padEnd(length, 'x'), mayCrash: true }]);
    return run && (run.crashed || ![VALID, verdictOf(usual)].includes(verdictOf(run))) ? run : undefined;
  };
  let [taken, run] = [usual.input.length, await refusalAt(LONGEST)];
  if (!run) return undefined;
  while (run.input.length > taken + 1) {
    const length: number = (taken + run.input.length) >> 1;
    const refusal = await refusalAt(length);
    if (refusal) run = refusal;
    else taken = length;
  }
  // Just past its end, an array spoils the variables beside it without a crash. A limit has something to say of length.
  const speaks = linesOf(run.text.replaceAll(run.input, usual.input)).some(
    (line) => !usual.text.includes(line) && messagesIn(line).every((message) => message === TOO_SHORT),
  );
  return { run, overrun: Boolean(run.crashed || (!speaks && (await refusalAt(HUGE))?.crashed)) };
}
