import { dailyOf, type Listing } from '../catalog.ts';
import type { Parameter } from '../core/command.ts';
import type { GameOption, Rules } from '../core/game.ts';
import { grouped } from '../core/words.ts';

const DATE_HELP = 'a date such as 2027-01-31, or yesterday';

export function optionParameter({ name, label, help, range, text, choices, isUnasked }: GameOption): Parameter {
  const asking = (question: string): string | undefined => (isUnasked ? undefined : question);
  if (choices)
    return {
      name,
      kind: 'option',
      choices,
      help: `${help}; ${choices[0]} unless given`,
      question: asking(`${label}, if not ${choices[0]}`),
    };
  if (text) return { name, kind: 'option', placeholder: text.placeholder, help, question: asking(`${label}, if any`) };
  if (!range) return { name, kind: 'switch', help, question: label };
  const usual = typeof range.usual === 'number' ? grouped(range.usual) : undefined;
  return {
    name,
    kind: 'option',
    placeholder: 'n',
    help: `${help}, ${grouped(range.min)} to ${grouped(range.max)}${usual ? ` (default: ${usual})` : ''}`,
    question: `${label}, if not ${usual ?? 'the usual'}`,
  };
}

function dailyAliasParameters({ usualLevel }: Rules): Parameter[] {
  return [
    { name: 'date', kind: 'argument', help: DATE_HELP, excludes: ['seed', 'daily'] },
    {
      name: 'daily',
      kind: 'option',
      placeholder: 'date',
      bare: 'today',
      help: 'the same as the date',
      excludes: ['seed'],
    },
    { name: 'level', kind: 'option', help: `always ${usualLevel}` },
    { name: 'seed', kind: 'option', placeholder: 'text', help: "practice on any date's puzzle, without a record" },
  ];
}

/** A game's flags. They come from its rules, so no game writes its own. */
export function gameParameters(listing: Listing, rules: Rules): Parameter[] {
  if (listing.dailyAliasOf) return dailyAliasParameters(rules);
  const { levels, usualLevel, options = [] } = rules;
  const dealing = ['seed', ...options.map(({ name }) => name)];
  const own = { kind: 'option', excludes: ['level', 'daily', ...dealing] } as const;
  const parameters: (Parameter | false | undefined)[] = [
    {
      name: 'level',
      kind: 'option',
      choices: levels.map(({ name }) => name),
      help: `${usualLevel} unless given`,
      question: `Level, if not ${usualLevel}`,
    },
    ...options.map((option) => ({ ...optionParameter(option), excludes: option.excludes })),
    {
      name: 'seed',
      kind: 'option',
      placeholder: 'text',
      help: 'play the game that this seed deals',
      question: 'Seed, if you have one',
    },
    dailyOf(listing) && {
      name: 'daily',
      kind: 'option',
      placeholder: 'date',
      bare: 'today',
      excludes: dealing,
      help: `play today's puzzle, or that of ${DATE_HELP}${listing.minutes ? "; without --level, at the weekday's level" : ''}`,
    },
    rules.ownReader && {
      ...own,
      name: 'open',
      placeholder: 'file',
      file: true,
      excludes: [...own.excludes, 'puzzle'],
      help: 'play the first puzzle in a file',
    },
    rules.ownReader && { ...own, name: 'puzzle', placeholder: 'text', help: 'play a puzzle given in text form' },
    rules.ownReader && {
      name: 'number',
      kind: 'option',
      placeholder: 'n',
      needs: ['open', 'puzzle'],
      help: 'play the nth puzzle in it instead',
    },
    listing.group === 'Puzzles' && {
      name: 'drill',
      kind: 'option',
      placeholder: 'technique',
      excludes: ['daily', 'open', 'puzzle', ...options.map(({ name }) => name)],
      help: 'find that technique in a position where it is the simplest step',
    },
    rules.greets && { name: 'name', kind: 'option', placeholder: 'text', help: 'what to call you' },
  ];
  return parameters.filter((parameter) => typeof parameter === 'object');
}
