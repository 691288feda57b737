import { keysOf } from '../../core/lists.ts';

export const LONGEST_SAMPLE = 200;
export const USUAL_SAMPLE = 'Hello, color!';

/** Text, and the codes to send before it, if any. The text must be free of control characters. */
export interface Stretch {
  sgr: string;
  text: string;
}

function opening(escapeCharacter: string, sgr: string): string {
  return sgr && `${escapeCharacter}[${sgr}m`;
}

function literals(stretches: readonly Stretch[], escapeCharacter: string): string[] {
  return stretches.flatMap(({ sgr, text }) => [
    ...(sgr ? [`"${opening(escapeCharacter, sgr)}"`] : []),
    JSON.stringify(text),
  ]);
}

/** In each language the text stays in a literal of its own, so nothing in it is ever run or formatted. */
const WRITERS = {
  shell: (stretches) => {
    const format = stretches.map(({ sgr }) => `${opening('\\033', sgr)}%s`).join('');
    const words = stretches.map(({ text }) => `'${text.replaceAll("'", "'\\''")}'`);
    return `printf '${format}\\033[0m\\n' ${words.join(' ')}`;
  },
  // Before C++17, "??/" and its kin are trigraphs even inside a string.
  cpp: (stretches) =>
    `std::cout << ${literals(stretches, '\\033')
      .join(' << ')
      .replace(/(?<=\?)\?/g, '\\?')} << "\\033[0m\\n";`,
  python: (stretches) => `print(${literals(stretches, '\\033').join(' + ')} + "\\033[0m")`,
  javascript: (stretches) => `console.log(${literals(stretches, '\\x1b').join(' + ')} + "\\x1b[0m");`,
} satisfies Record<string, (stretches: readonly Stretch[]) => string>;

export type Language = keyof typeof WRITERS;
export const LANGUAGES = keysOf(WRITERS);

export function snippetFor(language: Language, stretches: readonly Stretch[]): string {
  return WRITERS[language](stretches);
}
