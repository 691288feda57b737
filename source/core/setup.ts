import type { Values } from './command.ts';
import type { GameOption, OptionValues, Rules, Setup } from './game.ts';
import { range } from './lists.ts';
import { pick, type Random } from './random.ts';
import { Refusal } from './refusal.ts';
import { quoted, readChoice, readText } from './text.ts';
import { readInRange } from './whole-number.ts';

export const LONGEST_SEED = 100;
/** Stands for the seed of a puzzle that the player brought. */
const OWN_SEED = 'own';

// No vowels, so no words; no 0, 1 or L, which are misread.
const SEED_SYMBOLS = [...'23456789BCDFGHJKMNPQRSTVWXZ'];

export function drawSeed(random: Random = Math.random): string {
  return range(6)
    .map(() => pick(random, SEED_SYMBOLS))
    .join('');
}

export function readSeed(text: string): string {
  const seed = readText(text, 'seed', LONGEST_SEED).trim();
  if (seed === '') throw new Refusal(`The seed ${quoted(text)} is empty. Give some text, such as 42.`);
  return seed;
}

export function readLevel({ levels, usualLevel }: Pick<Rules, 'levels' | 'usualLevel'>, text = usualLevel): string {
  return readChoice(
    text,
    'level',
    levels.map(({ name }) => name),
  );
}

export function usualValue({ range, text, choices }: GameOption, others: OptionValues): number | boolean | string {
  if (range) return typeof range.usual === 'number' ? range.usual : range.usual(others);
  return choices?.[0] ?? (text ? '' : false);
}

function readOption({ name, label, range, text, choices }: GameOption, typed: string): number | boolean | string {
  if (range) return readInRange(typed, label, range.min, range.max);
  if (choices) return readChoice(typed, name, choices);
  return text ? text.read(typed) : typed === 'yes';
}

export function readOptions({ options = [] }: Rules, values: Values): OptionValues {
  const read: Record<string, number | boolean | string> = {};
  for (const option of options) {
    const typed = values[option.name];
    const rival = options.find(({ name }) => option.excludes?.includes(name) && values[name] !== undefined);
    if (typed !== undefined && rival) {
      throw new Refusal(`${option.label} does not go with ${rival.label}. Give one or the other.`);
    }
    read[option.name] = typed === undefined ? usualValue(option, read) : readOption(option, typed);
  }
  return read;
}

/** `freshSeed` stands in when the player chose none. A `puzzle` is in text form. */
export function readSetup(rules: Rules, values: Values, freshSeed: string = drawSeed()): Setup {
  const chosen = { level: readLevel(rules, values.level), options: readOptions(rules, values) };
  const lack = rules.lacks?.(chosen.level, chosen.options);
  if (lack) {
    const lacking = values.technique ? `No such puzzle needs ${values.technique}` : `There is no ${chosen.level} level`;
    throw new Refusal(`${lacking}: ${lack}.`, 'unavailable');
  }
  if (values.puzzle !== undefined && rules.ownReader) {
    return { ...chosen, seed: OWN_SEED, seedChosen: true, puzzle: values.puzzle, marks: values.marks };
  }
  const seedChosen = values.seed !== undefined;
  return { ...chosen, seed: readSeed(values.seed ?? freshSeed), seedChosen };
}

/** Whether the player asked for a particular game, rather than whichever is unfinished. */
export function asksForSetup(rules: Rules, values: Values): boolean {
  const names = ['level', 'seed', 'puzzle', 'daily', ...(rules.options ?? []).map(({ name }) => name)];
  return names.some((name) => values[name] !== undefined);
}

/** The options that differ from the usual, as they would be typed. */
export function unusualOptions({ options = [] }: Rules, setup: Setup): [name: string, typed: string][] {
  return options.flatMap((option) => {
    const value = setup.options[option.name];
    if (value === undefined || value === usualValue(option, setup.options)) return [];
    return [[option.name, value === true ? 'yes' : String(value)]];
  });
}

/** The level and options as they would be typed, to start another game like this one. */
export function setupValues(rules: Rules, setup: Setup): Values {
  return { level: setup.level, ...Object.fromEntries(unusualOptions(rules, setup)) };
}

/** The level with any unusual options. Results are compared only within one variant. */
export function variantOf(rules: Rules, setup: Setup): string {
  const unusual = unusualOptions(rules, setup).map(([name, typed]) =>
    setup.options[name] === true ? name : `${name} ${typed}`,
  );
  return [setup.level, ...unusual, ...(setup.puzzle ? ['own puzzle'] : [])].join(', ');
}
