import type { Answer, Command } from '../../core/command.ts';
import { Refusal } from '../../core/refusal.ts';
import { sentences } from '../../core/words.ts';
import { checkRules } from './rules.ts';
import { describePatterns, disagreement, loadRate, type Rate, TOP_SCORE } from './strength.ts';

function answerFor(password: string, line: number, rate: Rate): Answer {
  const subject = `The password on line ${line}`;
  // Another encoding would be scored as different characters, and so wrongly.
  if (password.includes('\0') || password.includes('\ufffd')) {
    throw new Refusal(`${subject} is not UTF-8 text. Save the list as UTF-8.`);
  }
  const { valid, messages } = checkRules(password, subject);
  const strength = rate(password);
  const estimate = sentences(
    `Strength: ${strength.rating} (${strength.score} of ${TOP_SCORE}).`,
    disagreement(valid, strength),
    `Time to crack: ${strength.crackTime}. Found: ${describePatterns(strength)}.`,
    ...strength.advice,
  );
  return { text: [...messages, estimate].join('\n'), json: { line, valid, messages, ...strength }, failed: !valid };
}

export const command: Command = {
  parameters: [],

  async *run(_values, { secretLines }): AsyncGenerator<Answer> {
    let rate: Rate | undefined;
    let line = 0;
    for await (const password of secretLines('Password (hidden as you type): ')) {
      line += 1;
      if (password === '') continue;
      rate ??= await loadRate();
      yield answerFor(password, line, rate);
    }
    if (!rate) throw new Refusal('No password was given. Send one a line on standard input.');
  },
};
