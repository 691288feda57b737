import type { Values } from './command.ts';
import type { Game, GameOption, Setup } from './game.ts';
import { range } from './lists.ts';
import { pick, type Random } from './random.ts';
import { Refusal } from './refusal.ts';
import { quoted, readChoice, readText } from './text.ts';
import { readInRange } from './whole-number.ts';

export const LONGEST_SEED = 100;

// No vowels, so no words; no 0, 1 or L, which are misread.
const SEED_SYMBOLS = [...'23456789BCDFGHJKMNPQRSTVWXZ'];

export function drawSeed(random: Random): string {
  return range(6)
    .map(() => pick(random, SEED_SYMBOLS))
    .join('');
}

function readSeed(text: string): string {
  const seed = readText(text, 'seed', LONGEST_SEED).trim();
  if (seed === '') throw new Refusal(`The seed ${quoted(text)} is empty. Give some text, such as 42.`);
  return seed;
}

function readOption({ label, range }: GameOption, text: string | undefined): number | boolean {
  if (!range) return text === 'yes';
  return text === undefined ? range.usual : readInRange(text, label, range.min, range.max);
}

/** `freshSeed` stands in when the player chose none. */
export function readSetup(game: Game, values: Values, freshSeed: string): Setup {
  const levels = game.levels.map(({ name }) => name);
  const seed = values.seed === undefined ? freshSeed : readSeed(values.seed);
  return {
    level: readChoice(values.level ?? game.usualLevel, 'level', levels),
    seed,
    seedChosen: seed !== freshSeed,
    options: Object.fromEntries(
      (game.options ?? []).map((option) => [option.name, readOption(option, values[option.name])]),
    ),
  };
}

/** Whether the player asked for a particular game, rather than whichever is waiting. */
export function asksForSetup(game: Game, values: Values): boolean {
  const names = ['level', 'seed', ...(game.options ?? []).map(({ name }) => name)];
  return names.some((name) => values[name] !== undefined);
}

/** The level and options as they would be typed, to start another game like this one. */
export function setupValues({ level, options }: Setup): Values {
  const typed = Object.entries(options).map(([name, value]) => [
    name,
    typeof value === 'number' ? String(value) : value ? 'yes' : 'no',
  ]);
  return { level, ...Object.fromEntries(typed) };
}

/** The level with any unusual options. Results are compared only within one variant. */
export function variantOf(game: Game, { level, options }: Setup): string {
  const unusual = (game.options ?? [])
    .filter(({ name, range }) => options[name] !== (range?.usual ?? false))
    .map(({ name, range }) => (range ? `${name} ${options[name]}` : name));
  return [level, ...unusual].join(', ');
}
