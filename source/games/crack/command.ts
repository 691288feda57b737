import type { Answer, Command } from '../../core/command.ts';
import { keysOf } from '../../core/lists.ts';
import { readChoice } from '../../core/text.ts';
import { counted } from '../../core/words.ts';
import { finish } from '../../core/work.ts';
import { LOCKS, readSecret } from './locks.ts';
import { crack } from './rules.ts';
import { solverFor } from './search/line.ts';

export const solveCommand: Command = {
  parameters: [
    {
      name: 'solve',
      kind: 'option',
      placeholder: 'code',
      list: true,
      answers: true,
      excludes: ['seed', 'daily'],
      help: "print the solver's tries for each code",
    },
  ],

  *run({ level = crack.usualLevel, solve = '' }): Generator<Answer> {
    const lock = LOCKS[readChoice(level, 'level', keysOf(LOCKS))];
    const codes = solve.split('\n').map((code) => readSecret(code, lock));
    const triesFor = solverFor(lock);
    for (const code of codes) {
      const guesses = finish(triesFor(code)).map((tried) => tried.code);
      const text = `${code}: ${guesses.join(' ')} (${counted(guesses.length, 'try', 'tries')})`;
      yield { text, json: { code, guesses } };
    }
  },
};
