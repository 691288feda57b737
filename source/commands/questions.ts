import type { Parameter, Values } from '../core/command.ts';
import { attempt } from '../core/refusal.ts';
import { printable, readChoice } from '../core/text.ts';
import { listed } from '../core/words.ts';
import type { Input } from './input.ts';
import { print } from './output.ts';

/** Gives nothing back if the player quits. */
export async function askUntilRead<Value>(
  input: Input,
  question: string,
  read: (reply: string) => Value,
): Promise<{ value: Value } | undefined> {
  for (;;) {
    const reply = (await input.ask(question))?.trim();
    if (reply === undefined || reply.toLowerCase() === 'quit') return undefined;
    const outcome = attempt(() => read(reply));
    if (outcome.error === undefined) return outcome;
    await print(outcome.error);
  }
}

export function readYes(reply: string): boolean {
  return readChoice(reply, 'answer', ['yes', 'no', 'y', 'n']).startsWith('y');
}

/** An empty reply keeps the earlier one, so a mistake costs only the value that was wrong. */
export async function askValues(
  input: Input,
  parameters: readonly Parameter[],
  earlier: Values,
): Promise<Values | undefined> {
  const values = { ...earlier };
  for (const { name, kind, question, choices, enough } of parameters) {
    if (!question) continue;
    const offered = kind === 'switch' ? ['yes', 'no'] : choices;
    const kept = earlier[name] === undefined ? '' : ` (Enter keeps ${printable(earlier[name])}; "none" clears it)`;
    const answer = await askUntilRead(
      input,
      `${question}${offered ? ` (${listed(offered, 'or')})` : ''}${kept}: `,
      (reply) => {
        if (reply === '') return earlier[name];
        if (kept && reply.toLowerCase() === 'none') return undefined;
        if (kind === 'switch') return readYes(reply) ? 'yes' : undefined;
        return choices ? readChoice(reply, name, choices) : reply;
      },
    );
    if (!answer) return undefined;
    values[name] = answer.value;
    if (enough && answer.value !== undefined) break;
  }
  return values;
}
