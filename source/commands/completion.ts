import fs from 'node:fs';
import path from 'node:path';
import { ShellCompDirective, script } from '@bomb.sh/tab';
import { CATALOG, GAMES, type Listing, listingCalled, namesOf } from '../catalog.ts';
import type { Parameter } from '../core/command.ts';
import { Refusal } from '../core/refusal.ts';
import { readChoice } from '../core/text.ts';
import { PROGRAM, print, watchOutput } from './output.ts';
import { COMMON_PARAMETERS, readEntry } from './parser.ts';
import { loadSubject, type OpenArchive } from './subject.ts';

const SHELLS = ['bash', 'zsh', 'fish'];
/** The library's script for bash needs the bash-completion package, and completes no file names. */
const BASH_SCRIPT = `_puzzle_arcade() {
  local word words=() typed=\${COMP_WORDS[COMP_CWORD]#=}
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do [[ $word == = ]] || words+=("$word"); done
  COMPREPLY=()
  [[ \${COMP_WORDS[COMP_CWORD-1]} == *[\\<\\>] || $typed == *[\\<\\>] ]] && return
  while IFS=$'\\t' read -r word _; do
    case $word in
      :${ShellCompDirective.ShellCompDirectiveDefault}) ;;
      :*) compopt +o default 2>/dev/null ;;
      *) COMPREPLY+=("$word") ;;
    esac
  done < <(${PROGRAM} complete -- "\${words[@]}" "$typed" 2>/dev/null)
}
complete -o default -F _puzzle_arcade ${PROGRAM}`;
const DATES = ['today', 'yesterday'];
type Offer = readonly [word: string, description?: string];

function offersFor({ name, file, choices = [] }: Partial<Parameter>): Offer[] | 'files' {
  return file ? 'files' : (name === 'date' || name === 'daily' ? DATES : choices).map((choice) => [choice]);
}

/** The programs on the PATH. With nothing typed there would be thousands, so files are offered then. */
function commandsStarting(typed: string): string[] {
  const folders = typed ? (process.env.PATH ?? '').split(path.delimiter) : [];
  const names = folders.flatMap((folder) => {
    try {
      return fs.readdirSync(folder);
    } catch {
      return [];
    }
  });
  return [...new Set(names.filter((name) => name.startsWith(typed) && /^\w[\w.+-]*$/.test(name)))].sort();
}

/** One word for each entry: its name, or else another of its names that begins as typed. */
function namesStarting(typed: string, listings: readonly Listing[]): Offer[] {
  return listings.map((listing) => {
    const words = [listing.name, ...namesOf(listing)].map((name) => name.toLowerCase().replaceAll(' ', '-'));
    return [words.find((word) => word.startsWith(typed)) ?? listing.name, listing.title];
  });
}

async function offersAfter(before: readonly string[], typed: string, open: OpenArchive): Promise<Offer[] | 'files'> {
  const { listing, words } = readEntry(before);
  if (words.includes('--')) {
    const commands = words.indexOf('--') === words.length - 1 ? commandsStarting(typed) : [];
    return commands.length > 0 ? commands.map((name) => [name]) : 'files';
  }
  if (words[0] === 'complete') return offersFor({ choices: SHELLS });
  const own = listing ? (await loadSubject(listing, open)).parameters : [];
  const parameters = [...own, ...COMMON_PARAMETERS].filter(
    ({ offeredAfter }) => !offeredAfter || words.includes(offeredAfter),
  );
  const awaiting = (word: string | undefined): Parameter | undefined =>
    parameters.find(
      ({ name, short, kind }) => kind === 'option' && (word === `--${name}` || (short && word === `-${short}`)),
    );
  const option = awaiting(words.at(-1));
  const game = listingCalled(words[words.indexOf('--game') + 1] ?? '');
  if (listing?.name === 'history' && option?.name === 'level' && game && GAMES.includes(game))
    return offersAfter([game.name, '--level'], typed, open);
  if (option?.name === 'game') return namesStarting(typed, GAMES);
  if (option && !(option.bare && typed.startsWith('-'))) return offersFor(option);
  if (typed.startsWith('-')) {
    const flags = parameters.filter(({ kind }) => kind === 'option' || kind === 'switch');
    return [...flags.map(({ name, help }): Offer => [`--${name}`, help]), ['--help', 'show the help']];
  }
  if (!listing) return namesStarting(typed, CATALOG);
  const given = words.filter((word, index) => !word.startsWith('--') && !awaiting(words[index - 1])).length - 1;
  const all = parameters.filter(({ kind }) => kind === 'argument');
  return offersFor(all[given] ?? all.find(({ list }) => list) ?? {});
}

/** `complete SHELL` prints a script, which then asks `complete -- WORDS` what may come next. */
export async function complete([first = '', ...given]: readonly string[], open: OpenArchive): Promise<void> {
  if (first !== '--') {
    const shell = readChoice(first, 'supported shell', SHELLS);
    if (given.length > 0) throw new Refusal(`Too many arguments. Write it like: ${PROGRAM} complete ${shell}`);
    if (shell === 'bash') return print(BASH_SCRIPT);
    watchOutput();
    return script(shell, PROGRAM, PROGRAM);
  }
  const words = given.flatMap((word) => /^(--[^=]+)=(.*)$/.exec(word)?.slice(1) ?? word);
  const typed = words.pop() ?? '';
  const offers = await offersAfter(words, typed, open);
  if (offers === 'files') return print(`:${ShellCompDirective.ShellCompDirectiveDefault}`);
  const lines = offers.filter(([word]) => word.startsWith(typed)).map((offer) => offer.join('\t'));
  return print([...lines, `:${ShellCompDirective.ShellCompDirectiveNoFileComp}`].join('\n'));
}
