import { exerciseCalled } from '../catalog.ts';
import type { ColorDepth, Command, Values } from '../core/command.ts';
import type { Archive } from '../store/archive.ts';
import type { Input } from './input.ts';
import { EXIT, note, print, showProgress, warn } from './output.ts';
import { streamOf, textOf } from './reading.ts';

export interface Console {
  input: Input;
  json: boolean;
  /** Opens the stored data, which most commands never need. */
  archive(): Promise<Archive>;
  /** Only a person at a terminal has progress to resume and store. */
  atTerminal: boolean;
  depth: ColorDepth;
  plain: boolean;
  /** Input is a person's replies, not a list. */
  conversing: boolean;
  words: readonly string[];
  rest: readonly string[];
}

async function* secretLines({ input, conversing }: Console, prompt: string): AsyncGenerator<string> {
  if (conversing) yield (await input.askHidden(prompt)) ?? '';
  else for (let line = await input.line(); line !== undefined; line = await input.line()) yield line;
}

/** JSON allows these characters as they are, but a terminal would obey them. */
function jsonLine(object: object): string {
  return JSON.stringify(object).replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Whether enough was given to print an answer without asking or opening a screen. */
export function asksForAnswer({ parameters, hasNoScreen }: Command, values: Values): boolean {
  return (
    hasNoScreen ||
    parameters.some(
      ({ name, kind, answers }) => (answers || kind === 'argument' || kind === 'rest') && values[name] !== undefined,
    )
  );
}

/** Prints each answer as it comes, and gives the exit status. */
export async function printAnswers(command: Command, values: Values, console: Console): Promise<number> {
  const { depth, json, plain, words, rest } = console;
  const answers = command.run(values, {
    depth,
    json,
    terminalColors: async () => (await import('../terminal/ask-colors.ts')).askColors(),
    secretLines: (prompt) => secretLines(console, prompt),
    read: textOf,
    stream: streamOf,
    settings: async () => (await console.archive()).settings(),
    words,
    rest,
    note,
    progress: plain ? () => {} : showProgress,
    exerciseCalled: (text) => exerciseCalled(text)?.name,
  });
  let status: number = EXIT.done;
  let unchecked = false;
  for await (const answer of answers) {
    status = Math.max(status, answer.refused ? EXIT.badInput : answer.failed ? EXIT.ruleFailed : EXIT.done);
    unchecked ||= Boolean(answer.unchecked);
    if (answer.refused) warn(answer.text);
    if (json && answer.json) await print([answer.json].flat().map(jsonLine).join('\n'));
    if (!json && !answer.refused) await print((plain && answer.spoken?.()) || answer.text);
  }
  showProgress('');
  return status || (unchecked ? EXIT.unchecked : EXIT.done);
}
