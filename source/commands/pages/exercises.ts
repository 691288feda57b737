import { EXERCISES } from '../../catalog.ts';
import type { Answer, Command } from '../../core/command.ts';
import { loadExercise, readExercise } from '../../exercises/exercise.ts';
import { columnOf, NO_INKS, sampleText } from '../../exercises/task-text.ts';

const WIDTH = 80;

const command: Command = {
  parameters: [
    {
      name: 'exercise',
      kind: 'argument',
      choices: EXERCISES.map(({ name }) => name),
      help: 'one exercise, by name or number (default: all nine)',
      question: 'One exercise, or Enter for all',
    },
  ],

  async *run(values, { depth, json }): AsyncGenerator<Answer> {
    const listings = values.exercise === undefined ? EXERCISES : [readExercise(values.exercise)];
    for (const listing of listings) {
      const exercise = await loadExercise(listing, json ? 0 : depth);
      const { name, title, number, task, teaches, sample, tries, check = null, checking } = exercise;
      const heading = `Exercise ${number}: ${title}`;
      const page = (width: number, ...rule: string[]): string =>
        [...(listing === listings[0] ? [] : ['']), heading, ...rule, '', ...columnOf(exercise, width, NO_INKS)].join(
          '\n',
        );
      yield {
        text: page(WIDTH, '='.repeat(heading.length)),
        spoken: () => page(Infinity),
        json: {
          name,
          title,
          number,
          task: task.join('\n'),
          teaches,
          sample: sample.map(sampleText).join('\n'),
          try: tries,
          check,
          checking,
        },
      };
    }
  },
};

export function commandFor(): Command {
  return command;
}
