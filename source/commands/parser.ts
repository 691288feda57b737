import { Argument, Command, CommanderError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { CATALOG, entryNamed } from '../catalog.ts';
import type { Parameter, Values } from '../core/command.ts';
import type { Game } from '../core/game.ts';
import { Refusal } from '../core/refusal.ts';
import { readChoice } from '../core/text.ts';
import { capitalized, grouped } from '../core/words.ts';
import type { Entry } from '../ui/entry.ts';
import { COLOR_CHOICES } from './color-depth.ts';
import { checkCombination } from './combinations.ts';
import { PROGRAM } from './output.ts';

export interface Request {
  entry?: Entry;
  values: Values;
  rest: readonly string[];
  json: boolean;
  plain: boolean;
  save: boolean;
  color: (typeof COLOR_CHOICES)[number];
}

/** No real argument holds a NUL, so it can mark "-1,000" as a value until parsing is over. */
const VALUE_MARK = '\0';

const EXAMPLES = [
  '',
  'crack --level hard --seed 42',
  'guess --json',
  'code --seed 42 --rng glibc',
  '--plain',
  'complete zsh',
];

export function gameParameters(game: Game): Parameter[] {
  const levels = game.levels.map(({ name }) => name);
  const usual = game.usualLevel;
  const seedHelp = game.daily ? "practice on another date's puzzle" : 'play the game that this seed deals';
  return [
    {
      name: 'level',
      kind: 'option',
      choices: levels,
      help: `${usual} unless given`,
      question: game.daily ? undefined : `Level, if not ${usual}`,
    },
    ...(game.options ?? []).map(({ name, label, help, range }): Parameter => {
      if (!range) return { name, kind: 'switch', help, question: label };
      const limits = `${grouped(range.min)} to ${grouped(range.max)} (default: ${grouped(range.usual)})`;
      return {
        name,
        kind: 'option',
        placeholder: 'n',
        help: `${help}, ${limits}`,
        question: `${label}, if not ${grouped(range.usual)}`,
      };
    }),
    {
      name: 'seed',
      kind: 'option',
      placeholder: 'text',
      help: seedHelp,
      question: game.daily ? undefined : 'Seed, if you have one',
    },
    ...(game.greets ? [{ name: 'name', kind: 'option', placeholder: 'text', help: 'what to call you' } as const] : []),
  ];
}

/** The choices are listed for help and completion only. Each reader checks its own, in any letter case. */
function withChoices<Part extends Option | Argument>(part: Part, choices: readonly string[] | undefined): Part {
  return Object.assign(part, { argChoices: choices && [...choices] });
}

/** Adds a parameter, and returns how to read it back after parsing. */
function declare(command: Command, { name, kind, help, placeholder = name, list, choices }: Parameter): () => unknown {
  if (kind === 'rest') {
    command.addHelpText('after', `\nAfter --: ${help}`);
    return () => undefined;
  }
  if (kind === 'argument') {
    const position = command.registeredArguments.length;
    command.addArgument(withChoices(new Argument(`[${name}]`, help), choices));
    return () => command.args[position];
  }
  const option = new Option(kind === 'switch' ? `--${name}` : `--${name} <${placeholder}${list ? '...' : ''}>`, help);
  command.addOption(withChoices(option, choices));
  return () => command.getOptionValue(option.attributeName());
}

function asText(value: unknown): string | undefined {
  if (value === undefined) return undefined;
  return value === true ? 'yes' : [value].flat().join('\n').replaceAll(VALUE_MARK, '');
}

function examplesHelp(examples: readonly string[]): string {
  return `\nExamples:\n${examples.map((example) => `  ${PROGRAM} ${example}`.trimEnd()).join('\n')}`;
}

export function buildProgram(onChoice: (entry: Entry | undefined, values: Values) => void): Command {
  const program = new Command(PROGRAM)
    .description(`${manifest.description}. Without a name, it opens the menu.`)
    .usage('[name] [options]')
    .version(manifest.version)
    .option('--json', 'print one JSON object a line')
    .option('--plain', 'use plain sentences instead of the full screen')
    .addOption(withChoices(new Option('--color <when>', 'when to use color'), COLOR_CHOICES))
    .option('--no-save', 'write nothing to disk')
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
    .configureOutput({ outputError: () => {} })
    .exitOverride()
    .helpCommand(true)
    .addHelpText('after', examplesHelp(EXAMPLES));

  for (const entry of CATALOG) {
    const command = program
      .command(entry.name)
      .summary(`${entry.title}: ${entry.blurb}`)
      .description([entry.title, ...entry.rules].join('\n\n'))
      .addHelpText('after', examplesHelp(entry.examples.map((example) => `${entry.name} ${example}`)));
    const parameters = [...(entry.game ? gameParameters(entry.game) : []), ...(entry.command?.parameters ?? [])];
    const readers = parameters.map((parameter) => [parameter.name, declare(command, parameter)] as const);
    // Commander's own complaint about extra arguments may quote them, and one could be a password.
    command.allowExcessArguments().action(() => {
      if (command.args.length > command.registeredArguments.length) {
        const usage = `${PROGRAM} ${entry.name} ${command.usage()}`;
        throw new Refusal(`Too many arguments. ${entry.stdinHelp ?? `Use: ${usage}`}`);
      }
      onChoice(entry, Object.fromEntries(readers.map(([name, read]) => [name, asText(read())])));
    });
  }
  return program.allowExcessArguments().action(() => {
    // A name in another letter case was lowered before parsing, so whatever is left here is unknown.
    if (program.args[0] !== undefined)
      readChoice(
        program.args[0],
        'game or tool',
        CATALOG.map(({ name }) => name),
      );
    onChoice(undefined, {});
  });
}

/** Gives nothing back when the arguments asked for the help or the version, which are printed here. */
export function parseArguments(argv: readonly string[]): Request | undefined {
  let chosen: Pick<Request, 'entry' | 'values'> = { values: {} };
  const program = buildProgram((entry, values) => {
    chosen = { entry, values };
  });
  const entry = argv.map((word) => entryNamed(word.toLowerCase())).find(Boolean);
  const nameAt = argv.findIndex((word) => word.toLowerCase() === entry?.name);
  const parameters = entry?.command?.parameters ?? [];
  const restName = parameters.find(({ kind }) => kind === 'rest')?.name;
  const end = restName && argv.includes('--') ? argv.indexOf('--') : argv.length;
  const rest = argv.slice(end + 1);
  const words = argv.slice(0, end).map((word, index) => {
    if (index === nameAt) return word.toLowerCase();
    return /^-[\d.０-９]/.test(word) ? VALUE_MARK + word : word;
  });
  try {
    program.parse(words, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return undefined;
    const complaint = entry?.stdinHelp ?? `${capitalized(error.message.replace(/^error: /, ''))}.`;
    throw new Refusal(`${complaint} See ${[PROGRAM, entry?.name, '--help'].filter(Boolean).join(' ')}.`);
  }
  const { json, plain, save, color = 'auto' } = program.opts();
  if (restName && rest.length > 0) chosen.values = { ...chosen.values, [restName]: rest.join('\n') };
  checkCombination(parameters, chosen.values);
  return {
    ...chosen,
    rest,
    json: Boolean(json),
    plain: Boolean(plain),
    save,
    color: readChoice(color, 'color mode', COLOR_CHOICES),
  };
}
