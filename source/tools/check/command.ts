import type { Answer, Command } from '../../core/command.ts';
import { clamp } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { printable } from '../../core/text.ts';
import { listed } from '../../core/words.ts';
import { isTerminal } from '../../terminal/is-terminal.ts';
import { toAscii } from '../../ui/glyphs.ts';
import { createTheme } from '../../ui/theme.ts';
import { SHAPE_NAMES } from '../shapes/drawing.ts';
import { EXERCISE_NAMES, USUAL_TIMEOUT } from './names.ts';

const REPORT_WIDTH = { least: 40, most: 80 };

export const command: Command = {
  parameters: [
    { name: 'exercise', kind: 'argument', choices: EXERCISE_NAMES, help: 'what your program should do' },
    { name: 'shape', kind: 'argument', choices: SHAPE_NAMES, offeredAfter: 'shapes', help: 'for shapes, which one' },
    {
      name: 'hollow',
      needs: ['exercise'],
      kind: 'switch',
      offeredAfter: 'shapes',
      help: 'for shapes, expect only the outline',
    },
    {
      name: 'before',
      needs: ['exercise'],
      kind: 'option',
      placeholder: 'line',
      list: true,
      help: 'replies to type before each input',
    },
    {
      name: 'after',
      needs: ['exercise'],
      kind: 'option',
      placeholder: 'line',
      list: true,
      help: 'replies to type after it',
    },
    {
      name: 'timeout',
      needs: ['exercise'],
      kind: 'option',
      placeholder: 's',
      help: `seconds that a run may take (default: ${USUAL_TIMEOUT})`,
    },
    { name: 'command', kind: 'rest', help: 'the command that runs your program, such as ./lock or python3 lock.py' },
  ],

  async *run(values, { rest, progress, settings: readSettings, depth }): AsyncGenerator<Answer> {
    if (values.exercise === undefined) {
      throw new Refusal(`Give an exercise (${listed(EXERCISE_NAMES, 'or')}) and a command: check code -- ./lock.`);
    }
    const [{ checkCommand }, { rulesThatAre }, { reportInWords, reportLines }] = await Promise.all([
      import('./request.ts'),
      import('./check.ts'),
      import('./report.ts'),
    ]);
    const report = await checkCommand(values, rest, (done, planned) =>
      progress(`Trying case ${done + 1} of ${planned}...`),
    );
    const settings = await readSettings();
    const { least, most } = REPORT_WIDTH;
    const width = clamp((isTerminal(1) && process.stdout.columns) || most, least, most);
    const lines = reportLines(report, width, createTheme(settings, depth, 'green'));
    // Without color a theme still uses bold, which a file or a pipe should not get.
    const text = (depth === 0 ? lines.map(printable) : lines).join('\n');
    const { passed, cases, generator, verdicts, notes } = report;
    const failures = verdicts.flatMap(({ failure }) =>
      failure ? { ...failure, column: undefined, spoilsAll: undefined } : [],
    );
    yield {
      text: settings.ascii ? toAscii(text) : text,
      spoken: () => reportInWords(report),
      json: {
        passed,
        cases,
        generator: generator ?? (values.exercise.toLowerCase().includes('code') ? null : undefined),
        failures,
        partlyChecked: rulesThatAre('partly checked', report),
        notes,
      },
      failed: !passed,
    };
  },
};
