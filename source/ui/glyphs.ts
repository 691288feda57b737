const ASCII_FOR: Readonly<Record<string, string>> = {
  '-': '─━┄┅┈┉╌╍╴╶╸╺╼╾–—−▬↔',
  '|': '│┃┆┇┊┋╎╏║╵╷╹╻╽╿▏▕↕',
  '+': '✓✔±',
  '"': '▀▔▘▝“”',
  "'": '‘’′',
  _: '▄▁▂▖▗',
  '=': '▃▅═≡',
  '.': '·░∙⋅▫◦',
  ':': '▒',
  '@': '●◉',
  o: '○◌◍◎◯◇□▢☆°',
  '*': '•★◆◈✦✧✱✶✸✹',
  '>': '→▸›»▶▷▹►⇒≥',
  '<': '←‹◂«◀◁◃◄⇐≤↵',
  '^': '↑▲△▴▵⇑∧',
  v: '↓▼▽▾▿⇓∨',
  x: '✗×✕✖✘╳',
  '/': '╱↗↙÷',
  '\\': '╲↖↘',
  '~': '…≈',
  F: '⚑⚐',
  '2': '²₂',
};

/** For the rest of each block of Unicode, by its last code: arrows, technical signs, lines, blocks, shapes and so on. */
const ASCII_BY_BLOCK: readonly [last: number, ascii: string][] = [
  [0x21ff, '>'],
  [0x24ff, '*'],
  [0x257f, '+'],
  [0x25a9, '#'],
  [0x27ef, '*'],
  [0x27ff, '>'],
  [0x2800, ' '],
  [0x28ff, ':'],
  [0x2bff, '*'],
];

const TO_ASCII = new Map(
  Object.entries(ASCII_FOR).flatMap(([ascii, glyphs]) => Array.from(glyphs, (glyph) => [glyph, ascii])),
);

function asciiByBlock(glyph: string): string | undefined {
  const code = glyph.charCodeAt(0);
  // An emoji is two columns wide, and is the user's own.
  if (code < 0x2190 || /\p{Emoji_Presentation}/u.test(glyph)) return undefined;
  return ASCII_BY_BLOCK.find(([last]) => code <= last)?.[1];
}

/** Swaps the art's characters one for one, so no layout changes. Letters in users' text stay as they are. */
export function toAscii(text: string): string {
  return text.replace(/[^\0-~]/g, (glyph) => TO_ASCII.get(glyph) ?? asciiByBlock(glyph) ?? glyph);
}

/** Digits as small print, which ASCII lacks. */
export function raised(digits: string, ascii: boolean): string {
  return ascii ? digits : digits.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)));
}

const REGIONAL_A = 0x1f1e6;

/** Terminals disagree on how wide joined emoji, skin tones and flags are, so only their simple part is drawn. */
export function withPlainEmoji(text: string): string {
  return text
    .replace(
      /\u200d[\u2190-\u2bff\u{1f000}-\u{1faff}]|\ufe0e|\ufe0f|\u20e3|[\u{1f3fb}-\u{1f3ff}]|[\u{e0020}-\u{e007f}]/gu,
      '',
    )
    .replace(/[\u{1f1e6}-\u{1f1ff}]/gu, (half) => String.fromCharCode(65 + Number(half.codePointAt(0)) - REGIONAL_A));
}

/** Text as it goes to the terminal. A no-break space has done its job once the text is wrapped. */
export function drawable(text: string, ascii: boolean): string {
  const spaced = text.replaceAll('\u00a0', ' ');
  return withPlainEmoji(ascii ? toAscii(spaced) : spaced);
}
