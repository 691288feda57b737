import type { Answer, Command, Values } from '../../core/command.ts';
import { codeFor, dialsFor, type Numbers } from '../../core/lock-code.ts';
import { Refusal } from '../../core/refusal.ts';
import { readChoice } from '../../core/text.ts';
import { readWholeNumber } from '../../core/whole-number.ts';
import { complimentFor } from './compliment.ts';
import { GENERATORS, type GeneratorName, numbersFrom, readNumbers } from './generators.ts';
import { ALL_DRAWS, describeRarity, drawsMaking } from './rarity.ts';

export function readGenerator({ rng = 'seedrandom' }: Values): GeneratorName {
  return readChoice(rng, 'generator', GENERATORS);
}

function numbersAskedFor(values: Values): Numbers {
  const { seed, numbers } = values;
  const generator = readGenerator(values);
  if (numbers === undefined && seed !== undefined) return numbersFrom(readWholeNumber(seed), generator);
  if (numbers !== undefined && seed === undefined) return readNumbers(numbers);
  throw new Refusal('Give either a seed or six numbers: code --seed 42, or code --numbers 20,1,18,4,13,6.');
}

export const command: Command = {
  parameters: [
    { name: 'seed', kind: 'option', placeholder: 'n', answers: true, help: 'a whole number', question: 'Seed' },
    { name: 'numbers', kind: 'option', placeholder: 'list', answers: true, help: 'six numbers from 1 to 200' },
    { name: 'rng', kind: 'option', choices: GENERATORS, help: 'the generator', question: 'Generator' },
    { name: 'explain', kind: 'switch', help: 'show why each letter was chosen', question: 'Explain each letter' },
  ],

  *run(values): Generator<Answer> {
    const numbers = numbersAskedFor(values);
    const dials = dialsFor(numbers);
    const code = codeFor(numbers);
    const compliment = complimentFor(code);
    const lines = [[...code].join(' '), compliment];
    if (values.explain) {
      const reasons = dials.map(({ letter, reason }, index) => `Letter ${index + 1} is ${letter}: ${reason}.`);
      lines.push(`Numbers: ${numbers.join(', ')}.`, ...reasons, describeRarity(code));
    }
    const explanation = values.explain && {
      reasons: dials.map(({ reason }) => reason),
      chance: drawsMaking(code) / ALL_DRAWS,
    };
    yield { text: lines.join('\n'), json: { numbers, code, compliment, ...explanation } };
  },
};
