import type { Answer, Command } from '../../core/command.ts';
import { range } from '../../core/lists.ts';
import { Refusal } from '../../core/refusal.ts';
import { counted, listed } from '../../core/words.ts';
import { conditionOf, type Drawing, readDrawing, rowsOf, runsOf, SHAPE_NAMES } from './drawing.ts';
import { LANGUAGE_NAMES, readLanguage, snippetOf } from './snippets.ts';

function inWords(drawing: Drawing): string {
  const rows = range(drawing.height, 1).map((row) => {
    const runs = runsOf(drawing, row).flatMap((length, index) =>
      length === 0
        ? []
        : counted(length, index % 2 === 0 ? 'space' : drawing.character.trim() === '*' ? 'star' : 'mark'),
    );
    return `Row ${row}: ${runs.join(', ')}.`;
  });
  const title = `The ${drawing.hollow ? 'hollow ' : ''}${drawing.name} has ${counted(drawing.height, 'row')}.`;
  return [`${title} The rule for each cell is ${conditionOf(drawing)}.`, ...rows].join('\n');
}

async function gapFor(character: string): Promise<string> {
  // Loading the width tables costs more than drawing most shapes, and ASCII never needs them.
  return ' '.repeat(/^[ -~]+$/.test(character) ? character.length : (await import('string-width')).default(character));
}

export const command: Command = {
  parameters: [
    { name: 'shape', kind: 'argument', choices: SHAPE_NAMES, help: 'what to draw', question: 'Shape' },
    {
      name: 'size',
      kind: 'option',
      placeholder: 'n',
      help: 'from 1 to 1,000 (default: 5)',
      question: 'Size, if not 5',
    },
    { name: 'width', kind: 'option', placeholder: 'n', help: 'the columns of a rectangle or a checkerboard' },
    { name: 'height', kind: 'option', placeholder: 'n', help: 'the rows of a rectangle or a checkerboard' },
    { name: 'hollow', kind: 'switch', help: 'draw only the outline', question: 'Hollow' },
    {
      name: 'char',
      kind: 'option',
      placeholder: 'c',
      help: "the character to draw with; '* ' spreads it out (default: *)",
    },
    {
      name: 'snippet',
      kind: 'option',
      placeholder: 'language',
      choices: LANGUAGE_NAMES,
      help: 'print a program that draws it',
    },
  ],

  async *run(values, { note }): AsyncGenerator<Answer> {
    if (values.shape === undefined) throw new Refusal(`Give the name of a shape: ${listed(SHAPE_NAMES, 'or')}.`);
    const drawing = readDrawing(values);
    const gap = await gapFor(drawing.character);
    const snippet =
      values.snippet === undefined ? undefined : snippetOf(drawing, gap, readLanguage(values.snippet)).join('\n');
    const rows = rowsOf(drawing, gap);
    yield { text: snippet ?? rows.join('\n'), spoken: () => snippet ?? inWords(drawing), json: { rows, snippet } };
    if (drawing.hollow && !drawing.shape.hollow)
      note(`A ${drawing.name} is all outline, so it is the same when hollow.`);
  },
};
