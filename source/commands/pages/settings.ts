import type { Command, Parameter } from '../../core/command.ts';
import { asTyped, CHOICES, readChange } from '../../play/settings.ts';
import type { OpenArchive } from '../subject.ts';

export function commandFor(open: OpenArchive): Command {
  return {
    parameters: [
      {
        name: 'name',
        kind: 'option',
        placeholder: 'text',
        answers: true,
        help: 'what to call you',
        question: 'Your name',
      },
      ...CHOICES.map(({ name, label, help, choices }): Parameter => {
        return { name, kind: 'option', placeholder: 'choice', choices, answers: true, help, question: label };
      }),
    ],
    async *run(values) {
      const change = readChange(values);
      const archive = await open();
      if (Object.keys(change).length > 0) archive.changeSettings(change);
      // The reason has been given, and the exit status will say that nothing was stored.
      if (!archive.folder.flush()) return;
      const json = asTyped(archive.settings());
      yield {
        text: [
          `Name: ${json.name || 'not set'}.`,
          ...CHOICES.map(({ name, label }) => `${label}: ${json[name]}.`),
        ].join(' '),
        json,
      };
    },
  };
}
