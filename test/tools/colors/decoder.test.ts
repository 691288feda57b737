import { execSync } from 'node:child_process';
import fs from 'node:fs';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { streamObjects, streamText } from '../../../source/tools/colors/answers/stream.ts';
import { Decoder, LONGEST_LINE } from '../../../source/tools/colors/decode/decoder.ts';
import { decodeTyped } from '../../../source/tools/colors/decode/typed.ts';
import { XTERM } from '../../../source/tools/colors/palette.ts';
import { describePen } from '../../../source/tools/colors/pen.ts';
import { temporaryFolder } from '../../support/program.ts';

async function objectsOf(...chunks) {
  const objects = [];
  for await (const { json } of streamObjects(chunks)) objects.push(...[json].flat());
  return JSON.parse(JSON.stringify(objects));
}

async function textOf(input, depth = 0) {
  const texts = [];
  for await (const { text } of streamText([input], { depth, palette: XTERM })) texts.push(text);
  return texts.join('\n');
}

function spansOf(text) {
  const decoder = new Decoder();
  return [...decoder.read(text), ...decoder.end()]
    .flat()
    .flatMap((piece) => (piece.kind === 'text' ? [[piece.text, describePen(piece.pen)]] : []));
}

const FLAGS = {
  bold: 'isBold',
  dim: 'isDim',
  italic: 'isItalic',
  underline: 'isUnderline',
  blink: 'isBlink',
  inverse: 'isInverse',
  hidden: 'isInvisible',
  strikethrough: 'isStrikethrough',
  overline: 'isOverline',
};
const UNDERLINES = { double: 2, curly: 3, dotted: 4, dashed: 5 };
const terminal = new xterm.Terminal({ cols: 300, rows: 60, convertEol: true, allowProposedApi: true, logLevel: 'off' });

/** Every character that xterm.js draws, but for spaces, with its look. */
async function cellsDrawn(stream) {
  await new Promise((resolve) => terminal.write(`\x18\x1bc${stream}`, resolve));
  const color = (value, isDefault, isRgb) =>
    isDefault ? null : isRgb ? `#${value.toString(16).padStart(6, '0')}` : value;
  const cells = [];
  for (let row = 0; row <= terminal.buffer.active.cursorY; row++) {
    const line = terminal.buffer.active.getLine(row);
    for (let column = 0; column < line.length; column++) {
      const cell = line.getCell(column);
      if (cell.getChars().trim() === '') continue;
      const underlined = cell.isUnderline() && cell.hasExtendedAttrs() && cell.extended.underlineColor !== 0;
      cells.push({
        character: cell.getChars(),
        fg: color(cell.getFgColor(), cell.isFgDefault(), cell.isFgRGB()),
        bg: color(cell.getBgColor(), cell.isBgDefault(), cell.isBgRGB()),
        styles: Object.keys(FLAGS).filter((name) => cell[FLAGS[name]]()),
        underline: cell.isUnderline() ? cell.getUnderlineStyle() : 0,
        underlineColor: underlined ? color(cell.getUnderlineColor(), false, cell.isUnderlineColorRGB()) : undefined,
      });
    }
  }
  return cells;
}

function cellsDecoded(objects) {
  return objects.flatMap(({ text = '', fg, bg, styles, underlineStyle, underlineColor }) =>
    Array.from(text.replace(/\s/g, ''), (character) => ({
      character,
      fg,
      bg,
      styles: Object.keys(FLAGS).filter((name) => styles.includes(name)),
      underline: styles.includes('underline') ? (UNDERLINES[underlineStyle] ?? 1) : 0,
      underlineColor: styles.includes('underline') ? underlineColor : undefined,
    })),
  );
}

const byte = fc.integer({ min: 0, max: 255 });
const extended = fc
  .tuple(fc.constantFrom(38, 48, 58), byte, byte, byte, fc.nat(5))
  .map(
    ([code, r, g, b, form]) =>
      [
        `${code};5;${r}`,
        `${code}:5:${r}`,
        `${code};2;${r};${g};${b}`,
        `${code}:2::${r}:${g}:${b}`,
        `${code}:2:0:${r}:${g}:${b}`,
        `${code};2;${r};;${b}`,
      ][form],
  );
// xterm.js does not know 6, and keeps an underline color of its own after 59.
const simple = fc.integer({ min: 0, max: 110 }).filter((code) => ![6, 38, 48, 58, 59].includes(code));
const common = fc.constantFrom('', '00', '01', 2, 3, 4, 5, 7, 8, 9, 21, 22, 24, 53, '4:0', '4:1', '4:2', '4:3', '4:5');
const sgr = fc
  .tuple(fc.constantFrom('\x1b[', '\x9b'), fc.array(fc.oneof(simple, common, extended), { maxLength: 5 }))
  .map(([opening, codes]) => `${opening}${codes.join(';')}m`);
const harmless = fc.constantFrom(
  ...['\x1b[K', '\x1b(B', '\x1b[?25l', '\x1b[>4;2m', '\x1b[?4m', '\x1b[0%m', '\x07', '\x1b[31\x18', '\x1b[4\x1b[K'],
  ...['\x1b]0;a [31m\ntitle\x07', '\x1b]2;title\x1b\\', '\x1b_G1;31m\x1b\\', '\x1b[!p', '\x1b[3\x071m'],
);
const stream = fc
  .array(fc.oneof(sgr, sgr, harmless, fc.constantFrom('a', 'm', '1;31m', '[', 'é ж', '\n', '\r\n', '\t')), {
    minLength: 10,
    maxLength: 40,
  })
  .map((tokens) => `\x1b[m${tokens.join('')}`);

test('random streams give the cells that xterm.js draws', () =>
  fc.assert(
    fc.asyncProperty(stream, async (text) => {
      expect(cellsDecoded(await objectsOf(text))).toEqual(await cellsDrawn(text));
    }),
    { numRuns: 300 },
  ));

const noise = fc
  .array(fc.oneof(stream, fc.constantFrom(...'\x1b\x1b\x1b[]P\\\x9b\x9c\x9d\x07\r\n\0;:0m (\u202e\x7f', '🙂')))
  .map((tokens) => `\x1b[m${tokens.join('')}`);

test('any stream comes back whole, however it is cut into chunks', () =>
  fc.assert(
    fc.asyncProperty(noise, fc.integer({ min: 1, max: 9 }), async (text, size) => {
      const objects = await objectsOf(text);
      expect(objects.map((object) => object.text ?? object.sequence).join('')).toBe(text);
      expect(await objectsOf(...text.match(new RegExp(`.{1,${size}}`, 'gs')))).toEqual(objects);
    }),
    { numRuns: 100 },
  ));

test('nothing that is decoded reaches the terminal, but colors written afresh', () =>
  fc.assert(
    fc.asyncProperty(noise, async (text) => {
      const control = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202e]/;
      expect(await textOf(text)).not.toMatch(control);
      expect(
        (await textOf(text, 24)).replace(/\x1b\[[\d;:]+m[^\x1b\n]*\x1b\[0m/g, (span) => span.replaceAll('\x1b[', '')),
      ).not.toMatch(control);
    }),
    { numRuns: 100 },
  ));

describe('real output', () => {
  const folder = temporaryFolder();
  fs.writeFileSync(`${folder}/bad.c`, 'int main() { puts("\\033[31m"); return x }\n');
  const output = (command) => {
    const env = { PATH: process.env.PATH, TERM: 'xterm-256color', LANG: 'C.UTF-8' };
    return execSync(`(${command}) 2>&1; true`, { cwd: folder, env, encoding: 'utf8' });
  };
  const has = (command) => output(`command -v ${command.split(' ')[0]}`) !== '';

  for (const command of [
    'grep --color=always -Hn "main\\|x" bad.c',
    'ls --color=always -ld / /dev/null /tmp bad.c',
    'gcc -fdiagnostics-color=always -fsyntax-only -Wall bad.c',
    'git -c color.ui=always --no-pager diff --no-index /dev/null bad.c',
    'tput bold; tput setaf 208; tput setab 12; echo a; tput smul; echo b; tput rmul; tput op; echo c; tput sgr0; echo d',
  ]) {
    test.skipIf(!has(command))(command, async () => {
      const text = output(command);
      const objects = await objectsOf(text);
      expect(cellsDecoded(objects)).toEqual(await cellsDrawn(text));
      expect(objects.filter(({ description }) => /unknown|not a known/.test(description))).toEqual([]);
    });
  }

  test.skipIf(!has('dircolors')).each(['dircolors -b', 'dircolors -c', 'eval "$(dircolors -b)"; echo "$LS_COLORS"'])(
    '%s',
    async (command) => {
      const text = output(command);
      const settings = (await objectsOf(text)).filter(({ key }) => key);
      expect(settings).toHaveLength(text.match(/=[\d;]+:/g).length);
      expect(settings).toContainEqual(
        expect.objectContaining({ key: 'di', text: 'directory', fg: 4, styles: ['bold'] }),
      );
    },
  );
});

test.each([
  ['38:2:255:136:0', '#ff8800'],
  ['38:2:0:255:0:0', '#ff0000'],
  ['38;2::255:0:0;1', 'bold #ff0000'],
  ['1;58;2;255;0;0', 'bold (underline in #ff0000)'],
  ['4;4:3;58:5:9;59', 'curly underline'],
  ['5;6;20;51;12', 'rapid blink fraktur framed alternative font 2'],
  ['6;20;26;52;12;60;73;25;23;50;54;10;65;75', 'reset'],
  ['4;38;5;200', 'underline, color 200'],
  ['77:1:4;31', 'red'],
  ['31;38;7;1;4', 'red'],
  ['38;3;1;4;5;32', 'green'],
  ['38;5;300;4', 'underline'],
  ['31m\x1b7\x1b[32m\x1b8\x1b[1', 'bold red'],
  ['31m\x1bc\x1b[1', 'bold'],
])('%j draws %s', (codes, look) => expect(spansOf(`\x1b[${codes}mx`)).toEqual([['x', look]]));

test.each([
  ['\x1b[K', 'erase to the end of the line'],
  ['\x1b[2J', 'erase the whole screen'],
  ['\x1b[3A', 'cursor up 3 lines'],
  ['\x1b[;7H', 'cursor to row 1, column 7'],
  ['\x1b[?25l', 'hide the cursor'],
  ['\x1b[22;0;0t', 'save the window title'],
  ['\x1b[?3;4l', 'turn off 132 columns and smooth scrolling'],
  ['\x1b[?1049;2004h', 'turn on the alternate screen and bracketed paste'],
  ['\x1b]8;id=1;https://example.com/?a;b\x1b\\', 'start a hyperlink to https://example.com/?a;b'],
  ['\x1b]8;;\x07', 'end the hyperlink'],
  ['\x1b]2;Hi\x07', 'set the window title to "Hi"'],
  ['\x1b]52;c;aGk=\x07', 'set the clipboard'],
  ['\x1b[77m', '77 is not a known color or style code'],
  ['\x1b[1;2y', 'unknown control sequence'],
  ['\x1b[31', 'unfinished sequence'],
  ['\r', 'carriage return: cursor to the start of the line'],
])('%j is named', async (sequence, description) => {
  expect(await objectsOf(sequence)).toMatchObject([{ sequence, description }]);
});

test.each([
  String.raw`\033[1;31mHi\033[0m`,
  String.raw`"\x1B[1;31mHi\x1b[m";`,
  String.raw`std::cout << "\033[1;31mHi\033[0m" << std::endl;`,
  String.raw`cout << "\033[1;31m" << "Hi" << "\033[0m" << endl;`,
  String.raw`print("\033[1;31m" + 'Hi' + "\033[0m")`,
  String.raw`print(f'\N{ESC}[1m\u001b[31mHi\33[0m')`,
  String.raw`echo -e "\\e[1;31mHi\\E[0m"`,
  String.raw`export PS1='\[\e]0;title\a\]\[\033[01;31m\]Hi\[\033[00m\]'`,
  String.raw`\001\e[1;31m\002Hi`,
  String.raw`\e]8;;http://example.com\e\\\e[1;31mHi`,
  '%{\\e[1;31m%}Hi',
  String.raw`echo '\0033[1;31mHi'`,
  String.raw`print("\27[1;31mHi")`,
  '#033[1;31mHi#033[0m',
  '<0x1b>[1;31mHi<ESC>[0m',
  '033 1;31mHi033 0m',
  'ESC [ 1 ; 31 mHi',
  '^[[1;31m^[[KHi^[(B^[[m',
])('reads the source text %s', (text) => expect(spansOf(text)).toEqual([['Hi', 'bold red']]));

test.each([
  [
    String.raw`std::cout << "\033[31m" << "No " << user.name() << "\033[0m" << std::endl;`,
    '<text: red>No {user.name()}<reset>',
  ],
  [String.raw`cout << RED << "a" << endl << "b\033[0m";`, '{RED}a\nb<reset>'],
  [String.raw`printf("\033[31m%s\033[0m\n", names[i]);`, '<text: red>%s<reset>\n'],
  [String.raw`printf '\033[31m%s\033[0m\n' 'Hi'`, '<text: red>%s<reset>\n'],
  [String.raw`print("\033[31m{}".format(x))`, '<text: red>{}'],
  [String.raw`print(f"\x1b[38;5;{n}m{text}")`, '<colors or styles that depend on {n}>{text}'],
  [String.raw`cout << "\033[" << code << "mHi";`, '<colors or styles that depend on {code}>Hi'],
  [String.raw`printf("\033[%d;%dHHi", y, x);`, '<a control sequence that depends on %d>Hi'],
  ['echo -e "\\e[$1;$(pick)mHi"', '<colors or styles that depend on $1 and $(pick)>Hi'],
  [String.raw`print("\033[31m5% off", "now")`, 'print("<text: red>5% off", "now")'],
  [String.raw`print("\033[31m", "Hi")`, 'print("<text: red>", "Hi")'],
  [String.raw`printf("%s", "\033[31m");`, 'printf("%s", "<text: red>");'],
])('reads the values in %s', async (source, read) => {
  const shown = (await objectsOf(source)).map(({ text, description }) => text ?? `<${description}>`);
  expect(shown.join('').replace(' every color and style', '')).toBe(read);
});

test('codes whose escape character was lost in copying are recognized', async () => {
  expect(await textOf('an [31merror[0m\n')).toContain('no escape character before them');
  const { lines, pen } = decodeTyped('an [31merror[m');
  expect([lines.flat().map(({ text, raw }) => text ?? raw), pen]).toEqual([['an ', '\x1b[31m', 'error', '\x1b[m'], {}]);
});

test('backslashes that are not escapes stay as they are', () => {
  for (const text of [String.raw`C:\new\examples`, '^[[:alpha:]]', 'a=1:b=2', 'ESCAPE 5m', '1;31']) {
    expect(spansOf(text)).toEqual([[text, 'reset']]);
  }
  expect(spansOf('\x1b[1mputs("\\033[31m\\n")')).toEqual([['puts("\\033[31m\\n")', 'bold']]);
  expect(spansOf(String.raw`\[\e[32m\]\u@\h \t\$`)).toEqual([[String.raw`\u@\h \t\$`, 'green']]);
});

test('a line is drawn, then explained, and a color left on is noted', async () => {
  expect(await textOf('a\x1b[1;31m\x1b[Kb\nc\n')).toBe(
    [
      '   1  ab',
      '        "a"                   plain',
      '        \\e[1;31m              bold; text: red',
      '        \\e[K                  erase to the end of the line',
      '        "b"                   bold red (1;31)',
      '   2  c',
      '        "c"                   bold red (1;31)',
      'Left on at the end: bold red (1;31). Finish with \\e[0m.',
    ].join('\n'),
  );
  expect((await objectsOf('\x1b[31ma\nb\n')).at(-1)).toEqual({
    text: 'a\nb\n',
    fg: 1,
    bg: null,
    styles: [],
    leftOn: 'red',
  });
});

test('GREP_COLORS is a table, in which ln is not a link', async () => {
  expect(await textOf('ms=01;31:sl=:ln=32:ne', 4)).toMatch(
    /GREP_COLORS: 4 keys.*\x1b\[1;31mmatch in a selected line.*bold red.*\x1b\[32mline number/s,
  );
});

describe('what is held stays small', () => {
  test.each([
    ['an endless title', '\x1b]0;', 'x'],
    ['an endless title of short lines', '\x1b]0;', `${'x'.repeat(63)}\n`],
    ['endless parameters', '\x1b[', '1;'],
    ['endless intermediates', '\x1b', ' '],
  ])('%s', async (_what, opening, filler) => {
    const chunk = filler.repeat(LONGEST_LINE / filler.length);
    const objects = await objectsOf(opening, ...Array(20).fill(chunk));
    expect(objects).toMatchObject([{ description: expect.stringMatching(/^unfinished.*1,310,72\d characters/) }]);
    expect(objects[0].sequence.length).toBeLessThan(5000);
  });

  test.each(['\x1b[31mé🙂\x1b]2;t\x1b\\', '\\033[31mé🙂\\e]2;t\\e\\\\'])('one huge line of %j', (unit) => {
    for (let shift = 0; shift < unit.length; shift++) {
      const decoder = new Decoder();
      const text = `${unit}${'.'.repeat(LONGEST_LINE - 12 * unit.length + shift)}${unit.repeat(20)}`;
      const early = [...decoder.read(text)].flat();
      const pieces = [...early, ...[...decoder.end()].flat()];
      expect(early.length).toBeGreaterThan(20);
      expect(new Set(pieces.map((piece) => piece.text?.replaceAll('.', '') ?? piece.raw).filter(Boolean))).toEqual(
        new Set(['\x1b[31m', 'é🙂', '\x1b]2;t\x1b\\']),
      );
    }
  });
});

test.each([
  '1;31;47',
  '\\033[1;31;47m',
  '\\u001b[1;31;47m',
  '\x1b[ 1; 31;47m',
  '[1;31;47m',
  'e[1;31me[47m',
  ' 1 ; 31 ; 47 ',
  '"\\E[01;31m\\e[47m"',
  '\\e [ 1; 31; 47m]',
])('%j may be typed', (text) => {
  const { lines, pen } = decodeTyped(text);
  expect([describePen(pen), lines.flat().filter(({ kind }) => kind === 'text')]).toEqual(['bold red on white', []]);
});
