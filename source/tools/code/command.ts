import type { Answer, Command } from '../../core/command.ts';
import { attempt, Refusal } from '../../core/refusal.ts';
import { remembered } from '../../core/remembered.ts';
import { quoted } from '../../core/text.ts';
import { readWholeNumber } from '../../core/whole-number.ts';
import { grouped, sentences } from '../../core/words.ts';
import { complimentFor } from './compliment.ts';
import {
  GENERATOR_NAMES,
  GENERATORS,
  type GeneratorName,
  numbersFrom,
  readGenerator,
  readNumbers,
  readSeedOrNumbers,
  systemGenerator,
} from './generators.ts';
import { codeFor, dialsFor, type Numbers, spaced } from './lock-code.ts';
import { ALL_DRAWS, describeRarity, drawsMaking } from './rarity.ts';

const MOST_SEEDS = 1_000_000;

function readRange(text: string): [first: bigint, last: bigint] {
  const [from = '', to = '', ...more] = text.split('..');
  if (more.length > 0 || from.trim() === '' || !/^\s*[^\s.]/.test(to)) {
    throw new Refusal(`${quoted(text)} is not a range of seeds. Write it like 1..100.`);
  }
  const [first, last] = [readWholeNumber(from), readWholeNumber(to)];
  if (first > last) throw new Refusal(`The range ${quoted(text)} runs backward. Put the lower seed first.`);
  if (last - first >= MOST_SEEDS) {
    throw new Refusal(`The range ${quoted(text)} is too long. The limit is ${grouped(MOST_SEEDS)} seeds.`);
  }
  return [first, last];
}

/** A range of seeds makes the same few hundred codes again and again. */
const rarityOf = remembered((code: string) => {
  const draws = drawsMaking(code);
  return { chance: draws / ALL_DRAWS, description: describeRarity(draws).join(' ') };
});

/** With a `label`, as in a range, the code and its compliment share a line. */
function answerFor(numbers: Numbers, explain: boolean, source?: object, label?: string): Answer {
  const code = codeFor(numbers);
  const compliment = complimentFor(code);
  const text = label ? `${label}  ${spaced(code)}  ${compliment}` : `${spaced(code)}\n${compliment}`;
  const json = { numbers, code, compliment, ...source };
  if (!explain) return { text, json };
  const reasons = dialsFor(numbers).map(({ reason }) => reason);
  const { chance, description } = rarityOf(code);
  const working = reasons.map((reason, index) => `Letter ${index + 1} is ${code[index]}: ${reason}.`);
  return {
    text: [text, `Numbers: ${numbers.join(', ')}.`, ...working, description].join('\n'),
    json: { ...json, reasons, chance },
  };
}

/** Names the generator, and what a student's C++ program would print in its place. */
function generatorNote(generator: GeneratorName, seed?: bigint): string {
  const system = systemGenerator();
  const numbers = seed === undefined ? undefined : attempt(() => numbersFrom(seed, system)).value;
  return sentences(
    `Generator: ${generator} (${GENERATORS[generator].home}).`,
    generator !== system && `C++ here ${numbers ? `gives ${spaced(codeFor(numbers))}` : 'differs'}: --rng ${system}.`,
  );
}

export const command: Command = {
  parameters: [
    {
      name: 'input',
      kind: 'argument',
      list: true,
      excludes: ['seed', 'numbers'],
      help: 'a seed, a range of seeds, or six numbers',
    },
    {
      name: 'seed',
      kind: 'option',
      placeholder: 'n',
      answers: true,
      help: 'a whole number, or a range such as 1..100',
      question: 'Seed',
    },
    {
      name: 'numbers',
      kind: 'option',
      placeholder: 'n',
      list: true,
      answers: true,
      excludes: ['seed', 'rng'],
      help: 'six numbers from 1 to 200, in place of a seed',
    },
    { name: 'rng', kind: 'option', choices: GENERATOR_NAMES, help: 'the generator', question: 'Generator' },
    { name: 'explain', kind: 'switch', help: 'show why each letter was chosen', question: 'Explain each letter' },
  ],

  *run({ input, seed: seeds = input, numbers, rng, explain }, { note }): Generator<Answer> {
    const generator = readGenerator(rng ?? 'seedrandom');
    const answerTo = (seed: bigint, label?: string): Answer =>
      answerFor(numbersFrom(seed, generator), Boolean(explain), { seed: String(seed), generator }, label);
    if (numbers !== undefined) {
      yield answerFor(readNumbers(numbers), Boolean(explain));
    } else if (seeds === undefined) {
      throw new Refusal('Give either a seed or six numbers: code --seed 42, or code --numbers 20,1,18,4,13,6.');
    } else if (seeds.includes('..')) {
      const [first, last] = readRange(seeds);
      // A range that ends past the generator's limit is refused before any of it is printed.
      numbersFrom(last, generator);
      const width = Math.max(String(first).length, String(last).length);
      for (let seed = first; seed <= last; seed++) yield answerTo(seed, String(seed).padStart(width));
      note(generatorNote(generator));
    } else {
      const given = input === undefined ? readWholeNumber(seeds) : readSeedOrNumbers(input);
      if (typeof given !== 'bigint') {
        if (rng !== undefined) throw new Refusal('--rng does not go with six numbers. Leave it out, or give a seed.');
        return yield answerFor(given, Boolean(explain));
      }
      yield answerTo(given);
      note(generatorNote(generator, given));
    }
  },
};
