import type { Answer, Command, Values } from '../../core/command.ts';
import { readName, type Settings, THEMES } from '../../core/records.ts';
import { readChoice } from '../../core/text.ts';

export const DRAWINGS = ['unicode', 'ascii'] as const;
export const MOTIONS = ['full', 'reduced'] as const;

export function readChange({ theme, drawing, motion, name }: Values): Partial<Settings> {
  return {
    ...(theme !== undefined && { theme: readChoice(theme, 'theme', THEMES) }),
    ...(drawing !== undefined && { ascii: readChoice(drawing, 'drawing', DRAWINGS) === 'ascii' }),
    ...(motion !== undefined && { reducedMotion: readChoice(motion, 'motion', MOTIONS) === 'reduced' }),
    ...(name !== undefined && { name: readName(name) }),
  };
}

export function asTyped({
  theme,
  ascii,
  reducedMotion,
  name = '',
}: Settings): Record<'theme' | 'drawing' | 'motion' | 'name', string> {
  return { theme, drawing: ascii ? 'ascii' : 'unicode', motion: reducedMotion ? 'reduced' : 'full', name };
}

export const command: Command = {
  parameters: [
    {
      name: 'name',
      kind: 'option',
      placeholder: 'text',
      answers: true,
      help: 'what to call you',
      question: 'Your name',
    },
    { name: 'theme', kind: 'option', choices: THEMES, answers: true, help: 'the colors', question: 'Theme' },
    {
      name: 'drawing',
      kind: 'option',
      choices: DRAWINGS,
      answers: true,
      help: 'the characters to draw with',
      question: 'Drawing',
    },
    {
      name: 'motion',
      kind: 'option',
      choices: MOTIONS,
      answers: true,
      help: 'whether things move',
      question: 'Motion',
    },
  ],

  *run(values, { records }): Generator<Answer> {
    const change = readChange(values);
    if (Object.keys(change).length > 0) records.changeSettings(change);
    const json = asTyped(records.settings());
    yield {
      text: `Name: ${json.name || 'not set'}. Theme: ${json.theme}. Drawing: ${json.drawing}. Motion: ${json.motion}.`,
      json,
    };
  },
};
