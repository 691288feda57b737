// Every repeat in these patterns is bounded or cannot backtrack, so a long line costs no more than its length.

/** The escape character in C, Python, JavaScript, JSON and the shells. Nested quoting doubles the backslash. */
const BY_NUMBER = String.raw`\\{1,2}(?:033|33(?!\d)|x1[bB]|u001[bB]|U0000001[bB]|u\{0{0,4}1[bB]\}|N\{ESC(?:APE)?\})`;
const BY_LETTER = String.raw`\\{1,2}[eE]`;
/** As cat -v, less, PowerShell and tutorials show it. */
const BY_NAME = String.raw`\^\[|ESC|\b[Ee]sc|(?<!\d)033|\x60e|␛`;
const ANY = `(?:${BY_NUMBER}|${BY_LETTER}|${BY_NAME})`;

/** Colors and styles, with stray spaces or with a space for the bracket. */
const LOOSE_CODES = String.raw`(?: {0,4}\[| {1,4}(?=\d))([\d;: ]{0,200})m`;
const OTHER_BODY = String.raw`\[[?>]?(?:[\d;][\d;:]{0,200})?[A-Za-z]|\]\d{1,4};|\([B0]`;

const EVIDENCE = new RegExp(`${BY_NUMBER}|${ANY}(?:${LOOSE_CODES}|${OTHER_BODY})`);
const NOTATION = new RegExp(
  [
    `${ANY}${LOOSE_CODES}`,
    String.raw`(${BY_NUMBER}|${BY_LETTER}|(?:${BY_NAME})(?=${OTHER_BODY}|\\))(\\\\)?`,
    // A prompt's marks around what takes no room, in bash and in zsh.
    String.raw`\\[[\]]|%[{}]`,
    String.raw`\\(?:([01][0-7]{2})|x([0-7][\da-fA-F])|u([\da-fA-F]{4})|([abnrt\\"']))|\^G`,
  ].join('|'),
  'g',
);
const LETTERS: Readonly<Record<string, string>> = { a: '\x07', b: '\b', n: '\n', r: '\r', t: '\t' };

/** A line that is one string, or several joined, perhaps assigned or printed. */
const LEAD = String.raw`(?:[\w\s:.*&[\]$]{0,80}(?:=|\(|<<)|\s{0,80}(?:echo(?: -\w{1,3})?|printf|#define \w{1,80}))?`;
const LITERAL = String.raw`(?:[$fbL]|u8)?(?:"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)')`;
const ONLY_STRINGS = new RegExp(
  String.raw`^${LEAD}\s{0,80}(?<strings>${LITERAL}(?: ?(?:<<|\+) ?${LITERAL})*)(?: ?<< ?(?:std::)?endl)?[);, ]{0,4}(?<ending>\r?\n)?$`,
);
const LONGEST_STRING = 4096;

export function hasWrittenEscapes(text: string): boolean {
  return EVIDENCE.test(text);
}

/** The text of a line that is only strings, or else the line. */
export function unquoted(line: string): string {
  const { strings, ending = '' } = (line.length <= LONGEST_STRING && ONLY_STRINGS.exec(line)?.groups) || {};
  if (strings === undefined) return line;
  const insides = Array.from(strings.matchAll(new RegExp(LITERAL, 'g')), ([, double, single]) => double ?? single);
  const text = insides.join('');
  // A string that ends its own line does not get a second ending from the source's.
  return /(?<!\\)\\n$/.test(text) ? text : text + ending;
}

/** Closes up spaces around numbers, but not between two, where a semicolon may be missing. */
export function withoutStraySpaces(codes: string): string {
  return codes
    .split(/([;:])/)
    .map((code) => code.trim())
    .join('');
}

/** Turns escapes as source code writes them into the characters that they stand for. */
export function unescaped(line: string): string {
  const isPrompt = /\\\[|^\s*(?:export )?PS\d=/.test(line);
  return unquoted(line).replace(NOTATION, (whole: string, ...groups: (string | undefined)[]) => {
    const [codes, escapeCharacter, terminator, octal, hex, unicode, letter] = groups;
    if (codes !== undefined) return `\x1b[${withoutStraySpaces(codes)}m`;
    if (escapeCharacter) return terminator ? '\x1b\\' : '\x1b';
    const number = octal ?? hex ?? unicode;
    if (number) return String.fromCharCode(Number.parseInt(number, octal ? 8 : 16));
    // In a prompt, \t is the time, and stays as \u and \w do.
    if (letter) return isPrompt && letter === 't' ? whole : (LETTERS[letter] ?? letter);
    return whole === '^G' ? '\x07' : '';
  });
}
