import { keysOf } from '../../core/lists.ts';

export const LONGEST_SAMPLE = 200;
export const USUAL_SAMPLE = 'Hello, color!';

/** In each language the sample stays in a literal of its own, so nothing in it is ever run or formatted. */
const WRITERS = {
  shell: (codes, sample) => `printf '\\033[${codes}m%s\\033[0m\\n' '${sample.replaceAll("'", "'\\''")}'`,
  // Before C++17, "??/" and its kin are trigraphs even inside a string.
  cpp: (codes, sample) =>
    `std::cout << "\\033[${codes}m" << ${JSON.stringify(sample).replace(/(?<=\?)\?/g, '\\?')} << "\\033[0m\\n";`,
  python: (codes, sample) => `print("\\033[${codes}m" + ${JSON.stringify(sample)} + "\\033[0m")`,
  javascript: (codes, sample) => `console.log("\\x1b[${codes}m" + ${JSON.stringify(sample)} + "\\x1b[0m");`,
} satisfies Record<string, (codes: string, sample: string) => string>;

export type Language = keyof typeof WRITERS;
export const LANGUAGES = keysOf(WRITERS);

/** `sample` must be free of control characters. */
export function snippetFor(language: Language, codes: readonly number[], sample: string): string {
  return WRITERS[language](codes.join(';'), sample);
}
