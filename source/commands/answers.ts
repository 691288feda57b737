import { GAMES } from '../catalog.ts';
import type { ColorDepth, Command, Values } from '../core/command.ts';
import type { LineMode } from './line-mode.ts';
import { EXIT, print } from './output.ts';

export interface Console extends LineMode {
  depth: ColorDepth;
  plain: boolean;
  /** Input is a person's replies, not a list. */
  conversing: boolean;
}

async function* secretLines({ input, conversing }: Console, prompt: string): AsyncGenerator<string> {
  if (conversing) yield (await input.askHidden(prompt)) ?? '';
  else for (let line = await input.line(); line !== undefined; line = await input.line()) yield line;
}

/** Whether enough was given to print an answer without asking or opening a screen. */
export function asksForAnswer({ parameters }: Command, values: Values): boolean {
  return parameters.some(({ name, kind, answers }) => (answers || kind === 'argument') && values[name] !== undefined);
}

/** Prints each answer as it comes, and gives the exit status. */
export async function printAnswers(command: Command, values: Values, console: Console): Promise<number> {
  const { archive, depth, json, plain } = console;
  const answers = command.run(values, {
    depth,
    games: GAMES,
    records: archive,
    secretLines: (prompt) => secretLines(console, prompt),
  });
  let failed = false;
  for await (const answer of answers) {
    failed ||= Boolean(answer.failed);
    await print(json ? JSON.stringify(answer.json) : (plain && answer.spoken?.()) || answer.text);
  }
  return failed ? EXIT.ruleFailed : EXIT.done;
}
