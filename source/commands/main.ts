import { CATALOG, OPEN } from '../catalog.ts';
import type { Start, Values } from '../core/command.ts';
import { Refusal } from '../core/refusal.ts';
import type { Archive } from '../store/archive.ts';
import { isTerminal } from '../terminal/is-terminal.ts';
import { asksForAnswer, type Console, printAnswers } from './answers.ts';
import { colorDepth } from './color-depth.ts';
import { Input } from './input.ts';
import { EXIT, print, warn } from './output.ts';
import { parseArguments, readEntry } from './parser.ts';
import { loadSubject, type Subject } from './subject.ts';

/** Gives whether every change was stored. */
export type OpenScreens = (start: Start) => Promise<boolean>;

async function printAnswer(
  subject: Subject | undefined,
  values: Values,
  answering: boolean,
  console: Console,
): Promise<number> {
  if (subject?.command) {
    const asking = console.plain && console.conversing && !console.json && !answering;
    if (asking) return (await import('./plain-menu.ts')).converse(subject, values, console);
    return printAnswers(subject.command, values, console);
  }
  if (console.json) {
    for (const { name, title, group, blurb, section, aliases } of CATALOG)
      await print(JSON.stringify({ name, title, group, blurb, section, aliases }));
  } else if (console.plain) {
    await (await import('./plain-menu.ts')).runPlainMenu({ ...console, conversing: true });
  } else {
    parseArguments(['--help'], undefined);
  }
  return EXIT.done;
}

async function run(argv: readonly string[], openScreens: OpenScreens): Promise<number> {
  let [opened, mayWrite]: [Archive | undefined, boolean] = [undefined, false];
  const archive = async (): Promise<Archive> => {
    opened ??= (await import('../store/open.ts')).openArchive(mayWrite, warn);
    return opened;
  };
  if (argv[0] === 'complete')
    return (await import('./completion.ts')).complete(argv.slice(1), archive).then(() => EXIT.done);
  const { listing, words } = readEntry(argv);
  const subject = listing && (await loadSubject(listing, archive));
  const request = parseArguments(words, subject);
  if (!request) return EXIT.done;

  const { json, save, rest } = request;
  const { env } = process;
  mayWrite = save;
  const plain = request.plain || env.INK_SCREEN_READER === 'true';
  const depth = await colorDepth(request.color);
  const answering = Boolean(subject?.command && asksForAnswer(subject.command, request.values));
  const conversing = isTerminal(0);
  const atTerminal = conversing && isTerminal(1);
  const movesCursor = atTerminal && env.TERM !== 'dumb' && !json;
  const onScreen = movesCursor && !plain && !answering;
  const input = new Input(movesCursor);
  const opening = listing?.name === OPEN;
  const game = opening
    ? await (await import('./open.ts'))
        .prepareOpen(request, onScreen ? 'screen' : conversing && input)
        .catch((error) => {
          input.close();
          throw error;
        })
    : subject?.entry.rules &&
      !answering &&
      (await (await import('./games.ts')).prepareGame(subject, subject.entry, request.values));

  if (onScreen) {
    if (await openScreens({ name: listing?.name, values: request.values, ...game, depth, save })) return EXIT.done;
    warn('Some of what you played could not be saved.');
    return EXIT.fault;
  }

  const console: Console = {
    archive,
    input,
    json,
    plain,
    depth,
    atTerminal,
    conversing,
    words: request.words,
    rest,
  };
  try {
    if (game && subject) {
      if (game.values.notice) warn(game.values.notice);
      if (game.values.drill === undefined)
        await (await import('./line-mode.ts')).playLines(game.name, game.values, console);
      else await (await import('./line-drill.ts')).drillLines(subject.listing, game.values, console);
    }
    const status = game || opening ? EXIT.done : await printAnswer(subject, request.values, answering, console);
    return (opened as Archive | undefined)?.folder.flush() === false ? EXIT.fault : status;
  } finally {
    console.input.close();
  }
}

/** Runs whatever the arguments ask for, and gives the exit status. No error leaves here as a stack trace. */
export async function main(argv: readonly string[], openScreens: OpenScreens): Promise<number> {
  try {
    return await run(argv, openScreens);
  } catch (error) {
    if (error instanceof Refusal) warn(error.message);
    else warn(`Something went wrong: ${error instanceof Error ? error.message : error}`);
    return error instanceof Refusal ? EXIT.badInput : EXIT.fault;
  }
}
