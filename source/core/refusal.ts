/** Input that cannot be taken. Its message is for the user: it names the value and what would be right. */
export class Refusal extends Error {}

export type Attempt<Value> = { value: Value; error?: undefined } | { value?: undefined; error: string };

/** Turns a refusal into a value. Any other error is a bug and passes through. */
export function attempt<Value>(action: () => Value): Attempt<Value> {
  try {
    return { value: action() };
  } catch (error) {
    if (error instanceof Refusal) return { error: error.message };
    throw error;
  }
}
