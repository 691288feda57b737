import type { Values } from '../../core/command.ts';
import { clockTime } from '../../core/dates.ts';
import type { Rules } from '../../core/game.ts';
import { attempt } from '../../core/refusal.ts';
import { LONGEST_SEED, readOptions, setupValues, usualValue, variantOf } from '../../core/setup.ts';
import { TECHNIQUE } from '../../core/training.ts';
import { counted, grouped } from '../../core/words.ts';
import { finish } from '../../core/work.ts';
import type { Playable } from '../../play/playable.ts';
import type { Archive } from '../../store/archive.ts';
import type { Filed } from '../../store/journals.ts';
import { type FormRow, NO_OR_YES } from '../../ui/form.tsx';

const ANY_TECHNIQUE = 'any technique';

export function formRows(rules: Rules, values: Values, techniques: readonly string[]): FormRow[] {
  const options = attempt(() => readOptions(rules, values)).value ?? readOptions(rules, {});
  return [
    ...(rules.options ?? [])
      .filter((option) => !option.choices && option !== TECHNIQUE)
      .map((option): FormRow => {
        const { name, label, range, text } = option;
        if (text) return { name, label, limit: 30, placeholder: `such as ${text.placeholder}` };
        return range
          ? { name, label, limit: 30, digits: true, placeholder: grouped(Number(usualValue(option, options))) }
          : { name, label, choices: NO_OR_YES };
      }),
    { name: 'seed', label: 'Seed', limit: LONGEST_SEED, placeholder: 'any' },
    // After the seed, so that Tab leads to that in every puzzle.
    ...(rules.options ?? []).flatMap(({ name, label, choices }) => (choices ? { name, label, choices } : [])),
    ...(techniques.length > 0
      ? [{ name: TECHNIQUE.name, label: 'Needs', choices: [ANY_TECHNIQUE, ...techniques] }]
      : []),
  ];
}

export function describeSave(
  archive: Archive,
  { rules }: Playable,
  { file }: Filed,
): { summary: string; values: Values } {
  const journal = finish(archive.journals.read(file))?.data;
  if (!journal) return { summary: 'a game that cannot be read', values: {} };
  const { heading, events } = journal;
  const steps = { move: 1, redo: 1, undo: -1, hint: 0, question: 0, assist: 0, pause: 0, 'give up': 0 };
  const moves = events.reduce((total, { type }) => total + steps[type], 0);
  const { daily, seed, puzzle } = heading.setup;
  const dealt = daily ? `daily ${daily}` : !puzzle && `seed ${seed}`;
  const summary = [
    variantOf(rules, heading.setup),
    counted(moves, 'move'),
    dealt,
    clockTime(events.at(-1)?.seconds ?? 0),
  ]
    .filter(Boolean)
    .join(', ');
  return { summary, values: setupValues(rules, heading.setup) };
}
