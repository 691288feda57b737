import { keysOf } from '../../core/lists.ts';
import { readChoice } from '../../core/text.ts';
import { alternativesOf, type Drawing } from './drawing.ts';

interface Language {
  title: string;
  /** Turns the shapes' common arithmetic into this language's. */
  translate(expression: string): string;
  declare(name: string, value: string): string;
  /** A whole program, around its parts. */
  program(parts: Parts): string[];
}

interface Parts {
  sizes: string[];
  rows: string;
  columns: string;
  locals: string[];
  /** The lines of the condition. */
  condition: string[];
  mark: string;
  gap: string;
}

const LONGEST_CONDITION = 56;

function indented(depth: number, lines: readonly string[]): string[] {
  return lines.map((line) => ' '.repeat(depth) + line);
}

function enclosed(opening: string, lines: readonly string[], closing: string, hang = opening.length): string[] {
  return lines.map(
    (line, index) => (index === 0 ? opening : ' '.repeat(hang)) + line + (index === lines.length - 1 ? closing : ''),
  );
}

/** C++ and JavaScript differ here only in how they declare. */
function bracedLoops(parts: Parts, counter: string, text: string, printing: readonly string[]): string[] {
  return [
    ...parts.sizes,
    `for (${counter} row = 1; row <= ${parts.rows}; row++) {`,
    `  ${text} line = "";`,
    `  for (${counter} col = 1; col <= ${parts.columns}; col++) {`,
    ...indented(4, [...parts.locals, ...enclosed('if (', parts.condition, ')')]),
    `      line += ${parts.mark};`,
    '    else',
    `      line += ${parts.gap};`,
    '  }',
    ...indented(2, printing),
    '}',
  ];
}

/** The end of a Python range, which stops one short. */
function pastTheEnd(last: string): string {
  if (/^\d+$/.test(last)) return String(Number(last) + 1);
  return last.endsWith(' - 1') ? last.slice(0, -4) : `${last} + 1`;
}

export const LANGUAGES = {
  cpp: {
    title: 'C++',
    translate: (expression) => expression,
    declare: (name, value) => `int ${name} = ${value};`,
    program: (parts) => [
      ...(/max\(/.test(parts.condition.join()) ? ['#include <algorithm>'] : []),
      ...(/abs\(/.test([...parts.locals, ...parts.condition].join()) ? ['#include <cstdlib>'] : []),
      '#include <iostream>',
      '#include <string>',
      'using namespace std;',
      '',
      'int main() {',
      ...indented(
        2,
        bracedLoops(parts, 'int', 'string', ["line.erase(line.find_last_not_of(' ') + 1);", "cout << line << '\\n';"]),
      ),
      '}',
    ],
  },
  python: {
    title: 'Python',
    translate: (expression) => expression.replaceAll('&&', 'and').replaceAll('||', 'or').replaceAll('/', '//'),
    declare: (name, value) => `${name} = ${value}`,
    program: ({ sizes, rows, columns, locals, condition, mark, gap }) => [
      ...sizes,
      `for row in range(1, ${pastTheEnd(rows)}):`,
      '    line = ""',
      `    for col in range(1, ${pastTheEnd(columns)}):`,
      ...indented(8, locals),
      ...indented(8, condition.length > 1 ? enclosed('if (', condition, '):', 8) : [`if ${condition[0]}:`]),
      `            line += ${mark}`,
      '        else:',
      `            line += ${gap}`,
      '    print(line.rstrip())',
    ],
  },
  javascript: {
    title: 'JavaScript',
    translate: (expression) => expression.replace(/abs|max/g, 'Math.$&').replace(/[=!]=/g, '$&='),
    declare: (name, value) => `const ${name} = ${value};`,
    program: (parts) => bracedLoops(parts, 'let', 'let', ['console.log(line.trimEnd());']),
  },
} satisfies Record<string, Language>;

export type LanguageName = keyof typeof LANGUAGES;
export const LANGUAGE_NAMES = keysOf(LANGUAGES);

export function readLanguage(text: string): LanguageName {
  return readChoice(text, 'snippet language', LANGUAGE_NAMES);
}

/** A whole program that prints the drawing. `gap` is as wide as its character. */
export function snippetOf(drawing: Drawing, gap: string, name: LanguageName): string[] {
  const { translate, declare, program }: Language = LANGUAGES[name];
  const { shape, size, width, height, character } = drawing;
  const declared = (values: Readonly<Record<string, string | number>>): string[] =>
    Object.entries(values).map(([variable, value]) => declare(variable, translate(String(value))));
  const alternatives = alternativesOf(drawing);
  const separator = alternatives.join(' || ').length > LONGEST_CONDITION ? ' ||\n' : ' || ';
  return program({
    sizes: declared(shape.aspect ? { width, height } : { n: size }),
    rows: translate(shape.rows),
    columns: translate(shape.columns),
    locals: declared(shape.locals ?? {}),
    condition: translate(alternatives.join(separator)).split('\n'),
    // A cell holds no control character, so JSON escapes only what all three languages escape alike.
    mark: JSON.stringify(character),
    gap: JSON.stringify(gap),
  });
}
