import { Argument, Command, CommanderError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { CATALOG, type Listing, listingCalled } from '../catalog.ts';
import type { Parameter, Values } from '../core/command.ts';
import { Refusal } from '../core/refusal.ts';
import { readChoice } from '../core/text.ts';
import { capitalized } from '../core/words.ts';
import { isTerminal } from '../terminal/is-terminal.ts';
import { COLOR_CHOICES } from './color-depth.ts';
import { checkCombination } from './combinations.ts';
import { PROGRAM, write } from './output.ts';
import type { Subject } from './subject.ts';

export interface Request {
  values: Values;
  words: readonly string[];
  rest: readonly string[];
  json: boolean;
  plain: boolean;
  save: boolean;
  color: (typeof COLOR_CHOICES)[number];
}

/** No real argument holds a NUL, so it can mark "-1,000" as a value until parsing is over. */
const VALUE_MARK = '\0';
export const LONGEST_TITLE_WORDS = 3;

export const COMMON_PARAMETERS: readonly Parameter[] = [
  { name: 'json', kind: 'switch', help: 'print one JSON object a line' },
  { name: 'plain', kind: 'switch', help: 'use plain sentences instead of the full screen' },
  { name: 'color', kind: 'option', placeholder: 'when', choices: COLOR_CHOICES, help: 'when to use color' },
  { name: 'no-save', kind: 'switch', help: 'keep no games, results or settings' },
];

const EXAMPLES = [
  '',
  'sudoku --level hard --seed 42',
  'today',
  'guess --json',
  'check code lock.cpp',
  '--plain',
  'complete zsh',
];

/** The choices are listed for the help only. Each reader checks its own, in any letter case. */
function withChoices<Part extends Option | Argument>(part: Part, choices: readonly string[] | undefined): Part {
  return Object.assign(part, { argChoices: choices && [...choices] });
}

function asText(value: string | null | undefined): string {
  return (value ?? 'yes').replaceAll(VALUE_MARK, '');
}

/** Adds a parameter, and returns how to read it back after parsing. */
function declare(command: Command, parameter: Parameter): () => string | undefined {
  const { name, short, kind, help, placeholder = name, list, bare, choices } = parameter;
  if (kind === 'rest') {
    command.usage(`${command.usage()} -- <${name}...>`).addHelpText('after', `\nAfter --: ${help}`);
    return () => undefined;
  }
  if (kind === 'argument') {
    const position = command.registeredArguments.length;
    command.addArgument(withChoices(new Argument(`[${name}${list ? '...' : ''}]`, help), choices));
    return () => {
      const words = command.args.slice(position, list ? undefined : position + 1);
      return words.length > 0 ? asText(words.join('\n')) : undefined;
    };
  }
  const value = bare ? `[${placeholder}]` : `<${placeholder}${list ? '...' : ''}>`;
  const flag = `${short ? `-${short}, ` : ''}--${name}`;
  command.addOption(withChoices(new Option(kind === 'switch' ? flag : `${flag} ${value}`, help), choices));
  const given: string[] = [];
  command.on(`option:${name}`, (text) => given.push(asText(text ?? bare)));
  return () => {
    if (!list && new Set(given).size > 1)
      throw new Refusal(`--${name} is given twice, with different values. Give it once.`);
    return list && given.length > 0 ? given.join('\n') : given[0];
  };
}

function declareAll(command: Command, parameters: readonly Parameter[]): () => Values {
  const readers = parameters.map((parameter) => [parameter.name, declare(command, parameter)] as const);
  return () => Object.fromEntries(readers.map(([name, read]) => [name, read()]));
}

function examplesHelp(examples: readonly string[]): string {
  return `\nExamples:\n${examples.map((example) => `  ${PROGRAM} ${example}`.trimEnd()).join('\n')}`;
}

function addSubject(program: Command, { listing, entry, parameters }: Subject): () => Values {
  const command = program
    .command(listing.name)
    .description([listing.title, ...entry.about].join('\n\n'))
    .addHelpText('after', examplesHelp(entry.examples.map((example) => `${listing.name} ${example}`)));
  // Commander's own complaint about extra arguments may quote them, and one could be a password.
  command.allowExcessArguments().action(() => {
    const declared = command.registeredArguments;
    if (command.args.length <= declared.length || declared.at(-1)?.variadic) return;
    const example = `${PROGRAM} ${listing.name} ${entry.examples.find(Boolean) ?? ''}`.trim();
    throw new Refusal(`Too many arguments. ${entry.stdinHelp ?? `Write it like: ${example}`}`);
  });
  return declareAll(command, parameters);
}

function newProgram(): Command {
  return new Command(PROGRAM)
    .description(
      `${manifest.description}. Without a name, it opens the menu. A title or another name, such as star-battle or futoshiki, works as a name.`,
    )
    .usage('[name] [options]')
    .version(manifest.version)
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
    .configureOutput({
      writeOut: (text) => void write(text),
      getOutHelpWidth: () => (isTerminal(1) && process.stdout.columns) || 80,
      getOutHasColors: () => false,
      outputError: () => {},
    })
    .exitOverride()
    .helpCommand(true)
    .addHelpText('after', examplesHelp(EXAMPLES));
}

/** Finds the entry that the arguments name, and gives them back with its own name in place of any other. */
export function readEntry(argv: readonly string[]): { listing?: Listing; words: readonly string[] } {
  const switches = COMMON_PARAMETERS.filter(({ kind }) => kind === 'switch').map(({ name }) => `--${name}`);
  const takesValue = (word = ''): boolean => /^--[^=]+$/.test(word) && ![...switches, '--help'].includes(word);
  const at = argv.findIndex((word, index) => !word.startsWith('-') && word !== 'help' && !takesValue(argv[index - 1]));
  // A title may come without quotes, as several words.
  for (let end = Math.min(at + LONGEST_TITLE_WORDS, argv.length); at >= 0 && end > at; end--) {
    const title = argv.slice(at, end);
    const listing = title.every((word) => /^\s*\w/.test(word)) && listingCalled(title.join(' '));
    if (listing) return { listing, words: argv.toSpliced(at, title.length, listing.name) };
  }
  return { words: argv };
}

/** Gives nothing back when the arguments asked for the help or the version, which are printed here. */
export function parseArguments(argv: readonly string[], subject: Subject | undefined): Request | undefined {
  // The bare command is the usual launch, and setting the parser up would delay its first frame.
  if (argv.length === 0)
    return { values: {}, words: [], rest: [], json: false, plain: false, save: true, color: 'auto' };
  const program = newProgram();
  const readCommon = declareAll(program, COMMON_PARAMETERS);
  const readOwn = subject ? addSubject(program, subject) : (): Values => ({});
  if (!subject) for (const { name, title, blurb } of CATALOG) program.command(name).summary(`${title}: ${blurb}`);
  // `readEntry` has replaced any other way to write a name, so whatever is left here is unknown.
  program.allowExcessArguments().action(() => {
    const [unknown] = program.args;
    if (unknown !== undefined)
      readChoice(
        unknown,
        'game or tool',
        CATALOG.map(({ name }) => name),
      );
  });

  if (/^help [^-]\S* [^-]/.test(argv.join(' ')))
    throw new Refusal(`Too many arguments. Write it like: ${PROGRAM} help sudoku`);
  const { listing, entry, parameters = [] } = subject ?? {};
  const restName = parameters.find(({ kind }) => kind === 'rest')?.name;
  const end = restName && argv.includes('--') ? argv.indexOf('--') : argv.length;
  const rest = argv.slice(end + 1);
  const words = argv.slice(0, end).map((word) => (/^-[\d.０-９]/.test(word) ? VALUE_MARK + word : word));
  try {
    program.parse(words, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return undefined;
    const complaint = entry?.stdinHelp ?? `${capitalized(error.message.replace(/^error: /, ''))}.`;
    throw new Refusal(`${complaint} See ${[PROGRAM, listing?.name, '--help'].filter(Boolean).join(' ')}.`);
  }
  const values = { ...readOwn(), ...(restName && rest.length > 0 && { [restName]: rest.join('\n') }) };
  checkCombination(parameters, values);
  const { json, plain, color = 'auto', 'no-save': noSave } = readCommon();
  return {
    values,
    words: (program.commands[0]?.args ?? []).map(asText),
    rest,
    json: Boolean(json),
    plain: Boolean(plain),
    save: !noSave,
    color: readChoice(color, 'color mode', COLOR_CHOICES),
  };
}
