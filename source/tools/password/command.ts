import type { Answer, Command } from '../../core/command.ts';
import { attempt, Refusal } from '../../core/refusal.ts';
import { counted, grouped, listed, sentences } from '../../core/words.ts';
import { checkRules, type RuleCheck } from './rules.ts';
import { describePatterns, disagreement, loadRate, type Strength, TOP_SCORE } from './strength.ts';

/** A script that sends one password and waits for its answer is not kept longer than this. */
const LIST_WAIT_MS = 200;

interface Entry {
  password: string;
  line: number;
}

async function* entriesOf(lines: AsyncIterable<string>): AsyncGenerator<Entry> {
  let line = 0;
  for await (const password of lines) {
    line += 1;
    if (password !== '') yield { password, line };
  }
}

async function followsSoon(next: Promise<IteratorResult<Entry>>): Promise<boolean> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<false>((resolve) => {
    timer = setTimeout(resolve, LIST_WAIT_MS, false);
  });
  return Promise.race([next.then(({ done }) => !done), late]).finally(() => clearTimeout(timer));
}

function checkEntry({ password, line }: Entry): RuleCheck {
  const subject = `The password on line ${line}`;
  // Another encoding would be scored as different characters, and so wrongly.
  if (/[\0\ufffd]/.test(password))
    throw new Refusal(`${subject} is damaged, or is neither UTF-8 nor UTF-16. Save the list as UTF-8.`);
  return checkRules(password, subject);
}

function describeStrength(valid: boolean, strength: Strength): string {
  return sentences(
    `Strength: ${strength.rating} (${strength.score} of ${TOP_SCORE}).`,
    disagreement(valid, strength),
    `Time to crack: ${strength.crackTime}. Found: ${describePatterns(strength)}.`,
    ...strength.advice,
  );
}

async function answerFor(entry: Entry, rulesOnly: boolean, inList: boolean): Promise<Answer> {
  const { password, line } = entry;
  const { value: check, error } = attempt(() => checkEntry(entry));
  if (!check) return { text: error, json: { line, error }, refused: true };
  const { valid, messages } = check;
  const answer = { text: messages.join('\n'), json: { line, valid, messages }, failed: !valid };
  if (rulesOnly) return answer;
  const strength = (await loadRate())(password);
  const lines = [...messages, describeStrength(valid, strength)];
  return {
    ...answer,
    text: inList ? [`Line ${line}:`, ...lines].join('\n  ') : lines.join('\n'),
    json: { ...answer.json, ...strength },
  };
}

export const command: Command = {
  parameters: [
    { name: 'rules-only', kind: 'switch', answers: true, help: "print just the exercise's messages, with no estimate" },
  ],

  async *run(values, { secretLines }): AsyncGenerator<Answer> {
    const rulesOnly = values['rules-only'] === 'yes';
    const entries = entriesOf(secretLines('Password (hidden as you type): '));
    const tally = { valid: 0, 'not valid': 0, unreadable: 0 };
    let count = 0;
    let next = await entries.next();
    for (; !next.done; count++) {
      const following = count === 0 ? entries.next() : undefined;
      const answer = await answerFor(next.value, rulesOnly, !following || (await followsSoon(following)));
      tally[answer.refused ? 'unreadable' : answer.failed ? 'not valid' : 'valid'] += 1;
      yield answer;
      next = await (following ?? entries.next());
    }
    if (count === 0) throw new Refusal('No password was given. Type one, or send one a line on standard input.');
    const parts = Object.entries(tally).flatMap(([kind, number]) => (number > 0 ? `${grouped(number)} ${kind}` : []));
    if (count > 1 && !rulesOnly) yield { text: `${counted(count, 'password')}: ${listed(parts, 'and')}.` };
  },
};
