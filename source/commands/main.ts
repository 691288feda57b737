import { isatty } from 'node:tty';
import { CATALOG } from '../catalog.ts';
import type { ColorDepth, Values } from '../core/command.ts';
import { readName } from '../core/records.ts';
import { Refusal } from '../core/refusal.ts';
import { readSetup } from '../core/setup.ts';
import { readChoice } from '../core/text.ts';
import { Archive } from '../store/archive.ts';
import { dataFolderPath, Folder } from '../store/folder.ts';
import type { Entry } from '../ui/entry.ts';
import { asksForAnswer, type Console, printAnswers } from './answers.ts';
import { colorDepth } from './color-depth.ts';
import { Input } from './input.ts';
import { playLines } from './line-mode.ts';
import { EXIT, print, warn } from './output.ts';
import { buildProgram, parseArguments, type Request } from './parser.ts';
import { converse, runPlainMenu } from './plain-menu.ts';

export type OpenScreens = (start: { entry?: Entry; values: Values; depth: ColorDepth; save: boolean }) => Promise<void>;

function onOutputError({ code }: NodeJS.ErrnoException): void {
  if (code !== 'EPIPE') warn(`The output could not be written (${code}).`);
  process.exit(code === 'EPIPE' ? EXIT.done : EXIT.fault);
}

async function complete(argv: readonly string[]): Promise<void> {
  if (argv[1] !== '--') readChoice(argv[1] ?? '', 'supported shell', ['bash', 'zsh', 'fish']);
  const { default: addCompletion } = await import('@bomb.sh/tab/commander');
  const program = buildProgram(() => {});
  addCompletion(program);
  program.parse(argv[1] === '--' ? argv : ['complete', String(argv[1]).trim().toLowerCase()], { from: 'user' });
}

async function runWithoutScreen({ entry, values }: Request, answering: boolean, console: Console): Promise<number> {
  if (entry?.game && !answering) {
    await playLines(entry, values, console);
  } else if (entry?.command) {
    const asking = console.plain && console.conversing && !console.json && !answering;
    return asking ? converse(entry, values, console) : printAnswers(entry.command, values, console);
  } else if (console.json) {
    for (const { name, title, group, blurb } of CATALOG) await print(JSON.stringify({ name, title, group, blurb }));
  } else if (console.plain) {
    await runPlainMenu({ ...console, conversing: true });
  } else {
    buildProgram(() => {}).outputHelp();
  }
  return EXIT.done;
}

async function run(argv: readonly string[], openScreens: OpenScreens): Promise<number> {
  if (argv[0] === 'complete') return complete(argv).then(() => EXIT.done);
  const request = parseArguments(argv);
  if (!request) return EXIT.done;
  const { entry, values, json, save } = request;
  const { stdout, env } = process;
  const plain = request.plain || env.INK_SCREEN_READER === 'true';
  const depth = colorDepth(request.color, env, Boolean(stdout.isTTY));
  const answering = Boolean(entry?.command && asksForAnswer(entry.command, values));
  const conversing = isatty(0);
  const keeps = conversing && Boolean(stdout.isTTY);

  if (keeps && env.TERM !== 'dumb' && !json && !plain && !answering) {
    // A bad flag is refused here, where the message stays visible.
    if (entry?.game) readSetup(entry.game, values, '');
    if (entry?.game) readName(values.name ?? '');
    stdout.off('error', onOutputError);
    await openScreens({ entry, values, depth, save });
    return EXIT.done;
  }

  const input = new Input();
  const archive = new Archive(new Folder(dataFolderPath(), save, warn));
  try {
    return await runWithoutScreen(request, answering, {
      archive,
      input,
      json,
      plain,
      depth,
      keeps,
      conversing,
      rest: request.rest,
    });
  } finally {
    input.close();
  }
}

/** Runs whatever the arguments ask for, and gives the exit status. No error leaves here as a stack trace. */
export async function main(argv: readonly string[], openScreens: OpenScreens): Promise<number> {
  process.stdout.on('error', onOutputError);
  try {
    return await run(argv, openScreens);
  } catch (error) {
    if (error instanceof Refusal) warn(error.message);
    else warn(`Something went wrong: ${error instanceof Error ? error.message : error}`);
    return error instanceof Refusal ? EXIT.badInput : EXIT.fault;
  }
}
