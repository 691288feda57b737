/** Why a move was refused, for programs. Line mode prints it as `errorCode`, so a released one never changes. `not-found` is for a text with no puzzle in it. */
export type RefusalCode =
  'unreadable' | 'too-long' | 'out-of-range' | 'repeated' | 'not-allowed' | 'unavailable' | 'not-found';

/** Input that cannot be taken. Its message is for the user: it names the value and what would be right. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly code: RefusalCode = 'unreadable',
  ) {
    super(message);
  }
}

export type Attempt<Value> =
  { value: Value; error?: undefined; code?: undefined } | { value?: undefined; error: string; code: RefusalCode };

/** Turns a refusal into a value. Any other error is a bug and passes through. */
export function attempt<Value>(action: () => Value): Attempt<Value> {
  try {
    return { value: action() };
  } catch (error) {
    if (error instanceof Refusal) return { error: error.message, code: error.code };
    throw error;
  }
}
