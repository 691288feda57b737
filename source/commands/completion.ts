import { ShellCompDirective, script } from '@bomb.sh/tab';
import { CATALOG } from '../catalog.ts';
import type { Parameter } from '../core/command.ts';
import { readChoice } from '../core/text.ts';
import { PROGRAM, print } from './output.ts';
import { COMMON_PARAMETERS, listingIn } from './parser.ts';
import { loadSubject, type OpenArchive } from './subject.ts';

const SHELLS = ['bash', 'zsh', 'fish'];
type Offer = readonly [word: string, description?: string];

function offersFor({ file, choices = [] }: Pick<Parameter, 'file' | 'choices'>): Offer[] | 'files' {
  return file ? 'files' : choices.map((choice) => [choice]);
}

async function offersAfter(words: readonly string[], typed: string, open: OpenArchive): Promise<Offer[] | 'files'> {
  if (words.includes('--')) return 'files';
  if (words[0] === 'complete') return offersFor({ choices: SHELLS });
  const listing = listingIn(words);
  const parameters = [...(listing ? (await loadSubject(listing, open)).parameters : []), ...COMMON_PARAMETERS];
  const awaiting = (word: string | undefined): Parameter | undefined =>
    parameters.find(({ name, kind }) => kind === 'option' && word === `--${name}`);
  const option = awaiting(words.at(-1));
  if (option && !(option.bare && typed.startsWith('-'))) return offersFor(option);
  if (typed.startsWith('-')) {
    const flags = parameters.filter(({ kind }) => kind === 'option' || kind === 'switch');
    return [...flags.map(({ name, help }): Offer => [`--${name}`, help]), ['--help', 'show the help']];
  }
  if (!listing) return CATALOG.map(({ name, title }) => [name, title]);
  const given = words.filter((word, index) => !word.startsWith('--') && !awaiting(words[index - 1])).length - 1;
  return offersFor(parameters.filter(({ kind }) => kind === 'argument')[given] ?? {});
}

/** `complete SHELL` prints a script, which then asks `complete -- WORDS` what may come next. */
export async function complete([first = '', ...words]: readonly string[], open: OpenArchive): Promise<void> {
  if (first !== '--') return script(readChoice(first, 'supported shell', SHELLS), PROGRAM, PROGRAM);
  const typed = words.pop() ?? '';
  const offers = await offersAfter(words, typed, open);
  if (offers === 'files') return print(`:${ShellCompDirective.ShellCompDirectiveDefault}`);
  const lines = offers.filter(([word]) => word.startsWith(typed)).map(([word, help = '']) => `${word}\t${help}`);
  return print([...lines, `:${ShellCompDirective.ShellCompDirectiveNoFileComp}`].join('\n'));
}
