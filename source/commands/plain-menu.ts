import { CATALOG } from '../catalog.ts';
import type { Parameter, Values } from '../core/command.ts';
import { attempt, Refusal } from '../core/refusal.ts';
import { printable, readChoice } from '../core/text.ts';
import { readInRange } from '../core/whole-number.ts';
import { listed } from '../core/words.ts';
import { progressMarks } from '../store/plays.ts';
import type { Entry } from '../ui/entry.ts';
import { type Console, printAnswers } from './answers.ts';
import type { Input } from './input.ts';
import { playLines } from './line-mode.ts';
import { EXIT, print } from './output.ts';
import { gameParameters } from './parser.ts';

/** Gives nothing back if the player quits. */
async function askUntilRead<Value>(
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

function readYes(reply: string): boolean {
  return readChoice(reply, 'answer', ['yes', 'no', 'y', 'n']).startsWith('y');
}

/** An empty reply keeps the earlier one, so a mistake costs only the value that was wrong. */
async function askValues(input: Input, parameters: readonly Parameter[], earlier: Values): Promise<Values | undefined> {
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

/** Asks for what an entry needs and runs it, asking again after a refusal. Gives the exit status. */
export async function converse(entry: Entry, given: Values, console: Console): Promise<number> {
  const parameters = entry.game ? gameParameters(entry.game) : entry.command.parameters;
  for (let values: Values | undefined = given; ; ) {
    values = await askValues(console.input, parameters, values);
    if (!values) return EXIT.done;
    try {
      if (!entry.game) return await printAnswers(entry.command, values, console);
      // Naming the level makes this a new game even while another is unfinished.
      await playLines(entry, { ...values, level: values.level ?? entry.game.usualLevel }, console);
      return EXIT.done;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await print(error.message);
      if (!parameters.some(({ question }) => question)) return EXIT.badInput;
    }
  }
}

function markOf(entry: Entry, { archive, keeps }: Console): string {
  const mark = entry.game && keeps && progressMarks(archive, [entry]).get(entry.name);
  return mark ? ` (${mark})` : '';
}

function readEntry(reply: string): Entry | undefined {
  const typed = reply.toLowerCase();
  const byName = CATALOG.find(({ name, title }) => name === typed || title.toLowerCase() === typed);
  return byName ?? (reply === '' ? undefined : CATALOG[readInRange(reply, 'A choice', 1, CATALOG.length) - 1]);
}

async function visit(entry: Entry, console: Console): Promise<void> {
  if (entry.game && !entry.game.daily && markOf(entry, console)) {
    const resuming = await askUntilRead(console.input, 'Resume your game (yes or no): ', (reply) =>
      readYes(reply || 'yes'),
    );
    if (!resuming) return;
    if (resuming.value) return playLines(entry, {}, console);
  }
  await converse(entry, {}, console);
}

export async function runPlainMenu(console: Console): Promise<void> {
  const list = (): Promise<void> =>
    print(
      CATALOG.map((entry, index) => `${index + 1}. ${entry.title}${markOf(entry, console)}: ${entry.blurb}`).join('\n'),
    );
  await print('Puzzle Arcade. Type quit to leave any question or game.');
  await list();
  for (;;) {
    const choice = await askUntilRead(
      console.input,
      `Choose 1 to ${CATALOG.length}, Enter for the list, or quit: `,
      readEntry,
    );
    if (!choice) return;
    await (choice.value ? visit(choice.value, console) : list());
  }
}
