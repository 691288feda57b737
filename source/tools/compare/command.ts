import type { Answer, Command } from '../../core/command.ts';
import { Refusal } from '../../core/refusal.ts';
import { readWholeNumber } from '../../core/whole-number.ts';
import { compare } from './compare.ts';

export const command: Command = {
  parameters: [
    { name: 'first', kind: 'argument', help: 'a whole number', question: 'First number' },
    { name: 'second', kind: 'argument', help: 'another whole number', question: 'Second number' },
  ],

  *run({ first, second }): Generator<Answer> {
    if (first === undefined || second === undefined) {
      throw new Refusal('Give two whole numbers, a first and a second: compare 9 4.');
    }
    const { message, difference } = compare(readWholeNumber(first), readWholeNumber(second));
    yield { text: message, json: { message, difference: String(difference) } };
  },
};
