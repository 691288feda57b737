import { LEVELS } from '../../catalog.ts';
import type { Answer, Command, CommandContext, Parameter, Values } from '../../core/command.ts';
import type { Setup } from '../../core/game.ts';
import { Refusal } from '../../core/refusal.ts';
import { drawSeed, readSetup } from '../../core/setup.ts';
import { printable, quoted, readChoice, wholeFile } from '../../core/text.ts';
import { readInRange } from '../../core/whole-number.ts';
import { counted, listed } from '../../core/words.ts';
import type { Paper } from '../../figure/paper/booklet.ts';
import { canBeCopied, usualPaper } from '../../play/printing.ts';
import { exportFile, requireWritable } from '../../store/export.ts';
import { optionParameter } from '../game-parameters.ts';
import { withTechniqueOf } from '../games.ts';
import { dealt, fromFile, type Gathered, MOST_PRINTED } from './chapters.ts';
import { EVERY_KIND, type PrintableGame, printableKinds, readKinds } from './kinds.ts';

const USUAL_COUNT = 6;
const PAPERS: readonly Paper[] = ['a4', 'letter'];

function kindsWith(option: string, kinds: readonly PrintableGame[]): PrintableGame[] {
  return kinds.filter(({ entry }) => entry.rules.options?.some(({ name }) => name === option));
}

function titlesOf(kinds: readonly PrintableGame[]): string {
  return listed(
    kinds.map(({ listing }) => listing.title),
    'or',
  );
}

/** The options of any puzzle, such as a size, are options of `print` too. */
function optionsOf(kinds: readonly PrintableGame[]): Parameter[] {
  const byName = new Map(
    kinds.flatMap(({ entry }) => entry.rules.options ?? []).map((option) => [option.name, option]),
  );
  return [...byName.values()].map(optionParameter).map(({ question, ...parameter }) => ({
    ...parameter,
    help: `for ${titlesOf(kindsWith(parameter.name, kinds))}: ${parameter.help}`,
  }));
}

function readOutput({ output, force }: Values): string {
  if (output === undefined) throw new Refusal('Say which file to write, like: -o puzzles.pdf');
  if (!/\.pdf$/i.test(output))
    throw new Refusal(`The name ${quoted(output)} does not end in .pdf. Write it like: -o puzzles.pdf`);
  requireWritable(output, force !== undefined);
  return output;
}

/** All the kinds start from one seed, which is then enough to print the booklet again. */
function readSetups(
  kinds: readonly PrintableGame[],
  every: readonly PrintableGame[],
  values: Values,
): Promise<Setup[]> {
  const idle = optionsOf(every).find(({ name }) => values[name] !== undefined && kindsWith(name, kinds).length === 0);
  if (idle) throw new Refusal(`--${idle.name} works only with ${titlesOf(kindsWith(idle.name, every))}.`);
  const freshSeed = drawSeed();
  const reading = kinds.map(async ({ listing, entry }) => {
    const asked = await withTechniqueOf(entry, values).catch((error: unknown) => {
      throw error instanceof Refusal && kinds.length > 1
        ? new Refusal(`${listing.title}: ${error.message}`, error.code)
        : error;
    });
    const setup = readSetup(entry.rules, asked, freshSeed);
    if (canBeCopied(setup.seed)) return setup;
    throw new Refusal(
      `The seed ${quoted(setup.seed)} could not be read back from paper. Use Latin letters, digits and single spaces.`,
    );
  });
  return Promise.all(reading);
}

function pageRange(first: number, last: number): string {
  return first === last ? `page ${first}` : `pages ${first} to ${last}`;
}

async function* print(
  every: readonly PrintableGame[],
  values: Values,
  { words, read, progress }: CommandContext,
): AsyncGenerator<Answer> {
  const kinds = readKinds(words, every);
  if (values.open !== undefined && kinds.length > 1)
    throw new Refusal('--open reads one kind of puzzle. Name only that.');
  const count =
    values.count === undefined ? undefined : readInRange(values.count, 'The number of puzzles', 1, MOST_PRINTED);
  const paper = readChoice(values.paper ?? usualPaper(), 'paper', PAPERS);
  const setups = await readSetups(kinds, every, values);
  const file = readOutput(values);

  const gathered: Gathered[] = [];
  for (const [index, kind] of kinds.entries()) {
    if (values.open === undefined)
      gathered.push(await dealt(kind, setups[index] as Setup, count ?? USUAL_COUNT, progress));
    else gathered.push(yield* fromFile(kind, await wholeFile(read(values.open)), count, progress));
  }
  const work = (await import('../../figure/paper/pdf.ts')).pdfOf(
    gathered.map(({ chapter }) => chapter),
    paper,
  );
  let step = work.next();
  for (; !step.done; step = work.next()) progress(`Drawing pages: ${Math.floor(100 * (step.value ?? 0))}%`);
  const { bytes, pages, puzzlePages } = step.value;
  exportFile(file, await bytes, values.force !== undefined);

  const puzzles = gathered.flatMap(({ facts }) => facts);
  const contents = `${counted(puzzles.length, 'puzzle')} on ${pageRange(1, puzzlePages)}`;
  yield {
    text: `Wrote ${printable(file)}: ${contents}, and the ${puzzles.length > 1 ? 'solutions' : 'solution'} on ${pageRange(puzzlePages + 1, pages)}.`,
    json: { file, paper, pages, puzzlePages, puzzles },
  };
}

export async function commandFor(): Promise<Command> {
  const every = await printableKinds();
  const options = optionsOf(every);
  const names = [...every.map(({ listing }) => listing.name), EVERY_KIND];
  return {
    hasNoScreen: true,
    parameters: [
      { name: 'names', kind: 'argument', list: true, choices: names, help: 'the kinds of puzzle' },
      { name: 'output', short: 'o', kind: 'option', placeholder: 'file', file: true, help: 'the PDF to write' },
      { name: 'level', kind: 'option', choices: LEVELS, help: `${LEVELS[0]} unless given` },
      ...options,
      {
        name: 'count',
        kind: 'option',
        placeholder: 'n',
        help: `how many of each kind, 1 to ${MOST_PRINTED} (default: ${USUAL_COUNT}, or all in a file)`,
      },
      { name: 'seed', kind: 'option', placeholder: 'text', help: 'print the booklet that this seed deals' },
      { name: 'paper', kind: 'option', placeholder: 'size', choices: PAPERS, help: `${usualPaper()} unless given` },
      {
        name: 'open',
        kind: 'option',
        placeholder: 'file',
        file: true,
        excludes: ['level', 'seed', ...options.map(({ name }) => name)],
        help: 'print the puzzles in a file; - is standard input',
      },
      { name: 'force', kind: 'switch', help: 'replace the PDF if it is there' },
    ],
    run: (values, context) => print(every, values, context),
  };
}
